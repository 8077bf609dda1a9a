"""A `Socket` written straight to the network: frames in and out, keep-alive and the close.

Only the handshake goes through ASGI, to be routed. `docs/performance.md` says what that saves.
"""

import asyncio
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import unquote

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Scope
from uvicorn import Config
from uvicorn.server import ServerState
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import OPEN
from websockets.server import ServerProtocol

from app.web.limits.rates import FRAMES_IN_A_READ, LARGEST_BODY, LARGEST_NEGOTIATION
from app.web.transport.socket import HANDOVER, Conversation, SocketClosed
from app.web.transport.uvicorn_protocols.frames import SharedDeflate, extensions_for, frame_of
from app.web.transport.uvicorn_protocols.stalls import DropsStalledReaders

_PARSED_AT_ONCE = 2048  # bytes, after which the frames are counted
_NEGOTIATION = ("connection", "upgrade", "sec-websocket-extensions", "sec-websocket-protocol")
_PING_INTERVAL = 20
"""Well under the minute after which proxies close a quiet socket. It is also the time to answer."""


class DirectSocket(DropsStalledReaders):
    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]):
        self.inflates_binary = False
        self._app: ASGIApp = config.loaded_app
        self._server = server_state
        self._scope: Scope = {}
        self._header_lines = b""  # a quarter of the memory that a list of pairs takes
        self._protocol = ServerProtocol(max_size=LARGEST_BODY)
        self._deflate: SharedDeflate | None = None
        self._inbox: list[str | bytes] = []  # an empty deque takes 600 bytes
        self._outbox = b""
        self._unfinished = bytearray()
        self._is_text = True
        self._reader: asyncio.Future[None] | None = None
        self._is_congested = False
        self._was_heard = True

    # What a route calls.

    @property
    def handshake(self) -> HTTPConnection:
        headers = [tuple(line.split(b":", 1)) for line in self._header_lines.split(b"\n")]
        return HTTPConnection({**self._scope, "headers": headers})

    @property
    def is_open(self) -> bool:
        return self._protocol.state is OPEN and not self.transport.is_closing()

    @property
    def unsent(self) -> int:
        return self.transport.get_write_buffer_size() + len(self._outbox)

    def send(self, text: bytes) -> None:
        if not self.is_open:
            return
        window_bits = self._deflate.local_max_window_bits if self._deflate else None
        frame = frame_of(text, window_bits, self.inflates_binary)
        if self._reader and not self._outbox:
            self.transport.write(frame)
            return
        # An answer is on its way. So a mover's patch and ack leave in one write.
        if not self._outbox:
            asyncio.get_running_loop().call_soon(self._empty_outbox)
        self._outbox += frame

    async def receive(self) -> str | bytes | None:
        self._empty_outbox()
        if self._inbox:
            await asyncio.sleep(0)  # messages are queuing up, so let other sockets have a turn
        elif self.is_open:
            self.transport.resume_reading()
            await self._next_event()
        while self._is_congested and self.is_open:
            await self._next_event()
        if self._inbox:
            self._was_heard = True
            return self._inbox.pop(0)
        if not self.is_open:
            raise SocketClosed
        return None

    def wake(self) -> None:
        if self._reader and not self._reader.done():
            self._reader.set_result(None)

    def close(self, code: int) -> None:
        """Keeps reading until the peer closes.

        Unread data would reset the connection and drop our last frames.
        """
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
        frames = 0
        for start in range(0, len(data), _PARSED_AT_ONCE):
            self._protocol.receive_data(data[start : start + _PARSED_AT_ONCE])
            for event in self._protocol.events_received():
                frames += 1
                if isinstance(event, Request):
                    self._answer_handshake(event)
                elif isinstance(event, Frame) and event.opcode in DATA_OPCODES:
                    self._gather(event)
            if frames > FRAMES_IN_A_READ:
                self._inbox.clear()
                self._protocol.fail(CloseCode.POLICY_VIOLATION)
                break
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

    def _answer_handshake(self, request: Request) -> None:
        protocol, headers = self._protocol, request.headers
        offers = (value for name in _NEGOTIATION for value in headers.get_all(name))
        if sum(map(len, offers)) > LARGEST_NEGOTIATION:
            cause = f"A handshake offers at most {LARGEST_NEGOTIATION} bytes of options.\n"
            response = protocol.reject(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, cause)
        else:
            protocol.available_extensions = extensions_for(headers.get_all("user-agent"))
            response = protocol.accept(request)
        protocol.send_response(response)
        if protocol.state is OPEN:
            self._deflate = cast(SharedDeflate | None, next(iter(protocol.extensions), None))
            self._scope = self._scope_of(request)
            lines = (f"{name.lower()}:{value}" for name, value in headers.raw_items())
            self._header_lines = "\n".join(lines).encode("latin-1", "replace")
            task = asyncio.create_task(self._serve())
            self._server.tasks.add(task)
            task.add_done_callback(self._server.tasks.discard)
        headers.clear()  # the parser keeps the request for as long as the socket lasts

    def _scope_of(self, request: Request) -> Scope:
        path, _, query = request.path.partition("?")
        peer, own = map(self.transport.get_extra_info, ("peername", "sockname"))
        return {
            "type": "websocket",
            "scheme": "ws",
            "client": peer and peer[:2],
            "server": own and own[:2],
            "path": unquote(path),
            "query_string": query.encode("latin-1", "replace"),
        }

    async def _serve(self) -> None:
        try:
            if conversation := await self._route():
                await conversation(self)
        finally:
            self.close(CloseCode.INTERNAL_ERROR)  # unless it is closed already

    async def _route(self) -> Conversation | None:
        """The application's layers return before the conversation begins, and so are not kept."""
        taken: list[Conversation] = []
        routed = {**self.handshake.scope, "extensions": {HANDOVER: taken.append}}
        await self._app(routed, _no_asgi_messages, _no_asgi_messages)
        # The application has put in the client and scheme that a trusted proxy forwarded.
        self._scope = {key: routed[key] for key in (*self._scope, "app")}
        return taken[0] if taken else None

    def _gather(self, frame: Frame) -> None:
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._unfinished += frame.data
        if not frame.fin:
            return
        data, self._unfinished = self._unfinished, bytearray()
        if self._protocol.close_sent and not self._protocol.close_rcvd_then_sent:
            return  # we closed first, and read only to see the peer's close
        try:
            self._inbox.append(data.decode() if self._is_text else bytes(data))
        except UnicodeDecodeError:
            self._protocol.fail(CloseCode.INVALID_DATA)

    def _empty_outbox(self) -> None:
        frames, self._outbox = self._outbox, b""
        if frames and not self.transport.is_closing():
            self.transport.write(frames)

    def _flush(self) -> None:
        self._empty_outbox()
        for data in self._protocol.data_to_send():
            if data:
                self.transport.write(data)
            else:  # empty data means that the connection should end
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
        """Also ends a close that the peer never answers."""
        if not self._was_heard:
            self.transport.abort()
            return
        self._was_heard = False
        if self.is_open:
            self._protocol.send_ping(b"")
            self._flush()
        self._keep_alive_later()


async def _no_asgi_messages(*_: Message) -> Any:
    raise RuntimeError("A socket route must hand its conversation to `serve_socket`.")
