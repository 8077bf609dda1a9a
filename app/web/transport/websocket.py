"""One WebSocket, as uvicorn hands it over: frames in and out, keep-alive and the close.

It does not go through ASGI. There, each message would climb through a dozen layers, and each
socket would need a task for sending. That cost more than judging the move.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any, cast

from uvicorn import Config
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from app.web.limits.rates import LARGEST_BODY
from app.web.transport.deflate import SharedDeflate, extensions_for, frame_of
from app.web.transport.stalls import DropsStalledReaders

SERVE = "serve_link"
"""The key, in the lifespan's state, of the coroutine function that gets each open link."""
_PING_INTERVAL = 20
"""Well under the minute after which proxies close a quiet socket. It is also the time to answer."""


class Closed(Exception):
    """The other side has gone, and all that it sent has been read."""


class Link(DropsStalledReaders):
    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]):
        self.path = ""
        self.address = ""
        self.inflates_binary = False
        self._config, self._server = config, server_state
        self._serve: Callable[[Link], Coroutine[None, None, None]] = app_state[SERVE]
        self._protocol = ServerProtocol(max_size=LARGEST_BODY)
        self._deflate: SharedDeflate | None = None
        self._inbox: deque[str | bytes] = deque()
        self._unfinished = bytearray()
        self._is_text = True
        self._reader: asyncio.Future[None] | None = None
        self._is_congested = False
        self._was_heard = True

    # What the one who serves the link can do.

    @property
    def is_open(self) -> bool:
        return self._protocol.state is OPEN and not self.transport.is_closing()

    @property
    def unsent(self) -> int:
        return self.transport.get_write_buffer_size()

    def send(self, text: bytes) -> None:
        """Never waits. Once the link is closing, the text is dropped."""
        if self.is_open:
            window_bits = self._deflate.local_max_window_bits if self._deflate else None
            self.transport.write(frame_of(text, window_bits, self.inflates_binary))

    async def receive(self) -> str | bytes | None:
        """The next message, or None after `wake`. Raises `Closed`.

        Whoever does not read his answers is not listened to, so that they cannot pile up.
        """
        if self._inbox:
            await asyncio.sleep(0)  # he asks faster than he is answered, and others come first
        elif self.is_open:
            self.transport.resume_reading()
            await self._next_event()
        while self._is_congested and self.is_open:
            await self._next_event()
        if self._inbox:
            self._was_heard = True
            return self._inbox.popleft()
        if not self.is_open:
            raise Closed
        return None

    def wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def close(self, code: int) -> None:
        """Reads on until he agrees: unread data would reset the link, and lose our last words."""
        if self.is_open:
            self._protocol.send_close(code)
            self.transport.resume_reading()
            self._flush()

    # What asyncio and uvicorn call.

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self._server.connections.add(cast(Any, self))
        self._keep_alive_later()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._server.connections.discard(cast(Any, self))
        self._keep_alive_timer.cancel()
        self.wake()

    def data_received(self, data: bytes) -> None:
        if self._deflate:
            self._deflate.inflated = 0
        self._was_heard |= self.is_open
        self._protocol.receive_data(data)
        for event in self._protocol.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                self._gather(event)
        self._flush()
        if self._inbox and self.is_open:
            if self._reader is None or self._is_congested:
                self.transport.pause_reading()
            self.wake()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._is_congested = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self._is_congested = False
        self.wake()

    def shutdown(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self.transport.close()

    def retire(self, within: float) -> None:
        """A socket has no way to ask its client to move on, short of closing."""

    def _shake_hands(self, request: Request) -> None:
        protocol = self._protocol
        protocol.available_extensions = extensions_for(request.headers.get_all("user-agent"))
        protocol.send_response(protocol.accept(request))
        if protocol.state is OPEN:
            self._deflate = cast(SharedDeflate | None, next(iter(protocol.extensions), None))
            self.path, self.address = request.path.partition("?")[0], self._sender_of(request)
            task = asyncio.create_task(self._serve(self))
            self._server.tasks.add(task)
            task.add_done_callback(self._server.tasks.discard)
        request.headers.clear()  # the parser keeps the request for as long as the link lasts

    def _sender_of(self, request: Request) -> str:
        """Behind a trusted proxy, the address is found as uvicorn finds that of a request."""
        peer, *_ = self.transport.get_extra_info("peername") or ("",)
        outermost = self._config.loaded_app
        if isinstance(outermost, ProxyHeadersMiddleware) and peer in outermost.trusted_hosts:
            forwarded = ", ".join(request.headers.get_all("x-forwarded-for"))
            return outermost.trusted_hosts.get_trusted_client_address(forwarded)[0] or peer
        return str(peer)

    def _gather(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._unfinished += frame.data
        if not frame.fin:
            return
        data, self._unfinished = self._unfinished, bytearray()
        if self._protocol.close_sent and not self._protocol.close_rcvd_then_sent:
            return  # we have closed on him
        try:
            self._inbox.append(data.decode() if self._is_text else bytes(data))
        except UnicodeDecodeError:
            self._protocol.fail(CloseCode.INVALID_DATA)

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self.transport.write(data)
            else:  # the protocol's sign that it is done
                self.transport.close()

    async def _next_event(self) -> None:
        self._reader = asyncio.get_running_loop().create_future()
        try:
            await self._reader
        finally:
            self._reader = None

    def _keep_alive_later(self) -> None:
        loop = asyncio.get_running_loop()
        self._keep_alive_timer = loop.call_later(_PING_INTERVAL, self._keep_alive)

    def _keep_alive(self) -> None:
        """It also ends a closing that he never agrees to."""
        if not self._was_heard:
            self.transport.abort()
            return
        self._was_heard = False
        if self.is_open:
            self._protocol.send_ping(b"")
            self._flush()
        self._keep_alive_later()
