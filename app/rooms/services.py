"""What all rooms of one server share, and the circumstances in which a command is judged."""

from dataclasses import dataclass

from app import rules
from app.refusals import Code, Refusal
from app.rooms.model.card_sets import LoadedCardSet, card_set_from_file, loaded
from app.rooms.model.entries import Clock
from app.rooms.model.history import History
from app.rooms.model.state import State
from app.rooms.model.table import Table
from app.rooms.model.tokens import TokenFactory
from app.settings import Settings
from app.store import Attendance, Store

MOST_CHANGES = 20_000
"""A game takes a few hundred. Past this, a room takes only what brings its game to an end."""


@dataclass(slots=True)
class Services:
    store: Store
    settings: Settings
    tokens: TokenFactory
    default_card_set: LoadedCardSet
    release: str
    downtime: float = 0
    """The seconds in all during which no server was running, as of this server's last beat."""
    is_database_up: bool = False
    was_forgotten: bool = False
    """Other servers took this one for dead, and dropped what it had reported of its viewers."""

    def card_set_for(self, file: str | None) -> LoadedCardSet:
        """The set that a host asks for: his own, the built-in one (""), or else this server's."""
        if file is None:
            return self.default_card_set
        return card_set_from_file(file) if file else loaded(rules.BUILT_IN)


@dataclass(slots=True)
class CommandContext:
    services: Services
    room: str
    state: State
    history: History
    now: float
    attendance: Attendance
    """Who is connected through this server."""

    @property
    def table(self) -> Table:
        return self.state.table

    def require_lobby(self) -> None:
        if self.state.game is not None:
            raise Refusal(Code.ALREADY_STARTED, "The game has already begun.")

    def require_playing(self) -> rules.Game:
        if self.state.game is None or self.state.turn is None:
            raise Refusal(Code.NOT_PLAYING, "No game is being played in this room.")
        return self.state.game

    def require_space(self) -> None:
        if self.state.seq >= MOST_CHANGES:
            message = f"After {MOST_CHANGES} changes, a room takes only moves."
            raise Refusal(Code.TOO_LARGE, message, "room")

    def require_host(self, seat: int) -> None:
        if self.table.members[seat].id != self.table.host:
            raise Refusal(Code.NOT_HOST, "Only the host can do this.")

    def clock(self, seconds: float | None) -> Clock | None:
        return (
            None if seconds is None else Clock(round(self.now + seconds, 3), self.services.downtime)
        )

    async def online_members(self) -> frozenset[int]:
        elsewhere = await self.services.store.cluster.elsewhere([self.room], self.now)
        return self.attendance.members | elsewhere[self.room].members
