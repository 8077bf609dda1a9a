"""How long the upgrade from format 1 takes, by the number of finished games."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from time import perf_counter

from app.store import Store
from app.store.migrate import migrate
from bench.figures import Figure
from bench.scale import Scale
from tests.stored.format_1_database import FORMAT_1, copy_as_format_1, unpack_sample
from tests.support.postgres import Postgres
from tests.support.stores import with_store

# Copies of the sample's packed game. Every other one was followed by a line of chat, so that the
# migration must unpack it to find its result.
_COPY = """
CREATE TABLE numbers AS
WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {count})
SELECT n FROM up;
INSERT INTO journal
SELECT 'copy' || n, seq, format, entry, table_state, cards, position, packed
FROM numbers, journal WHERE packed IS NOT NULL;
INSERT INTO journal (room, seq, format, entry)
SELECT 'copy' || n, 1000, 1, {chat} FROM numbers WHERE n % 2 = 0;
INSERT INTO rooms SELECT 'copy' || n, 'finished', 0, 0, NULL, 0 FROM numbers;
DROP TABLE numbers
"""
_CHAT = b'{"at":0,"kind":"room","status":"finished"}'.hex()


def measure(scale: Scale) -> Iterator[Figure]:
    few, many = scale.stored_games // 10, scale.stored_games
    for kind, seconds_for in (("SQLite", _on_sqlite), ("Postgres", _on_postgres)):
        with tempfile.TemporaryDirectory() as folder:
            sample = unpack_sample(FORMAT_1, Path(folder))
            times = {count: [seconds_for(sample, count)] for count in (few, many)}
        measure = f"Upgrading {many:,} games of format 1, on {kind}"
        yield Figure(measure, "s", times[many], f"With {few:,}", times[few])


def _on_sqlite(sample: Path, count: int) -> float:
    path = sample.with_name(f"{count}.db")
    copy_as_format_1(sample, f"sqlite:///{path}")
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(_COPY.format(count=count, chat=f"x'{_CHAT}'"))
    return float(with_store(f"sqlite:///{path}", _time_upgrade))


def _on_postgres(sample: Path, count: int) -> float:
    with Postgres(durable=True) as postgres:
        url = postgres.new_database()
        copy_as_format_1(sample, url)
        postgres.sql(url, _COPY.format(count=count, chat=f"'\\x{_CHAT}'::bytea") + "; ANALYZE")
        return float(with_store(url, _time_upgrade))


async def _time_upgrade(store: Store) -> float:
    began = perf_counter()
    await migrate(store.database)
    return perf_counter() - began
