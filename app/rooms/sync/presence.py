"""Who is connected to a room and who is looking at it, on this server and on the others."""

import math
from collections.abc import Iterable, Mapping

from app.rooms.model.absence import Absence
from app.rooms.services import Services
from app.rooms.sync.messages import Presence
from app.rooms.sync.viewer import Viewer
from app.store import NOBODY, Attendance

ATTENTION_SPAN = 120
"""For this long after its last touch, a visible page counts as being looked at."""


class RoomPresence:
    def __init__(self, services: Services) -> None:
        self.here = NOBODY
        self.holds_until = math.inf
        """When `here` goes out of date by itself, as a page that nobody touches turns idle."""
        self.loaded_at = self.last_departure = services.clock.now()
        """When a member was last seen to look away, or else when this server loaded the room."""
        self.signs: dict[int, float] = {}
        """Each member's last sign of life, less the servers' downtime until then."""
        self.unstored: dict[int, float] = {}
        """The signs that were given here, and that the next report of attendance stores."""
        self._services = services
        self._elsewhere = NOBODY
        self._seated: set[Viewer] = set()
        self._spectators = 0

    @property
    def online(self) -> frozenset[int]:
        return self.here.members | self._elsewhere.members

    @property
    def looking(self) -> frozenset[int]:
        return self.here.looking | self._elsewhere.looking

    def set_elsewhere(self, attendance: Attendance) -> None:
        if gone := self._elsewhere.looking - attendance.looking:
            self.last_departure = now = self._services.clock.now()
            self.learn(dict.fromkeys(gone, now - self._services.downtime))
        self._elsewhere = attendance

    def add(self, viewer: Viewer) -> None:
        if viewer.members:
            self._seated.add(viewer)
        else:
            self._spectators += 1

    def remove(self, viewer: Viewer) -> None:
        if viewer.members:
            self._seated.remove(viewer)
            self._note_last_look(viewer)
        else:
            self._spectators -= 1

    def note_attention(self, viewer: Viewer, is_visible: bool, idle: float) -> None:
        """What a page says of itself: `idle` is the seconds since it was last touched."""
        now = self._services.clock.now()
        if viewer.looks_until is not None:
            self._note_last_look(viewer)
        viewer.looks_until = now - idle + (ATTENTION_SPAN if is_visible else 0)

    def note_sign(self, members: Iterable[int], at: float) -> None:
        at -= self._services.downtime
        for member in members:
            if at > self.signs.get(member, 0):
                self.signs[member] = self.unstored[member] = at

    def mark_stored(self, signs: Mapping[int, float]) -> None:
        self.unstored = {each: at for each, at in self.unstored.items() if at != signs.get(each)}

    def learn(self, signs: Mapping[int, float]) -> None:
        for member, at in signs.items():
            self.signs[member] = max(at, self.signs.get(member, 0))

    def recount(self) -> bool:
        """Brings `here` up to date. True if other servers have something to learn."""
        now, members, looking = self._services.clock.now(), set[int](), set[int]()
        self.holds_until = math.inf
        for viewer in self._seated:
            members.update(viewer.members)
            if viewer.looks_until is None or viewer.looks_until > now:
                looking.update(viewer.members)
                self.holds_until = min(self.holds_until, viewer.looks_until or math.inf)
            else:
                self.note_sign(viewer.members, viewer.looks_until)
        before = self.here
        self.here = Attendance(frozenset(members), self._spectators, frozenset(looking))
        if before.looking - looking:
            self.last_departure = now
        # Whoever is looking needs no stored sign, so that a touch costs no write.
        for member in looking:
            self.unstored.pop(member, None)
        return self.here != before or bool(self.unstored)

    def message(self, absence: Absence) -> Presence:
        online, members = self.online, list(enumerate(absence.state.table.members))
        idle, absent = online - absence.looking, absence.absent
        return Presence(
            online=[seat for seat, each in members if each.id in online or not each.is_person],
            absent=[] if absent is None else [absent],
            spectators=self.here.spectators + self._elsewhere.spectators,
            idle=tuple(seat for seat, each in members if each.id in idle),
            away_at=absence.away_at,
            may_nudge=absence.may_nudge,
            missing_voters=tuple(absence.missing_voters),
        )

    def _note_last_look(self, viewer: Viewer) -> None:
        now = self._services.clock.now()
        until = now if viewer.looks_until is None else min(viewer.looks_until, now)
        self.note_sign(viewer.members, until)
