"""Whether the commits of several servers wait for one another, on a slow disk."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from bench.figures import Figure
from bench.hosts import Troyes, run_troyes
from bench.load import play_games
from bench.scale import Scale
from tests.support.postgres import Postgres

SERVERS = 6
_SYNC_MS = 40
# Postgres waits this long before each sync of its log, with the locks that a slow sync would hold.
_SLOW_DISK = (
    f"ALTER SYSTEM SET commit_delay = {_SYNC_MS * 1000}",
    "ALTER SYSTEM SET commit_siblings = 0",
    "SELECT pg_reload_conf()",
)


def measure(scale: Scale) -> Iterator[Figure]:
    checkouts = {"": Path(__file__).parents[2]}
    if scale.against:
        checkouts[f", at {scale.against.name}"] = scale.against
    for where, checkout in checkouts.items():
        alone, together = _times_for_a_move(scale, checkout)
        measure = f"A move on each of {SERVERS} servers, with a sync of {_SYNC_MS} ms{where}"
        yield Figure(measure, "ms", together, "On one of them", alone, None if where else 2)


def _times_for_a_move(scale: Scale, checkout: Path) -> tuple[list[float], list[float]]:
    def play(host: Troyes) -> float:
        run = play_games(host, scale.scripts[:1])
        return 1000 * run.seconds / run.moves

    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True))
        url = postgres.new_database()
        hosts = [
            stack.enter_context(run_troyes(postgres, database_url=url, cwd=checkout))
            for _ in range(SERVERS)
        ]
        for statement in _SLOW_DISK:
            postgres.sql(url, statement)
        threads = stack.enter_context(ThreadPoolExecutor(SERVERS))
        runs = [(play(hosts[0]), max(threads.map(play, hosts))) for _ in range(scale.repeats)]
    return [alone for alone, _ in runs], [together for _, together in runs]
