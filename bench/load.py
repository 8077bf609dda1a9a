"""Plays tables against a server, and measures what that takes."""

import asyncio
import os
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import TypeVar

import uvloop

from bench.games import SEATS, Script
from bench.hosts import Host
from bench.tables import Table, TroyesTable
from bench.websocket import ANDROID

_SETTLING = 0.2
_WARM_UP_ROOMS = 8
_JOINING_AT_ONCE = 50

T = TypeVar("T", bound=Table)


@dataclass(frozen=True)
class Run:
    moves: int
    seconds: float
    cpu_ms: float
    """For one move, of the server and its Postgres."""
    p99_ms: float
    slowest_ms: float
    wire_bytes: float
    """To one viewer, for one move."""
    text_bytes: float


def play_games(
    host: Host,
    scripts: Sequence[Script],
    rate: float | None = None,
    previews: bool = False,
    browser: str = ANDROID,
) -> Run:
    """Whole games, each in a new room."""

    async def run(tables: list[Table]) -> Run:
        async with seated(tables):
            return await play(host, tables, rate=rate, previews=previews)

    tables = [host.new_table(script) for script in scripts]
    for table in tables:
        if isinstance(table, TroyesTable):
            table.wants_advice, table.browser = previews, browser
    return uvloop.run(run(tables))


def warm_up(host: Host, scripts: Sequence[Script]) -> None:
    """Lets connections open, statements be prepared and the peer's JavaScript be compiled."""
    play_games(host, scripts[-_WARM_UP_ROOMS:])


@asynccontextmanager
async def seated(tables: Sequence[Table]) -> AsyncIterator[None]:
    try:
        for first in range(0, len(tables), _JOINING_AT_ONCE):
            await asyncio.gather(*(t.open() for t in tables[first : first + _JOINING_AT_ONCE]))
        await asyncio.sleep(_SETTLING)  # news of who has joined is still on its way
        yield
    finally:
        for table in tables:
            table.close()
        await asyncio.sleep(0)


async def play(
    host: Host,
    tables: Sequence[T],
    until: Callable[[T], int] = lambda table: len(table.script.steps),
    rate: float | None = None,
    previews: bool = False,
) -> Run:
    """Each table plays `until` that many of its moves are made: at once, or at a `rate` in all."""
    counts = [until(table) - table.played for table in tables]
    duration = sum(counts) / rate if rate else 0
    sockets = [socket for table in tables for socket in table.sockets.values()]
    for socket in sockets:
        socket.wire_bytes = socket.text_bytes = 0
    os.sync()  # or the disk would still be busy with the run before, and this one's commits wait
    rng, latencies = Random(0), list[float]()
    cpu_before, began = host.cpu_seconds(), perf_counter()

    async def play_table(table: Table, count: int, phase: float) -> None:
        for number in range(count):
            # Every table spans the whole run, and its pauses vary by half of their length.
            pause = duration / count
            due = began + (number + phase + rng.uniform(0, 0.5)) * pause
            if previews and isinstance(table, TroyesTable):
                drafts = table.step.drafts
                for index, draft in enumerate(drafts):
                    await _sleep_until(due - pause / 2 * (1 - index / len(drafts)))
                    await table.preview(draft)
            await _sleep_until(due)
            sent = perf_counter()
            await table.move()
            latencies.append(perf_counter() - sent)

    await asyncio.gather(*map(play_table, tables, counts, [rng.random() for _ in tables]))
    seconds, moves = perf_counter() - began, len(latencies)
    await asyncio.sleep(_SETTLING)  # the peer saves after it has told its clients
    latencies.sort()
    return Run(
        moves=moves,
        seconds=seconds,
        cpu_ms=(host.cpu_seconds() - cpu_before) / moves * 1000,
        p99_ms=latencies[int(0.99 * moves)] * 1000,
        slowest_ms=latencies[-1] * 1000,
        wire_bytes=sum(socket.wire_bytes for socket in sockets) / moves / SEATS,
        text_bytes=sum(socket.text_bytes for socket in sockets) / moves / SEATS,
    )


async def _sleep_until(due: float) -> None:
    if (delay := due - perf_counter()) > 0:
        await asyncio.sleep(delay)
