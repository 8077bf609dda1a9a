"""One open socket, as a room sees it: whose it is, and whether it keeps up."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import json

from app.rooms.model.caller import Caller
from app.rooms.sync.messages import Holding

BACKLOG = 256 * 1024
"""Past this many unsent bytes, a socket gets no more patches until they have been read."""

as_text = json.Encoder().encode


class Connection(Protocol):
    @property
    def unsent(self) -> int: ...

    def send(self, text: bytes) -> None: ...

    def wake(self) -> None:
        """Makes the task that serves the socket check the viewer and the room again."""


class Viewer:
    """A shared device's socket speaks for several callers, and is shown the seat of one."""

    __slots__ = (
        "_connection",
        "caller",
        "callers",
        "holdings",
        "is_behind",
        "looks_until",
        "member",
        "members",
        "seat",
        "wants_advice",
        "wants_holdings",
    )

    def __init__(
        self,
        connection: Connection,
        caller: Caller,
        wants_advice: bool = False,
        others: Sequence[Caller] | None = None,
    ) -> None:
        self.callers = [caller, *(others or ())]
        self.holdings: list[Holding] = []
        """What each of the callers holds."""
        self.members: tuple[int, ...] = ()
        """All who are present by this socket."""
        self.wants_advice = wants_advice
        self.wants_holdings = others is not None
        self.caller = caller
        """The one whose view is sent, and whose `seat` and `member` these are."""
        self.seat: int | None = None
        self.member: int | None = None
        self.looks_until: float | None = None
        """None for a client that does not report its attention, and counts as looking."""
        self.is_behind = True
        """It has missed a patch, and needs a snapshot before any other."""
        self._connection = connection

    @property
    def keeps_up(self) -> bool:
        return self._connection.unsent <= BACKLOG

    def send(self, text: bytes) -> None:
        """An answer to this socket alone, which is never dropped."""
        self._connection.send(text)

    def tell(self, text: bytes) -> None:
        """A broadcast, which a slow socket misses: a snapshot makes up for it later."""
        if not self.keeps_up:
            self.fall_behind()
        if not self.is_behind:
            self._connection.send(text)

    def fall_behind(self) -> None:
        self.is_behind = True
        self._connection.wake()
