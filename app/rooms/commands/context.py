"""What a command's handler may look at, and the checks that many handlers share."""

from dataclasses import dataclass

from app import rules
from app.refusals import Code, Refusal
from app.rooms.model.entries import MoveClock
from app.rooms.model.history import History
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
        if self.table.members[seat].id != self.table.host:
            raise Refusal(Code.NOT_HOST, "Only the host can do this.")

    def clock(self, seconds: float | None) -> MoveClock | None:
        return (
            None
            if seconds is None
            else MoveClock(round(self.now + seconds, 3), self.services.downtime)
        )

    async def online_members(self) -> frozenset[int]:
        elsewhere = await self.services.store.cluster.elsewhere([self.room], self.now)
        return self.attendance.members | elsewhere[self.room].members
