"""A `Socket` over plain ASGI, with a send buffer so that a room never waits for a client."""

import asyncio
from collections import deque

from starlette.types import Message
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.web.limits.rates import LARGEST_BODY
from app.web.transport.deflate import WORTH_DEFLATING, deflated
from app.web.transport.socket import SocketClosed

_CONGESTED = 64 * 1024  # unsent bytes
_MESSAGE_TOO_BIG = 1009


class BufferedSocket:
    """`async with BufferedSocket(…) as socket` accepts, and in the end sends what is left."""

    def __init__(self, websocket: WebSocket, timeout: float) -> None:
        """`timeout` is how long the client may go without reading what waits for it."""
        self.handshake = websocket
        self.inflates_binary = False
        self.unsent = 0
        self._timeout = timeout
        self._outbox: deque[tuple[Message, int]] = deque()
        self._sent_count = 0
        self._is_open = True
        self._is_woken = False
        self._writer: asyncio.Task[None] | None = None
        self._wait: asyncio.Timeout | None = None

    async def __aenter__(self) -> "BufferedSocket":
        await self.handshake.accept()
        return self

    async def __aexit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        try:
            if error_type is None:
                await self._drain()
        finally:
            self._is_open = False
            if writer := self._writer:
                writer.cancel()
                await asyncio.wait([writer])

    def send(self, text: bytes) -> None:
        if self.inflates_binary and len(text) >= WORTH_DEFLATING:
            data = deflated(text)
            self._enqueue({"type": "websocket.send", "bytes": data}, len(data))
        else:
            self._enqueue({"type": "websocket.send", "text": text.decode()}, len(text))

    def close(self, code: int) -> None:
        self._enqueue({"type": "websocket.close", "code": code}, 0)
        self._is_open = False

    async def receive(self) -> str | bytes | None:
        if self._writer:
            await asyncio.sleep(0)  # enough for most writes, and other sockets get their turn
            await self._drain()
        if not self._is_open:
            raise SocketClosed
        message = None if self._is_woken else await self._next_unless_woken()
        if message is None:
            self._is_woken = False
            return None
        if message["type"] == "websocket.disconnect":
            self._is_open = False
            raise SocketClosed
        text: str | None = message.get("text")
        data: bytes = (message.get("bytes") or b"") if text is None else text.encode()
        if len(data) > LARGEST_BODY:
            self.close(_MESSAGE_TOO_BIG)
            raise SocketClosed
        return data if text is None else text

    def wake(self) -> None:
        if self._wait and not self._is_woken:
            self._wait.reschedule(0)
        self._is_woken = True

    async def _next_unless_woken(self) -> Message | None:
        try:
            async with asyncio.timeout(None) as self._wait:
                return await self.handshake.receive()
        except TimeoutError:
            return None
        finally:
            self._wait = None

    def _enqueue(self, message: Message, size: int) -> None:
        if self._is_open:
            self._outbox.append((message, size))
            self.unsent += size
            # Started on demand, so that an idle socket holds no second task.
            self._writer = self._writer or asyncio.create_task(self._write())

    async def _write(self) -> None:
        was_congested = False
        try:
            while self._outbox:
                message, size = self._outbox.popleft()
                await self.handshake.send(message)
                was_congested |= self.unsent > _CONGESTED
                self.unsent -= size
                self._sent_count += 1
        # uvicorn raises RuntimeError if it has closed the socket itself, as for a late pong.
        except (WebSocketDisconnect, OSError, RuntimeError):
            self._is_open = False
        finally:
            self._writer = None
        if was_congested or not self._is_open:
            self.wake()  # a viewer that fell behind can now be sent a snapshot

    async def _drain(self) -> None:
        """Waits until all is sent. A client that stops reading is given up."""
        while writer := self._writer:
            sent_before = self._sent_count
            await asyncio.wait([writer], timeout=self._timeout)
            if self._writer is writer and self._sent_count == sent_before:
                self._is_open = False
                writer.cancel()
                await asyncio.wait([writer])
