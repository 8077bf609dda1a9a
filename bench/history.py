"""What a page of history costs in a small database and in a large one.

`python -m bench.history [DATABASE_URL]` fills an empty database, by default a temporary one.
"""

import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial

from app.players.history import PAGE, games_of, record_of
from app.rooms.model.tokens import TokenFactory
from app.store import Store
from app.store.tables import results
from app.web.startup import open_migrated

SMALL, LARGE = 100, 100_000
_REPEATS = 200
_id_of = TokenFactory(b"bench").room_id


async def _fill(store: Store, numbers: range) -> None:
    """One player is in every game, and another in the first hundred only."""
    for start in range(numbers.start, numbers.stop, 2000):
        rows = [
            {
                "room": _id_of(number),
                "seat": seat,
                "player": player,
                "name": "Someone",
                "colour": "blue",
                "score": 30,
                "place": 1,
                "won": True,
                "ended_at": 1.7e9 + number,
            }
            for number in range(start, min(start + 2000, numbers.stop))
            for seat, player in enumerate(
                ("keen", "casual" if number < SMALL else f"{number % 999}")
            )
        ]
        async with store.database.transaction() as connection:
            await connection.execute(results.insert(), rows)


async def _median_ms(ask: Callable[[], Awaitable[object]]) -> float:
    times = []
    for _ in range(_REPEATS):
        began = time.perf_counter()
        await ask()
        times.append(time.perf_counter() - began)
    return 1000 * statistics.median(times)


async def _measure(url: str) -> None:
    async with open_migrated(url) as database:
        store = Store(database)
        if await store.directory.listed():
            sys.exit("This database has rooms. Give an empty one.")
        far_back = f"{1.7e9 + SMALL / 2}-{_id_of(0)}"
        asks: dict[str, Callable[[], Awaitable[object]]] = {
            "first page, of a player in every game": partial(games_of, store, "keen", None, PAGE),
            "one of their last pages": partial(games_of, store, "keen", far_back, PAGE),
            f"record, of a player in {SMALL} games": partial(record_of, store, "casual"),
        }
        await _fill(store, range(SMALL))
        small = {name: await _median_ms(ask) for name, ask in asks.items()}
        await _fill(store, range(SMALL, LARGE))
        for name, ask in asks.items():
            large = await _median_ms(ask)
            print(f"{name}: {small[name]:.2f} ms, then {large:.2f} ms: {large / small[name]:.2f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(_measure(sys.argv[1] if sys.argv[1:] else f"sqlite:///{folder}/troyes.db"))
