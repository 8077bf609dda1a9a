"""Thousands of sockets on one process: they play, lose their server, come back and play on."""

import asyncio
import resource
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from time import perf_counter

import uvloop

from bench.figures import Figure
from bench.games import SEATS
from bench.hosts import Troyes, run_troyes
from bench.load import Run, play, seated
from bench.scale import Scale
from bench.tables import TroyesTable
from bench.usage import peak_megabytes

# As in frontend/net/socket.js, in seconds.
_FIRST_RETRY, _LONGEST_RETRY, _FIRST_MESSAGE_WITHIN = 0.4, 10, 10
_GIVE_UP_AFTER = 180
_THINKING_TIME = 5
"""Every table moves once in this many seconds, which is brisker than people are."""


@dataclass
class _Restart:
    seconds: float
    lost_moves: int
    errors: int
    megabytes: float
    play: Run


def measure(scale: Scale) -> Iterator[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    if most_files < scale.sockets + 100:
        raise RuntimeError(f"{scale.sockets} sockets need a higher limit than `ulimit -Hn` gives.")
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with run_troyes() as host:
        restarts = uvloop.run(_run(host, scale))
    rate = scale.sockets / SEATS / _THINKING_TIME
    memory = [restart.megabytes for restart in restarts]
    yield Figure(f"Peak memory with {scale.sockets:,} sockets", "MB", memory, most=700)
    delays = [restart.play.p99_ms for restart in restarts]
    yield Figure(f"p99 of their moves, at {rate:g} a second", "ms", delays)
    yield Figure("CPU for one of those moves", "ms", [each.play.cpu_ms for each in restarts])
    times = [restart.seconds for restart in restarts]
    yield Figure("From `kill -9` until all are back", "s", times)
    faults = sum(restart.errors + restart.lost_moves for restart in restarts)
    yield Figure("Errors and lost moves, in all restarts", "", [faults], most=0)


async def _run(host: Troyes, scale: Scale) -> list[_Restart]:
    tables = await _tables_in_mid_game(host, scale)
    async with seated(tables):
        await _move_once(host, tables, paced=False)
        return [await _restart(host, tables) for _ in range(scale.repeats)]


async def _tables_in_mid_game(host: Troyes, scale: Scale) -> list[TroyesTable]:
    """Their games stand at every stage, evenly, and have moves left for each restart."""
    originals = list(map(host.new_table, scale.scripts))

    def depth(table: TroyesTable) -> int:
        share = (originals.index(table) + 1) / len(originals)
        return int(share * (len(table.script.steps) - scale.repeats - 2))

    async with seated(originals):
        await play(host, originals, depth)
    ids = host.copy_rooms([table.room.id for table in originals], scale.sockets // SEATS)
    host.sql("VACUUM ANALYZE")
    host.sql("CHECKPOINT")
    rooms = [replace(table.room, played=table.played) for table in originals]
    return [host.table_at(replace(rooms[n % len(rooms)], id=id)) for n, id in enumerate(ids)]


async def _restart(host: Troyes, tables: list[TroyesTable]) -> _Restart:
    acknowledged = [max(table.seqs) for table in tables]
    rng, began = Random(0), perf_counter()
    async with asyncio.timeout(_GIVE_UP_AFTER):
        await asyncio.gather(
            asyncio.to_thread(host.server.restart),
            *(_come_back(table, seat, rng) for table in tables for seat in range(SEATS)),
        )
    seconds = perf_counter() - began
    lost = sum(seq - min(table.seqs) for seq, table in zip(acknowledged, tables, strict=True))
    run = await _move_once(host, tables, paced=True)
    errors = sum(len(table.errors) for table in tables)
    for table in tables:
        table.errors.clear()
    return _Restart(seconds, lost, errors, peak_megabytes(host.server.process.pid), run)


async def _come_back(table: TroyesTable, seat: int, rng: Random) -> None:
    await table.sockets[seat].closed.wait()
    longest = _FIRST_RETRY
    while True:
        await asyncio.sleep(longest * rng.uniform(0.25, 1))
        try:
            async with asyncio.timeout(_FIRST_MESSAGE_WITHIN):
                return await table.join(seat)
        except OSError:  # a refusal or the time-out
            table.sockets[seat].close()
            longest = min(2 * longest, _LONGEST_RETRY)


async def _move_once(host: Troyes, tables: list[TroyesTable], paced: bool) -> Run:
    rate = len(tables) / _THINKING_TIME if paced else None
    return await play(host, tables, lambda table: table.played + 1, rate)
