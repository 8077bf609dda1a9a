"""A database of either kind with the tables of format 1, for a migration to work on."""

import gzip
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import column, table

from app.store.migrate import migrate
from tests.support.stores import with_store

FORMAT_1 = Path(__file__).parent / "format-1"


def unpack_sample(folder, into):
    path = into / "sample.db"
    path.write_bytes(gzip.decompress((folder / "troyes.db.gz").read_bytes()))
    return path


def copy_as_format_1(sqlite_file, url):
    """The file's rooms, with none of the tables and columns that came later."""
    kept = {
        "rooms": "id status created_at changed_at wake_at packed_at",
        "journal": "room seq format entry table_state cards position packed",
        "server_keys": "name secret",
    }

    async def copy(store):
        await migrate(store.database, "0001")
        async with store.database.transaction() as connection:
            with closing(sqlite3.connect(sqlite_file)) as source:
                for name, columns in ((name, text.split()) for name, text in kept.items()):
                    rows = source.execute(f"SELECT {', '.join(columns)} FROM {name}")
                    values = [dict(zip(columns, row, strict=True)) for row in rows]
                    await connection.execute(table(name, *map(column, columns)).insert(), values)

    with_store(url, copy)
