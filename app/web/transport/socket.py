"""What a route sees of a WebSocket, whichever server it came through."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from starlette.requests import HTTPConnection

HANDOVER = "troyes.handover"
"""An ASGI extension: a function that takes a `Conversation`, and runs it once the route returns."""


class SocketClosed(Exception):
    """Nothing more will be received."""


class Socket(Protocol):
    inflates_binary: bool
    """Whether the client reads binary frames of raw deflate."""

    @property
    def handshake(self) -> HTTPConnection:
        """The opening request: its headers, cookies, URL, client and application."""

    @property
    def unsent(self) -> int:
        """The bytes that wait for the client to read."""

    def send(self, text: bytes) -> None:
        """Never waits. Once the socket is closing, the text is dropped."""

    async def receive(self) -> str | bytes | None:
        """The next message, or None after `wake` or once a backlog is sent. Raises `SocketClosed`.

        Nothing is read from a client that does not read its answers, so they cannot pile up.
        """

    def wake(self) -> None:
        """Makes a waiting `receive` return None."""

    def close(self, code: int) -> None:
        """Closes after what has been sent so far."""


Conversation = Callable[[Socket], Awaitable[None]]
