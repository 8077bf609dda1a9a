"""What a server does for all players: sign-outs, ratings, erasing the deleted, and expiry."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

import structlog

from app.players.personal_data import erase_from_rooms
from app.players.ratings import MODEL
from app.rooms import RoomRegistry
from app.store import Unavailable
from app.workers import TaskSet, attempt, repeat

_DAY = 24 * 3600
_SIGN_OUTS_KEPT = 400 * _DAY  # as long as a cookie lasts
_CLOCKS_DIFFER_BY = 120
_BETWEEN_ERASURES = 60
_WAIT_FOR_ERASURE = 5
_BETWEEN_EXPIRIES = 3600
_PLAYERS_PER_EXPIRY = 200

log = structlog.get_logger()


class PlayerJobs:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        self._store = registry.services.store
        self._clock = registry.services.clock
        self._settings = registry.services.settings
        self._tasks = TaskSet()
        self._sockets: dict[str, list[Callable[[], None]]] = {}
        self._sign_outs_read_at = self._clock.now()
        self._expires_at = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator["PlayerJobs"]:
        for job in (self.follow_sign_outs, self.count_ratings, self.erase_deleted, self.expire):
            self._tasks.start(repeat(job, self._settings.poll_interval, Unavailable))
        try:
            yield self
        finally:
            await self._tasks.cancel()

    @contextmanager
    def until_signed_out(self, device: str, close: Callable[[], None]) -> Iterator[None]:
        """Meanwhile, `close` is called if the device is signed out through any server."""
        self._sockets.setdefault(device, []).append(close)
        try:
            yield
        finally:
            self._sockets[device].remove(close)
            if not self._sockets[device]:
                del self._sockets[device]

    async def sign_out(self, player: str, device: str) -> None:
        await self._store.devices.sign_out(player, device, self._clock.now())
        await self.follow_sign_outs()

    async def delete(self, player: str) -> None:
        """It returns after a few seconds even if many rooms have yet to be erased."""
        now = self._clock.now()
        gone = await self._store.personal_data.begin_deletion(player, now, now + _BETWEEN_ERASURES)
        await self.follow_sign_outs()

        async def erase() -> None:
            for each in gone:
                await erase_from_rooms(self._registry, each)

        erasure = self._tasks.start(attempt(erase, Unavailable))
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(erasure), _WAIT_FOR_ERASURE)

    async def follow_sign_outs(self) -> None:
        now, since = self._clock.now(), self._sign_outs_read_at - _CLOCKS_DIFFER_BY
        if self._sockets:
            for device in await self._store.devices.signed_out_since(since):
                for close in list(self._sockets.get(device, ())):
                    close()
        self._sign_outs_read_at = now

    async def count_ratings(self) -> None:
        await self._store.ratings.count_new_results(MODEL)

    async def erase_deleted(self) -> None:
        now = self._clock.now()
        for player in await self._store.personal_data.due_deletions(now, now + _BETWEEN_ERASURES):
            await erase_from_rooms(self._registry, player)

    async def expire(self) -> None:
        now, store = self._clock.settled_time(), self._store
        if now < self._expires_at:
            return
        unseen_since = now - self._settings.player_expiry_days * _DAY
        expired = await store.players.never_seated(unseen_since, _PLAYERS_PER_EXPIRY)
        for player in expired:
            await store.personal_data.delete(player)
        if expired:
            log.info("players_expired", count=len(expired))
        await store.devices.expire(now, now - _SIGN_OUTS_KEPT)
        await store.invitations.expire(now - self._settings.lobby_expiry_days * _DAY)
        if len(expired) < _PLAYERS_PER_EXPIRY:
            self._expires_at = now + _BETWEEN_EXPIRIES
