"""Sends each change of a room to the sockets that are open on it."""

from msgspec.structs import replace

from app.rooms.model.caller import SPECTATOR
from app.rooms.model.history import News
from app.rooms.model.table import Table
from app.rooms.sync.holdings import holding_of
from app.rooms.sync.messages import Held, Patch, Presence, Unseated
from app.rooms.sync.presence import RoomPresence
from app.rooms.sync.viewer import Viewer, as_text
from app.rooms.sync.views import Patches, Views


class Broadcast:
    def __init__(self, presence: RoomPresence) -> None:
        self.viewers: set[Viewer] = set()
        self.last_presence = Presence([], [], 0)
        self._presence = presence

    def add(self, viewer: Viewer, table: Table, shown: int | None = None) -> None:
        table.seat_held_by(viewer.callers[0])  # refuses a dead token
        viewer.holdings = [holding_of(table, caller) for caller in viewer.callers]
        self.show(viewer, table, shown)
        self._presence.add(viewer)
        self.viewers.add(viewer)

    def remove(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self._presence.remove(viewer)

    def show(self, viewer: Viewer, table: Table, seat: int | None) -> None:
        """Chooses whose view a socket gets: this seat's if it holds it, or else its first."""
        held = zip(viewer.holdings, viewer.callers, strict=True)
        seated = [(each.seat, caller) for each, caller in held if each.seat is not None]
        wanted = [pair for pair in seated if pair[0] == seat]
        viewer.seat, viewer.caller = next(iter(wanted or seated), (None, viewer.callers[0]))
        viewer.member = None if viewer.seat is None else table.members[viewer.seat].id
        viewer.members = tuple({table.members[each].id for each, _ in seated})

    def publish(self, old: Views, new: Views, news: News) -> None:
        patches = Patches(old, new)
        state = new.state
        reseats = state.table is not old.state.table
        advised = state.turn if state.game_seq != old.state.game_seq else None
        shared_text = None
        for viewer in self.viewers:
            old_seat = viewer.seat
            if reseats:
                self._reseat(viewer, state.table)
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
                viewer.fall_behind()  # it gains or loses the log, which no patch can say

    def tell_presence(self, presence: Presence, exact: bool) -> None:
        """Unless `exact`, a crowd hears of its own size only when that changes by a tenth.

        Telling everyone of each arrival would cost the square of their number.
        """
        last = self.last_presence
        margin = 0 if exact else last.spectators // 10
        is_close = abs(presence.spectators - last.spectators) <= margin
        if not is_close or replace(presence, spectators=last.spectators) != last:
            self.last_presence = presence
            text = as_text(presence)
            for viewer in self.viewers:
                viewer.tell(text)

    def _reseat(self, viewer: Viewer, table: Table) -> None:
        self._presence.remove(viewer)
        before, caller = viewer.holdings, viewer.callers[0]
        viewer.holdings = [holding_of(table, caller) for caller in viewer.callers]
        was, now = before[0], viewer.holdings[0]
        if was.holds_or_claims and not now.holds_or_claims:
            if caller.player is None:
                viewer.callers[0] = SPECTATOR
            if not viewer.wants_holdings:
                viewer.send(as_text(Unseated(now.ended or "removed")))
        self.show(viewer, table, table.seat_of(viewer.member))
        self._presence.add(viewer)
        if viewer.wants_holdings and viewer.holdings != before:
            viewer.tell(as_text(Held(viewer.holdings)))
