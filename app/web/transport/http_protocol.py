"""uvicorn's HTTP, with the limits that it leaves to a proxy. A home server has none.

It would wait for ever for a request's head, and keep one of any size.
"""

import asyncio
from http import HTTPStatus

from msgspec import json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from app.refusals import Code
from app.web.limits.rates import LARGEST_HEAD
from app.web.messages import Problem, Refused
from app.web.transport.stalls import DropsStalledReaders, client_timeout


class HttpProtocol(DropsStalledReaders, HttpToolsProtocol):
    _head_timer: asyncio.TimerHandle | None = None
    _head_size = 0
    _is_in_body = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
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
        self._stop_awaiting_head()
        self._is_in_body, self._head_size = True, 0
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._is_in_body = False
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
