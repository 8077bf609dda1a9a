"""The rooms that this server has in memory."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from app.refusals import Code, Refusal, no_such_room
from app.rooms.jobs.notifications import Notifications
from app.rooms.jobs.push import PushSender
from app.rooms.jobs.scheduler import Scheduler
from app.rooms.model.entries import Entry
from app.rooms.model.notifications import Notification
from app.rooms.model.tokens import is_room_id
from app.rooms.room import Decision, Room
from app.rooms.services import Services

_LOADS_AT_ONCE = 4
"""After a restart the rest queue here, and not for a connection, where they would time out."""


class RoomRegistry:
    def __init__(self, services: Services, push_sender: PushSender) -> None:
        self.services = services
        services.change_room = self.change
        self.push_sender = push_sender
        self.notifications = Notifications(services, push_sender)
        self.scheduler = Scheduler(services, self.notifications)
        self.rooms: dict[str, Room] = {}
        self.on_stored: list[Callable[[Entry], None]] = []
        """Each is called with every entry that this server commits."""
        self.unreported: set[str] = set()
        """The rooms whose attendance here other servers have yet to learn."""
        self.has_unreported = asyncio.Event()
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._may_load = asyncio.Semaphore(_LOADS_AT_ONCE)

    @asynccontextmanager
    async def visit(self, room_id: str, fresh: bool = True) -> AsyncIterator[Room]:
        """A room, which stays in memory meanwhile. A command needs no `fresh` one."""
        room = self.rooms.get(room_id)
        if room is None or room.is_deleted:
            room = await self._load_once(room_id)
        room.users += 1
        try:
            if fresh:  # also after a load, during which a notification would have found no room
                await room.refresh()
            yield room
        finally:
            room.users -= 1
            room.last_used = time.monotonic()

    async def change(self, room_id: str, decide: Decision) -> None:
        """Does nothing to a room that is gone."""
        try:
            async with self.visit(room_id) as room:
                await room.change(decide)
        except Refusal as refusal:
            if refusal.code != Code.NOT_FOUND:
                raise

    def evict_idle_rooms(self) -> None:
        # At least one second, so that a room that was just loaded stays until its first use.
        visited_before = time.monotonic() - max(self.services.settings.room_cache_time, 1)
        for room in list(self.rooms.values()):
            is_idle = not room.users and (room.is_deleted or room.last_used < visited_before)
            if is_idle and self.scheduler.release(room):
                del self.rooms[room.id]

    def room_changed(self, room: Room, entry: Entry | None) -> None:
        if self.rooms.get(room.id) is room:
            self.scheduler.note_change(room, made_here=entry is not None)
        if entry is not None:
            for listener in self.on_stored:
                listener(entry)

    def notify(self, room: Room, seat: int, notification: Notification) -> None:
        self.notifications.send_to_seat(room, seat, notification)

    def attendance_changed(self, room: Room) -> None:
        self.unreported.add(room.id)
        self.has_unreported.set()
        self.scheduler.plan(room)

    async def _load_once(self, room_id: str) -> Room:
        if not is_room_id(room_id):
            raise no_such_room()
        if room_id not in self._loading:
            self._loading[room_id] = asyncio.create_task(self._load(room_id))
        return await asyncio.shield(self._loading[room_id])

    async def _load(self, room_id: str) -> Room:
        try:
            async with self._may_load:
                rows = await self.services.store.journal.changes(room_id)
                signs = await self.services.store.cluster.signs([room_id] if rows else [])
        finally:
            del self._loading[room_id]
        if not rows:
            raise no_such_room()
        if deleted := self.rooms.get(room_id):
            self.scheduler.release(deleted)
        room = self.rooms[room_id] = Room(self.services, room_id, rows, self)
        room.presence.learn(signs[room_id])
        self.scheduler.plan(room)
        return room
