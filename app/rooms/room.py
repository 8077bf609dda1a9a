"""A room in one server's memory. It is only a cache: the journal decides what happened."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol

from app.refusals import Refusal, no_such_room
from app.rooms.commands import types
from app.rooms.commands.dispatch import dispatch
from app.rooms.model.due_jobs import due_jobs, listing_of
from app.rooms.model.entries import Entry, read_entry
from app.rooms.model.history import History, News
from app.rooms.model.state import Change, State
from app.rooms.services import CommandContext, Services
from app.rooms.sync.broadcast import Broadcast
from app.rooms.sync.messages import Snapshot
from app.rooms.sync.viewer import Viewer, as_text
from app.rooms.sync.views import Views
from app.store import Listing, Row

Verdict = Change | int | None
"""A change to store; or, with nothing to store, the `seq` to answer (None for the present one)."""
Decision = Callable[[CommandContext], Verdict | Awaitable[Verdict]]


class Observer(Protocol):
    def room_changed(self, room: "Room", entry: Entry | None) -> None:
        """`entry` is what this server stored, or None if the room caught up with others."""

    def attendance_changed(self, room: "Room") -> None: ...


class Room:
    def __init__(
        self, services: Services, room_id: str, rows: Sequence[Row], observer: Observer
    ) -> None:
        self.id = room_id
        self.history = History()
        self.broadcast = Broadcast()
        self.is_deleted = False
        self.visitors = 0
        self.client_address = ""
        """Whose share of the bots' time this room uses: the last address to send a command."""
        self.last_visit = time.monotonic()
        self._services = services
        self._observer = observer
        self._lock = asyncio.Lock()
        entries = [read_entry(row) for row in rows]
        self.state = State.caught_up(None, rows, entries)
        self.views = Views(services, room_id, self.state, None)
        for row, entry in zip(rows, entries, strict=True):
            self.history.add(row.seq, entry, News())

    async def submit(
        self, token_hash: str | None, command_id: str, seen_seq: int, command: types.Command
    ) -> int:
        """Judges and stores a command. Returns its `seq` once it is committed."""
        return await self.change(
            lambda context: dispatch(context, token_hash, command_id, seen_seq, command)
        )

    async def change(self, decide: Decision) -> int:
        """Stores what `decide` makes of the room, asking again whenever it proves to be behind."""
        async with self._lock:
            while True:
                context = self._context()
                try:
                    verdict = decide(context)
                    if isinstance(verdict, Awaitable):
                        verdict = await verdict
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if not isinstance(verdict, Change):
                    return verdict or self.state.seq
                state, entry, row = self.state.changed(verdict, context.now)
                if await self._services.store.writer.append(
                    self.id, row, self._listing(state, entry)
                ):
                    self._advance(state, [entry])
                    self._observer.room_changed(self, entry)
                    return state.seq
                if not await self._catch_up():
                    raise self.vanish()

    async def refresh(self) -> None:
        """A cache cannot know that it is behind, so whoever reads a room calls this first."""
        if await self._services.store.journal.head(self.id) != self.state.seq:
            async with self._lock:
                await self._catch_up()

    def admit(self, viewer: Viewer, log_from: int | None = None) -> None:
        viewer.seat = self.state.table.seat_held_by(viewer.token_hash)
        self.broadcast.viewers.add(viewer)
        self._take_attendance()
        self.send_snapshot(viewer, log_from)

    def dismiss(self, viewer: Viewer) -> None:
        self.broadcast.viewers.discard(viewer)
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
            release=self._services.release,
            now=round(time.time(), 3),
        )
        viewer.is_behind = False
        viewer.send(as_text(snapshot))
        viewer.send(as_text(self.broadcast.presence))

    def tell_presence(self) -> None:
        self.broadcast.tell_presence(self.state, time.time(), self._services.settings.absent_after)

    def vanish(self) -> Refusal:
        """The room is no longer in the database. Its viewers' sockets wake up to that."""
        self.is_deleted = True
        for viewer in self.broadcast.viewers:
            viewer.fall_behind()
        return no_such_room()

    def _context(self) -> CommandContext:
        services, here = self._services, self.broadcast.here
        return CommandContext(services, self.id, self.state, self.history, time.time(), here)

    def _listing(self, state: State, entry: Entry) -> Listing | None:
        is_ordinary_move = entry.kind == "move" and entry.status == "playing"
        if is_ordinary_move and not (due_jobs(self.state) or due_jobs(state)):
            return None
        return listing_of(state, entry.at)

    async def _catch_up(self) -> bool:
        journal = self._services.store.journal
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
        self.state, self.views = state, Views(self._services, self.id, state, old)
        if self.broadcast.viewers:
            self.broadcast.publish(old, self.views, news)
            if state.table is not old.state.table or self.broadcast.presence.absent:
                self._take_attendance()

    def _take_attendance(self) -> None:
        if self.broadcast.count(self.state.table):
            self._observer.attendance_changed(self)
        self.tell_presence()
