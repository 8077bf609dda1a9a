"""What follows from a game's end: a league's next round.

The server that ends a game does this at once. Every server also looks now and then, in case that
one died first.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from app.leagues.leagues import Leagues
from app.refusals import Refusal
from app.rooms import Entry, RoomRegistry
from app.store import Unavailable
from app.workers import repeat

_POLLS_BETWEEN_LOOKS = 5
_LEAGUES_PER_LOOK = 100
_DAY = 24 * 60 * 60


@asynccontextmanager
async def following_results(registry: RoomRegistry) -> AsyncIterator[None]:
    game_ended, interval = asyncio.Event(), registry.services.settings.poll_interval

    def note(entry: Entry) -> None:
        if entry.status == "finished":
            game_ended.set()

    async def follow_results() -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(game_ended.wait(), _POLLS_BETWEEN_LOOKS * interval)
        game_ended.clear()
        await _take_in_results(registry)

    registry.on_stored.append(note)
    # The pause lets many endings share one look.
    task = asyncio.create_task(repeat(follow_results, interval / 4, Unavailable))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _take_in_results(registry: RoomRegistry) -> None:
    services, store = registry.services, registry.services.store
    for league in await store.leagues.behind(_LEAGUES_PER_LOOK):
        with suppress(Refusal):
            await Leagues(registry).read(league)
    lifetime = services.settings.lobby_expiry_days * _DAY
    await store.leagues.expire_unstarted(services.clock.settled_time() - max(lifetime, 60 * _DAY))
