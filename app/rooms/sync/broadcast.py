"""Everyone who has a socket open on a room, and telling them what changed."""

import time

from app.refusals import Refusal
from app.rooms.commands.stand_ins import absent_seat
from app.rooms.model.history import News
from app.rooms.model.state import State
from app.rooms.model.table import Table
from app.rooms.sync.messages import Patch, Presence, Unseated
from app.rooms.sync.viewer import Viewer, as_text
from app.rooms.sync.views import Patches, Views
from app.store import NOBODY, Attendance


class Broadcast:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self.here = NOBODY
        self.presence = Presence([], [], 0)
        self.thinned_at = time.time()
        """When a member was last seen to leave, or else when this server began to look."""
        self._elsewhere = NOBODY

    @property
    def elsewhere(self) -> Attendance:
        return self._elsewhere

    @elsewhere.setter
    def elsewhere(self, attendance: Attendance) -> None:
        self._note_leavers(self._elsewhere, attendance)
        self._elsewhere = attendance

    @property
    def online(self) -> frozenset[int]:
        return self.here.members | self.elsewhere.members

    def publish(self, old: Views, new: Views, news: News) -> None:
        patches = Patches(old, new)
        state = new.state
        reseats = state.table is not old.state.table
        advised = state.turn if state.game_seq != old.state.game_seq else None
        shared_text = None
        for viewer in self.viewers:
            old_seat = viewer.seat
            if reseats:
                _reseat(viewer, state.table)
            shown = news if state.admits(viewer.seat) else News()
            patch = Patch(state.seq, patches.of(old_seat, viewer.seat), shown.log, shown.chat)
            if viewer.wants_advice and advised is not None and viewer.seat == advised:
                patch.advice = new.first_advice
            if patch.patch is patches.public and patch.advice is None:
                shared_text = shared_text or as_text(patch)
                viewer.tell(shared_text)
            else:
                viewer.tell(as_text(patch))
            if reseats and old.state.admits(old_seat) != state.admits(viewer.seat):
                viewer.fall_behind()  # he gains or loses the log, which no patch can say

    def count(self, table: Table) -> bool:
        """Takes attendance on this server. True if it changed."""
        seats = [viewer.seat for viewer in self.viewers if viewer.seat is not None]
        members = frozenset(table.members[seat].id for seat in seats)
        before, self.here = self.here, Attendance(members, len(self.viewers) - len(seats))
        self._note_leavers(before, self.here)
        return self.here != before

    def tell_presence(self, state: State, now: float, patience: float) -> None:
        online = self.online
        absent = absent_seat(state, online, now, patience)
        presence = Presence(
            online=[
                seat
                for seat, member in enumerate(state.table.members)
                if member.id in online or not member.is_person
            ],
            absent=[] if absent is None else [absent],
            spectators=self.here.spectators + self.elsewhere.spectators,
        )
        if presence != self.presence:
            self.presence = presence
            text = as_text(presence)
            for viewer in self.viewers:
                viewer.tell(text)

    def _note_leavers(self, before: Attendance, after: Attendance) -> None:
        if before.members - after.members:
            self.thinned_at = time.time()


def _reseat(viewer: Viewer, table: Table) -> None:
    try:
        viewer.seat = table.seat_held_by(viewer.token_hash)
    except Refusal:
        reason = dict(table.ended_tokens).get(viewer.token_hash or "", "removed")
        viewer.token_hash = viewer.seat = None
        viewer.send(as_text(Unseated(reason)))
