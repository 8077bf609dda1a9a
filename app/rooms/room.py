"""A room in one server's memory. It is only a cache: the journal decides what happened."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Protocol

from app.refusals import Refusal, no_such_room
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.dispatch import dispatch
from app.rooms.commands.requests import ComeBack, Request
from app.rooms.model.absence import Absence
from app.rooms.model.caller import Caller
from app.rooms.model.entries import Entry, read_entry
from app.rooms.model.history import History, News
from app.rooms.model.listing import listing_after
from app.rooms.model.notifications import Notification
from app.rooms.model.pace import patience
from app.rooms.model.state import Change, State
from app.rooms.services import Services
from app.rooms.sync.broadcast import Broadcast
from app.rooms.sync.holdings import holding_of
from app.rooms.sync.messages import Attention, Held, Snapshot
from app.rooms.sync.presence import RoomPresence
from app.rooms.sync.viewer import Viewer, as_text
from app.rooms.sync.views import Views
from app.store import Row

Decision = Callable[[CommandContext], Awaitable[Change | None]]
"""Gives the change to store, or None if there is none."""

_JUST_TOUCHED = 10
_SIGNS_OF_LIFE = frozenset({types.Chat, types.TakeBack, types.StillHere, types.VoteAbandon})
"""Besides moves, whose time the journal has. They matter for someone with no page open."""


class Observer(Protocol):
    def room_changed(self, room: "Room", entry: Entry | None) -> None:
        """`entry` is what this server stored, or None if the room caught up with others."""

    def attendance_changed(self, room: "Room") -> None: ...

    def notify(self, room: "Room", seat: int, notification: Notification) -> None: ...


class Room:
    def __init__(
        self, services: Services, room_id: str, rows: Sequence[Row], observer: Observer
    ) -> None:
        self.id = room_id
        self.history = History()
        self.presence = RoomPresence(services)
        self.broadcast = Broadcast(self.presence)
        self.is_deleted = False
        self.users = 0
        self.client_address = ""
        """Whose share of the workers' time this room uses: the last address to send a command."""
        self.last_used = time.monotonic()
        self._services = services
        self._observer = observer
        self._lock = asyncio.Lock()
        entries = [read_entry(row) for row in rows]
        self.state = State.caught_up(None, rows, entries)
        self.views = Views(services, room_id, self.state, None)
        for row, entry in zip(rows, entries, strict=True):
            self.history.add(row.seq, entry, News())

    async def submit(self, request: Request) -> int:
        """Runs a command, and returns its `seq` once it is committed. A retry gets the same."""
        self.client_address = request.client_address or self.client_address
        receipt = request.receipt()
        await self.change(partial(dispatch, request, receipt))
        if type(request.command) in _SIGNS_OF_LIFE and self.state.turn is not None:
            self._note_sign_of(request.caller)
        return (receipt and self.history.accepted_at(receipt)) or self.state.seq

    async def change(self, decide: Decision) -> bool:
        """Stores what `decide` gives, asking again whenever the room proves to be behind.

        True if this call stored a change. Commands go through `submit`; timed jobs call this.
        """
        async with self._lock:
            while True:
                context = self._context()
                try:
                    change = await decide(context)
                except Refusal:
                    if await self._catch_up():
                        continue
                    raise
                if change is None:
                    return False
                state, entry, row = self.state.changed(change, context.now)
                writer = self._services.store.writer
                if await writer.append(self.id, row, listing_after(self.state, state, entry)):
                    self._advance(state, [entry])
                    self._observer.room_changed(self, entry)
                    for seat, notification in change.notifications:
                        self._observer.notify(self, seat, notification)
                    return True
                if not await self._catch_up():
                    raise self.mark_deleted()

    async def refresh(self) -> None:
        """A cache cannot know that it is behind, so whoever reads a room calls this first."""
        if await self._services.store.journal.head(self.id) != self.state.seq:
            async with self._lock:
                await self._catch_up()

    def admit(self, viewer: Viewer, log_from: int | None = None, seat: int | None = None) -> None:
        self.broadcast.add(viewer, self.state.table, seat)
        self.take_attendance()
        self.send_snapshot(viewer, log_from)

    async def note_attention(self, viewer: Viewer, attention: Attention | None) -> None:
        """Before a viewer is admitted, and with each later report of its page."""
        if attention is not None:
            self.presence.note_attention(viewer, attention.visible, attention.idle)
        if viewer in self.broadcast.viewers:
            self.take_attendance()
        # A forgotten tab that connects again by itself brings nobody back.
        if attention is None or (attention.visible and attention.idle < _JUST_TOUCHED):
            for caller in viewer.callers:
                if holding_of(self.state.table, caller).seat is not None:
                    await self.submit(Request(ComeBack(), caller))

    def dismiss(self, viewer: Viewer) -> None:
        self.broadcast.remove(viewer)
        self.take_attendance()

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
            now=round(self._services.clock.now(), 3),
        )
        viewer.is_behind = False
        if viewer.wants_holdings:
            viewer.send(as_text(Held(viewer.holdings)))
        viewer.send(as_text(snapshot))
        viewer.send(as_text(self.broadcast.last_presence))

    def take_attendance(self, exact: bool = False) -> None:
        if self.presence.recount():
            self._observer.attendance_changed(self)
        self.broadcast.tell_presence(self.presence.message(self.absence()), exact)

    def absence(self) -> Absence:
        """As far as this server knows, which may be a poll behind the others."""
        services, presence = self._services, self.presence
        waits = patience(self.state.table.options, services.settings)
        now = services.clock.now()
        return Absence(self.state, presence.looking, presence.signs, now, services.downtime, waits)

    def mark_deleted(self) -> Refusal:
        """The room is no longer in the database. Wakes its sockets, which then close."""
        self.is_deleted = True
        for viewer in self.broadcast.viewers:
            viewer.fall_behind()
        return no_such_room()

    def _context(self) -> CommandContext:
        services, now = self._services, self._services.clock.now()
        if now >= self.presence.holds_until:
            self.take_attendance()
        return CommandContext(
            services,
            self.id,
            self.state,
            self.history,
            now,
            self.presence.here,
            self.client_address,
            self.presence.signs,
        )

    async def _catch_up(self) -> bool:
        journal = self._services.store.journal
        head = await journal.head(self.id)
        if head == self.state.seq:
            return False
        rows = await journal.changes(self.id, after=self.state.seq)
        if not rows:
            raise self.mark_deleted()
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
            if state.table is not old.state.table or self._presence_follows_turn():
                self.take_attendance()

    def _presence_follows_turn(self) -> bool:
        """False for the usual move, between people who are looking."""
        last, turn = self.broadcast.last_presence, self.state.turn
        if last.away_at is not None or last.may_nudge or self.state.open_nudge:
            return True
        if turn is None or not (member := self.state.table.members[turn]).plays_in_person:
            return False
        return member.id not in self.presence.looking

    def _note_sign_of(self, caller: Caller) -> None:
        if (seat := holding_of(self.state.table, caller).seat) is not None:
            self.presence.note_sign([self.state.table.members[seat].id], self._services.clock.now())
            self.take_attendance()
