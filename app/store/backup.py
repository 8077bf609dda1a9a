"""A backup is one SQLite file, whichever database it was made of."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path

from app.store.copying import copy_tables
from app.store.database import Database, UnusableDatabase, failures_as_unavailable
from app.store.migrate import is_up_to_date, migrate


async def write_backup(source: Database, file: Path) -> int:
    """Into an empty file. It writes nothing to the source. Returns how many rooms it holds."""
    if source.is_postgres:
        await _copy_postgres(source, file)
    else:
        with failures_as_unavailable():
            async with source.engine.connect() as connection:
                await connection.exec_driver_sql("VACUUM INTO ?", (str(file),))
    with failures_as_unavailable():
        return await asyncio.to_thread(_finish, file)


async def _copy_postgres(source: Database, file: Path) -> None:
    await source.refuse_shared_sessions()
    if not await is_up_to_date(source):
        raise UnusableDatabase(
            f"{source.label} does not have this release's tables:"
            " back it up with the release that serves it, or with pg_dump."
        )
    target = Database(f"sqlite:///{file}", patient=True)
    try:
        await migrate(target)
        async with source.snapshot() as reading, target.transaction() as writing:
            await copy_tables(reading, writing)
    finally:
        await target.close()


def _finish(file: Path) -> int:
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.execute("PRAGMA journal_mode = DELETE")  # so that the file is all there is
        # No server is running on the copy.
        backup.executescript("DELETE FROM servers; DELETE FROM presence")
        (verdict,) = backup.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise UnusableDatabase(f"The copy is damaged: {verdict.splitlines()[-1]}.")
        return int(backup.execute("SELECT count(*) FROM rooms").fetchone()[0])
