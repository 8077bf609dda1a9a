"""What a server does in the background, to stay in step with the database and with its peers."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress

import structlog

from app.clock import Clock, SteadyClock
from app.refusals import Refusal
from app.rooms.cluster.expiry import expire_rooms
from app.rooms.cluster.heartbeat import beat
from app.rooms.jobs.push import PushSender, new_signing_key
from app.rooms.model.card_sets import LoadedCardSet
from app.rooms.model.tokens import TokenFactory
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room
from app.rooms.services import Services
from app.settings import Settings
from app.store import NOBODY, Store, Unavailable
from app.workers import TaskSet, WorkerPool, repeat

_RETRIES_AT_START = 20
_WAKES_PER_POLL = 200
_POLLS_BETWEEN_WAKES = 10
_PACKS_PER_POLL = 20
_ROOMS_PER_YIELD = 50
_REPORT_DELAY = 0.1  # lets a wave of connections share one write

log = structlog.get_logger()


@asynccontextmanager
async def open_registry(
    store: Store,
    settings: Settings,
    default_card_set: LoadedCardSet,
    release: str,
    clock: Clock | None = None,
) -> AsyncIterator[RoomRegistry]:
    """This server's rooms, with their background jobs running."""
    workers, clock = WorkerPool(settings.bot_workers), clock or SteadyClock()

    async def join_cluster() -> RoomRegistry:
        tokens = TokenFactory(await store.cluster.shared_key("mint", secrets.token_bytes(32)))
        signing_key = await store.cluster.shared_key("push", new_signing_key())
        services = Services(store, settings, clock, workers, tokens, default_card_set, release)
        if (last_seen := await store.cluster.last_seen()) is not None:
            clock.resume(last_seen)
        await beat(services)
        return RoomRegistry(services, PushSender(signing_key, settings, clock))

    registry = await _with_retries(join_cluster)
    background = BackgroundJobs(registry)
    try:
        yield registry
    finally:
        await background.stop()
        await registry.scheduler.close()
        await registry.notifications.close()
        await workers.close()
        with suppress(Unavailable):
            signs = {room.id: room.presence.unstored for room in registry.rooms.values()}
            await store.cluster.leave(clock.now() - registry.services.downtime, signs)


async def _with_retries(join: Callable[[], Awaitable[RoomRegistry]]) -> RoomRegistry:
    """The database answered a moment ago, at the migration, so its trouble is likely to pass."""
    for _ in range(_RETRIES_AT_START):
        try:
            return await join()
        except Unavailable as failure:
            log.warning("waiting_for_database", cause=str(failure))
            await asyncio.sleep(1)
    return await join()


class BackgroundJobs:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        self._store = registry.services.store
        self._clock = registry.services.clock
        self._settings = registry.services.settings
        self._notified: dict[str, set[str]] = {"journal": set(), "presence": set()}
        self._has_notifications = asyncio.Event()
        self._store.notifier.on_notification = self._note
        polled = (
            self._beat,
            self._check_cache,
            self._wake_rooms,
            self._pack_finished_games,
            self._expire,
        )
        interval = self._settings.poll_interval
        self._tasks = TaskSet()
        for job, pause in (
            *((job, interval) for job in polled),
            (self._follow_notifications, 0),
            (self._report_attendance, _REPORT_DELAY),
        ):
            self._tasks.start(repeat(job, pause, Unavailable, pause_after_failure=interval))

    async def stop(self) -> None:
        await self._tasks.cancel()

    def _watched(self) -> list[Room]:
        return [room for room in self._registry.rooms.values() if room.broadcast.viewers]

    async def _beat(self) -> None:
        services = self._registry.services
        await beat(services)
        if services.was_forgotten:
            services.was_forgotten = False
            for room in self._watched():
                self._registry.attendance_changed(room)

    async def _check_cache(self) -> None:
        """Makes up for lost notifications, and for writes whose outcome was unknown."""
        self._registry.evict_idle_rooms()
        watched = self._watched()
        heads = await self._store.journal.heads([room.id for room in watched])
        await _refresh(room for room in watched if not 0 < heads.get(room.id, 0) <= room.state.seq)
        await self._read_presence(list(self._registry.rooms.values()), exact=True)

    def _note(self, topic: str, room_ids: list[str]) -> None:
        if topic in self._notified:
            self._notified[topic].update(room for room in room_ids if room in self._registry.rooms)
            self._has_notifications.set()

    async def _follow_notifications(self) -> None:
        await self._has_notifications.wait()
        self._has_notifications.clear()
        await _refresh(room for room in self._take_notified("journal") if room.users)
        rooms = self._take_notified("presence")
        signs = await self._store.cluster.signs([room.id for room in rooms])
        for room in rooms:
            room.presence.learn(signs[room.id])
        await self._read_presence(rooms)

    def _take_notified(self, topic: str) -> list[Room]:
        room_ids, self._notified[topic] = self._notified[topic], set()
        return [room for room_id in room_ids if (room := self._registry.rooms.get(room_id))]

    async def _report_attendance(self) -> None:
        registry = self._registry
        await registry.has_unreported.wait()
        registry.has_unreported.clear()
        room_ids, registry.unreported = list(registry.unreported), set()
        rooms = [registry.rooms[room_id] for room_id in room_ids if room_id in registry.rooms]
        attendance = dict.fromkeys(room_ids, NOBODY) | {r.id: r.presence.here for r in rooms}
        signs = {room.id: dict(room.presence.unstored) for room in rooms}
        try:
            await self._store.cluster.report(attendance, signs)
        except Unavailable:
            registry.unreported.update(room_ids)
            registry.has_unreported.set()
            raise
        for room in rooms:
            room.presence.mark_stored(signs[room.id])
        await self._store.notifier.send("presence", room_ids)
        await self._read_presence(rooms)

    async def _read_presence(self, rooms: list[Room], exact: bool = False) -> None:
        found = {}
        if self._store.notifier.has_peers:
            found = await self._store.cluster.elsewhere(
                [room.id for room in rooms], self._clock.now()
            )
        for number, room in enumerate(rooms, 1):
            if number % _ROOMS_PER_YIELD == 0:
                await asyncio.sleep(0)  # so that moves do not wait behind thousands of rooms
            room.presence.set_elsewhere(found.get(room.id, NOBODY))
            room.take_attendance(exact)
            if self._registry.rooms.get(room.id) is room:
                self._registry.scheduler.plan(room)

    async def _wake_rooms(self) -> None:
        """Loads the rooms whose jobs no server has run, and hands them to the scheduler."""
        now, interval = self._clock.now(), self._settings.poll_interval
        retry_at = now + _POLLS_BETWEEN_WAKES * interval
        for room_id in await self._store.directory.take_due(
            now - interval, retry_at, _WAKES_PER_POLL
        ):
            with suppress(Refusal):
                async with self._registry.visit(room_id) as room:
                    self._registry.scheduler.plan(room)

    async def _pack_finished_games(self) -> None:
        finished_before = self._clock.now() - self._settings.pack_after
        for room_id in await self._store.directory.unpacked(finished_before, _PACKS_PER_POLL):
            await self._store.journal.pack(room_id, self._clock.now())

    async def _expire(self) -> None:
        for room_id in await expire_rooms(self._store, self._settings, self._clock.settled_time()):
            if room := self._registry.rooms.get(room_id):
                room.mark_deleted()


async def _refresh(rooms: Iterable[Room]) -> None:
    async def refresh(room: Room) -> None:
        with suppress(Refusal, Unavailable):
            await room.refresh()

    await asyncio.gather(*map(refresh, rooms))
