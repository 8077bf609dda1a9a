"""What follows from a game's end: ratings, and a league's next round.

The server that ends a game does this at once. Every server also looks now and then, in case that
one died first.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import structlog

from app.leagues.leagues import Leagues
from app.players.ratings import MODEL
from app.refusals import Refusal
from app.rooms import Entry, RoomRegistry
from app.store import Unavailable

_POLLS_BETWEEN_LOOKS = 5
_LEAGUES_PER_LOOK = 100
_DAY = 24 * 60 * 60

log = structlog.get_logger()


@asynccontextmanager
async def following_results(registry: RoomRegistry) -> AsyncIterator[None]:
    game_ended = asyncio.Event()

    def note(entry: Entry) -> None:
        if entry.status == "finished":
            game_ended.set()

    async def follow() -> None:
        interval = registry.services.settings.poll_interval
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(game_ended.wait(), _POLLS_BETWEEN_LOOKS * interval)
            game_ended.clear()
            try:
                await _take_in_results(registry)
            except Unavailable:
                pass
            except Exception:
                log.exception("background_job_failed", job="take_in_results")
            await asyncio.sleep(interval / 4)  # lets many endings share one look

    registry.on_stored.append(note)
    task = asyncio.create_task(follow())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _take_in_results(registry: RoomRegistry) -> None:
    services, store = registry.services, registry.services.store
    await store.ratings.count_new_results(MODEL)
    for league in await store.leagues.behind(_LEAGUES_PER_LOOK):
        with suppress(Refusal):
            await Leagues(registry).read(league)
    lifetime = services.settings.lobby_expiry_days * _DAY
    await store.leagues.expire_unstarted(services.clock.settled_time() - max(lifetime, 60 * _DAY))
