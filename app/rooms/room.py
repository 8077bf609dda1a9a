"""A room in one server's memory. It is only a cache: the journal decides what happened."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from app.rooms import commands
from app.rooms.audience import Audience
from app.rooms.chores import chores_of, listing_of
from app.rooms.entries import Entry, read_entry
from app.rooms.history import History, News
from app.rooms.house import House, Occasion
from app.rooms.judge import judge
from app.rooms.messages import Snapshot
from app.rooms.refusals import Refusal, no_such_room
from app.rooms.state import Change, State
from app.rooms.viewer import Viewer, as_text
from app.rooms.views import Views
from app.store import Listing, Row

Verdict = Change | int | None
"""A change to store; or, with nothing to store, the `seq` to answer (None for the present one)."""
Decision = Callable[[Occasion], Verdict | Awaitable[Verdict]]


class Observer(Protocol):
    def room_changed(self, room: "Room", entry: Entry | None) -> None:
        """`entry` is what this server stored, or None if the room caught up with others."""

    def attendance_changed(self, room: "Room") -> None: ...


class Room:
    def __init__(self, house: House, room_id: str, rows: Sequence[Row], observer: Observer) -> None:
        self.id = room_id
        self.history = History()
        self.audience = Audience()
        self.is_deleted = False
        self.visitors = 0
        self.patron = ""
        """Whose share of the bots' time this room uses: the last address to send a command."""
        self.last_visit = time.monotonic()
        self._house = house
        self._observer = observer
        self._lock = asyncio.Lock()
        entries = [read_entry(row) for row in rows]
        self.state = State.caught_up(None, rows, entries)
        self.views = Views(house, room_id, self.state, None)
        for row, entry in zip(rows, entries, strict=True):
            self.history.add(row.seq, entry, News())

    async def submit(
        self, token_hash: str | None, command_id: str, seen_seq: int, command: commands.Command
    ) -> int:
        """Judges and stores a command. Returns its `seq` once it is committed."""
        return await self.change(lambda at: judge(at, token_hash, command_id, seen_seq, command))

    async def change(self, decide: Decision) -> int:
        """Stores what `decide` makes of the room, asking again whenever it proves to be behind."""
        async with self._lock:
            while True:
                at = self._occasion()
                try:
                    verdict = decide(at)
                    if isinstance(verdict, Awaitable):
                        verdict = await verdict
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if not isinstance(verdict, Change):
                    return verdict or self.state.seq
                state, entry, row = self.state.changed(verdict, at.now)
                if await self._house.store.writer.append(self.id, row, self._listing(state, entry)):
                    self._advance(state, [entry])
                    self._observer.room_changed(self, entry)
                    return state.seq
                if not await self._catch_up():
                    raise self.vanish()

    async def refresh(self) -> None:
        """A cache cannot know that it is behind, so whoever reads a room calls this first."""
        if await self._house.store.journal.head(self.id) != self.state.seq:
            async with self._lock:
                await self._catch_up()

    def admit(self, viewer: Viewer, log_from: int | None = None) -> None:
        viewer.seat = self.state.table.seat_held_by(viewer.token_hash)
        self.audience.viewers.add(viewer)
        self._take_attendance()
        self.send_snapshot(viewer, log_from)

    def dismiss(self, viewer: Viewer) -> None:
        self.audience.viewers.discard(viewer)
        self._take_attendance()

    def send_snapshot(self, viewer: Viewer, log_from: int | None = None) -> None:
        admitted = self.state.admits(viewer.seat)
        log = self.history.log.since(log_from) if admitted else []
        snapshot = Snapshot(
            seq=self.state.seq,
            view=self.views.of(viewer.seat),
            log=log,
            log_from=log_from if log and log[0].seq == log_from else None,
            chat=list(self.history.chat) if admitted else [],
            release=self._house.release,
            now=round(time.time(), 3),
        )
        viewer.is_behind = False
        viewer.send(as_text(snapshot))
        viewer.send(as_text(self.audience.presence))

    def tell_presence(self) -> None:
        self.audience.tell_presence(self.state, time.time(), self._house.settings.absent_after)

    def vanish(self) -> Refusal:
        """The room is no longer in the database. Its viewers' sockets wake up to that."""
        self.is_deleted = True
        for viewer in self.audience.viewers:
            viewer.fall_behind()
        return no_such_room()

    def _occasion(self) -> Occasion:
        house, here = self._house, self.audience.here
        return Occasion(house, self.id, self.state, self.history, time.time(), here)

    def _listing(self, state: State, entry: Entry) -> Listing | None:
        is_ordinary_move = entry.kind == "move" and entry.status == "playing"
        if is_ordinary_move and not (chores_of(self.state) or chores_of(state)):
            return None
        return listing_of(state, entry.at)

    async def _catch_up(self) -> bool:
        journal = self._house.store.journal
        head = await journal.head(self.id)
        if head == self.state.seq:
            return False
        rows = await journal.changes(self.id, after=self.state.seq)
        if not rows:
            raise self.vanish()
        entries = [read_entry(row) for row in rows]
        self._advance(State.caught_up(self.state, rows, entries), entries)
        self._observer.room_changed(self, None)
        return True

    def _advance(self, state: State, entries: Sequence[Entry]) -> None:
        news = News()
        for seq, entry in enumerate(entries, self.state.seq + 1):
            self.history.add(seq, entry, news)
        old = self.views
        self.state, self.views = state, Views(self._house, self.id, state, old)
        if self.audience.viewers:
            self.audience.publish(old, self.views, news)
            if state.table is not old.state.table or self.audience.presence.absent:
                self._take_attendance()

    def _take_attendance(self) -> None:
        if self.audience.count(self.state.table):
            self._observer.attendance_changed(self)
        self.tell_presence()
