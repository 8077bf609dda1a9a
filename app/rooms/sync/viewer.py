"""One open socket, as a room sees it: who looks, and whether he keeps up."""

from typing import Protocol

from msgspec import json

BACKLOG = 256 * 1024
"""Past this many unsent bytes, a viewer gets no more news until he has read them."""

as_text = json.Encoder().encode


class Connection(Protocol):
    @property
    def unsent(self) -> int: ...

    def send(self, text: bytes) -> None: ...

    def wake(self) -> None:
        """Has whoever serves the socket look at the viewer and his room again."""


class Viewer:
    __slots__ = ("_connection", "is_behind", "seat", "token_hash", "wants_advice")

    def __init__(
        self, connection: Connection, token_hash: str | None, wants_advice: bool = False
    ) -> None:
        self.token_hash = token_hash
        self.wants_advice = wants_advice
        self.seat: int | None = None
        self.is_behind = True
        """He needs a snapshot, and patches would mean nothing to him."""
        self._connection = connection

    @property
    def keeps_up(self) -> bool:
        return self._connection.unsent <= BACKLOG

    def send(self, text: bytes) -> None:
        """An answer of his own, which is never dropped."""
        self._connection.send(text)

    def tell(self, text: bytes) -> None:
        """News, which a snapshot can make up for. Nobody ever waits for a slow viewer."""
        if not self.keeps_up:
            self.fall_behind()
        if not self.is_behind:
            self._connection.send(text)

    def fall_behind(self) -> None:
        self.is_behind = True
        self._connection.wake()
