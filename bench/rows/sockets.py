"""What `troyes serve` saves by keeping a socket's messages out of ASGI."""

import resource
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace

import uvloop

from bench.figures import Figure
from bench.games import SEATS
from bench.hosts import Troyes, run_troyes
from bench.load import play_games, seated, warm_up
from bench.scale import Scale
from bench.usage import resident_megabytes

_MOST_SOCKETS = 2000
_LEAN_ASGI = [
    "bench.lean_asgi:app",
    "--ws-per-message-deflate=false",
    "--no-proxy-headers",
    "--no-access-log",
    "--log-level=warning",
]


def measure(scale: Scale) -> Iterator[Figure]:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    cpu = defaultdict(list)
    with ExitStack() as stack:
        direct = stack.enter_context(run_troyes())
        asgi = stack.enter_context(run_troyes(uvicorn=_LEAN_ASGI))
        # Only once, and first: later sockets would reuse memory that the process has freed.
        ours, theirs = (uvloop.run(_kilobytes_a_socket(host, scale)) for host in (direct, asgi))
        yield Figure("Memory for a socket", "kB", [ours], "Through ASGI", [theirs], 1 / 2)
        for host in (direct, asgi):
            warm_up(host, scale.scripts)
        for host in (direct, asgi) * scale.repeats:
            cpu[host].append(play_games(host, scale.scripts).cpu_ms)
    yield Figure("CPU for a saturated move", "ms", cpu[direct], "Through ASGI", cpu[asgi])


async def _kilobytes_a_socket(host: Troyes, scale: Scale) -> float:
    first = host.new_table(scale.scripts[0])
    ids = host.copy_rooms([first.room.id], min(scale.sockets, _MOST_SOCKETS) // SEATS)
    for room in ids:
        host.seq_of(room)  # loads it, so that the room's own memory is not counted
    async with seated([first]):
        before = resident_megabytes(host.server.process.pid)
        async with seated([host.table_at(replace(first.room, id=room)) for room in ids]):
            grown = resident_megabytes(host.server.process.pid) - before
    return grown * 1000 / (len(ids) * SEATS)
