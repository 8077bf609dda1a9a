"""What a command's handler may look at, and the checks that many handlers share."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app import rules
from app.refusals import Code, Refusal
from app.rooms.model.absence import Absence
from app.rooms.model.history import History
from app.rooms.model.pace import patience
from app.rooms.model.state import State
from app.rooms.model.table import Table
from app.rooms.services import Services
from app.store import Attendance


@dataclass(slots=True)
class CommandContext:
    services: Services
    room: str
    state: State
    history: History
    now: float
    attendance: Attendance
    """Who is connected through this server."""
    client_address: str = ""
    """Whose share of the workers' time any slow work uses."""
    signs: Mapping[int, float] = field(default_factory=dict)
    """The last signs of life that this server knows of."""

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

    def require_host(self, seat: int) -> None:
        if self.table.members[seat].id not in (self.table.host, self.table.absent_host):
            raise Refusal(Code.NOT_HOST, "Only the host can do this.")

    def require_in_game(self, seat: int) -> None:
        if seat in self.table.resigned:
            raise Refusal(Code.NOT_PLAYING, "You have resigned.", "resigned")

    async def online_members(self) -> frozenset[int]:
        elsewhere = await self.services.store.cluster.elsewhere([self.room], self.now)
        return self.attendance.members | elsewhere[self.room].members

    def absence_here(self) -> Absence:
        """Good for all that concerns nudges. Who is away or may vote takes `absence`."""
        return self._absence(self.attendance.looking, self.signs)

    async def absence(self) -> Absence:
        # In this order: someone who looks away between the two reads is found by both.
        cluster = self.services.store.cluster
        elsewhere = (await cluster.elsewhere([self.room], self.now))[self.room]
        signs = dict(self.signs)
        for member, at in (await cluster.signs([self.room]))[self.room].items():
            signs[member] = max(at, signs.get(member, 0))
        return self._absence(self.attendance.looking | elsewhere.looking, signs)

    def _absence(self, looking: frozenset[int], signs: Mapping[int, float]) -> Absence:
        waits = patience(self.table.options, self.services.settings)
        return Absence(self.state, looking, signs, self.now, self.services.downtime, waits)
