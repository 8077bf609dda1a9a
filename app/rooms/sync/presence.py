"""Who is connected to a room, on this server and on the others."""

from collections import Counter

from app.clock import Clock
from app.rooms.model.state import State
from app.rooms.sync.messages import Presence
from app.store import NOBODY, Attendance


class RoomPresence:
    def __init__(self, clock: Clock) -> None:
        self.here = NOBODY
        self.last_departure = clock.now()
        """When a member was last seen to leave, or else when this server loaded the room."""
        self._clock = clock
        self._elsewhere = NOBODY
        self._sockets: Counter[int | None] = Counter()

    @property
    def online(self) -> frozenset[int]:
        return self.here.members | self._elsewhere.members

    def set_elsewhere(self, attendance: Attendance) -> None:
        self._note_departures(self._elsewhere, attendance)
        self._elsewhere = attendance

    def add_sockets(self, member: int | None, count: int) -> None:
        """A spectator's `member` is None. A negative count removes sockets."""
        self._sockets[member] += count

    def recount(self) -> bool:
        """Brings `here` up to date. True if it changed."""
        members = frozenset(member for member in +self._sockets if member is not None)
        before, self.here = self.here, Attendance(members, self._sockets[None])
        self._note_departures(before, self.here)
        return self.here != before

    def message(self, state: State, patience: float) -> Presence:
        online = self.online
        absent = state.absent_seat(online, self._clock.now(), patience)
        return Presence(
            online=[
                seat
                for seat, member in enumerate(state.table.members)
                if member.id in online or not member.is_person
            ],
            absent=[] if absent is None else [absent],
            spectators=self.here.spectators + self._elsewhere.spectators,
        )

    def _note_departures(self, before: Attendance, after: Attendance) -> None:
        if before.members - after.members:
            self.last_departure = self._clock.now()
