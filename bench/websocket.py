"""A bare WebSocket client. It shares the processor with the server, so it must cost little."""

import asyncio
import zlib
from collections.abc import Callable
from typing import cast

_TEXT, _BINARY, _CLOSE, _PING, _PONG = 1, 2, 8, 9, 10
_FINAL, _DEFLATED, _MASKED = 0x80, 0x40, 0x80
_FLUSH_MARK = b"\0\0\xff\xff"
ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko)"
    " Chrome/140.0.0.0 Mobile Safari/537.36"
)
IPHONE = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6 Safari/604.1"
# As a browser sends it.
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Pragma: no-cache\r\nCache-Control: no-cache\r\nOrigin: http://127.0.0.1:{port}\r\n"
    "User-Agent: {browser}\r\n"
    "Accept-Encoding: gzip, deflate, br, zstd\r\nAccept-Language: en-GB,en;q=0.9\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dHJveWVzIGJlbmNobWFyaw==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n\r\n"
)


class WebSocket(asyncio.Protocol):
    """Hands each text message to `on_message`. It deflates if the server agrees to."""

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self.wire_bytes = 0
        self.text_bytes = 0
        self.closed = asyncio.Event()
        self._on_message = on_message
        self._answered = asyncio.Event()
        self._unread = b""
        self._deflates = False

    async def open(self, port: int, path: str, browser: str = ANDROID) -> None:
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self._transport.write(_HANDSHAKE.format(path=path, port=port, browser=browser).encode())
        await self._answered.wait()
        if self.closed.is_set():
            raise ConnectionError("The server closed the socket during the handshake.")

    def send(self, text: bytes) -> None:
        if self._deflates:
            packer = zlib.compressobj(1, wbits=-9, memLevel=1)
            packed = packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH)
            self._write(_TEXT | _DEFLATED, packed.removesuffix(_FLUSH_MARK))
        else:
            self._write(_TEXT, text)

    def close(self) -> None:
        if hasattr(self, "_transport"):
            self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.closed.set()
        self._answered.set()

    def data_received(self, data: bytes) -> None:
        self.wire_bytes += len(data)
        self._unread += data
        if not self._answered.is_set():
            if b"\r\n\r\n" not in self._unread:
                return
            head, _, self._unread = self._unread.partition(b"\r\n\r\n")
            if not head.startswith(b"HTTP/1.1 101"):
                self.close()
                return
            self._deflates = b"permessage-deflate" in head
            self._answered.set()
        while frame := self._take_frame():
            self._receive(*frame)

    def _take_frame(self) -> tuple[int, bytes] | None:
        data = self._unread
        if len(data) < 2:
            return None
        start = {126: 4, 127: 10}.get(data[1], 2)
        end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
        if len(data) < end:
            return None
        self._unread = data[end:]
        return data[0], data[start:end]

    def _receive(self, flags: int, payload: bytes) -> None:
        opcode = flags & 0x0F
        if opcode == _PING:
            self._write(_PONG, payload)
        elif opcode == _CLOSE:
            self.close()
        else:
            if flags & _DEFLATED or opcode == _BINARY:
                payload = zlib.decompressobj(-15).decompress(payload + _FLUSH_MARK)
            self.text_bytes += len(payload)
            self._on_message(payload)

    def _write(self, flags: int, payload: bytes) -> None:
        size = len(payload)
        length = (
            bytes([_MASKED | size]) if size < 126 else bytes([_MASKED | 126, *size.to_bytes(2)])
        )
        # A mask of zeros leaves the payload as it is. The server unmasks it all the same.
        self._transport.write(bytes([_FINAL | flags]) + length + bytes(4) + payload)
