"""uvicorn's HTTP, with the limits that it leaves to a proxy. A home server has none.

Left alone, it waits for ever for a request's head, keeps one of any size, and loses the body of a
request that offers an upgrade to HTTP/2.
"""

import asyncio
from http import HTTPStatus
from typing import Any

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from msgspec import json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.refusals import Code
from app.web.limits.rates import LARGEST_HEAD, PIPELINED_REQUESTS
from app.web.messages import Problem, Refused
from app.web.transport.uvicorn_protocols.stalls import DropsStalledReaders, client_timeout


class HttpProtocol(DropsStalledReaders, HttpToolsProtocol):
    _head_timer: asyncio.TimerHandle | None = None
    _head_size = 0
    _is_in_body = False
    head_without_upgrade = b""
    """Set from the end of a head that offers an unknown upgrade, until it is parsed again."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.parser = _Parser(self)
        self._await_head()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_awaiting_head()

    def data_received(self, data: bytes) -> None:
        if self.cycle is None or self.cycle.response_complete:
            self._await_head()
        if not self._is_in_body:
            self._head_size += len(data)
        super().data_received(data)
        # Still set only if the head goes on. Reads are bounded, so at most one more is kept.
        if self._head_size > LARGEST_HEAD and not self.transport.is_closing():
            self._refuse_head()

    def on_headers_complete(self) -> None:
        if len(self.pipeline) >= PIPELINED_REQUESTS:
            # One read could hold thousands. This stops the parser, and uvicorn answers 400.
            raise HttpParserError("Too many pipelined requests")
        self._stop_awaiting_head()
        self._is_in_body, self._head_size = True, 0
        if dict(self.headers).get(b"upgrade", b"websocket").lower() != b"websocket" and (
            self.parser.should_upgrade()
        ):
            version = self.parser.get_http_version().encode()
            lines = [b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, version)]
            lines += [b": ".join(header) for header in self.headers if header[0] != b"upgrade"]
            self.head_without_upgrade = b"\r\n".join([*lines, b"", b""])
        else:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_in_body = False
        if not self.head_without_upgrade:
            super().on_message_complete()

    def _await_head(self) -> None:
        if self._head_timer is None:
            self._head_timer = self.loop.call_later(client_timeout(), self.transport.close)

    def _stop_awaiting_head(self) -> None:
        if self._head_timer:
            self._head_timer.cancel()
        self._head_timer = None

    def _refuse_head(self) -> None:
        problem = Problem(Code.TOO_LARGE, f"A request's head has at most {LARGEST_HEAD} bytes.")
        body, status = json.encode(Refused(problem)), HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        head = (
            f"HTTP/1.1 {status.value} {status.phrase}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(body)}\r\nconnection: close\r\n\r\n"
        )
        self.transport.write(head.encode() + body)
        self.transport.close()


class _Parser(HttpRequestParser):
    """httptools skips the body after any offer of an upgrade, such as `curl --http2` makes.

    This parses the request again without the offer.
    """

    def __init__(self, protocol: HttpProtocol) -> None:
        super().__init__(protocol)
        self.set_dangerous_leniencies(lenient_data_after_close=True)  # as uvicorn does
        self._protocol = protocol

    def feed_data(self, data: Any) -> None:
        protocol, rest = self._protocol, memoryview(data)
        while True:
            try:
                return HttpRequestParser.feed_data(protocol.parser, rest)
            except HttpParserUpgrade as upgrade:
                head, protocol.head_without_upgrade = protocol.head_without_upgrade, b""
                if not head:
                    raise
                rest = rest[upgrade.args[0] :]
            protocol.parser = _Parser(protocol)
            HttpRequestParser.feed_data(protocol.parser, head)
