"""`troyes backup` and `troyes restore`."""

import asyncio
import os
import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from app.cli.failure import fail
from app.cli.hosting import DatabaseUrl, migrated_database, read_settings


def backup(
    file: Annotated[Path, typer.Argument(help="The file to make. It must not exist.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the whole database into one file. Servers may keep running."""
    from app.store import Unavailable, UnusableDatabase

    url = read_settings(database_url=database_url).database_url
    if os.path.lexists(file):
        fail(f"{file} exists already: choose another name.")
    try:
        # The file gets its name only once it is whole and on the disk.
        with tempfile.TemporaryDirectory(prefix=".troyes-", dir=file.parent) as folder:
            (draft := Path(folder) / "backup.db").touch(0o600)  # games hold their secrets
            rooms = asyncio.run(_back_up(url, draft.absolute()))
            with draft.open("rb+") as written:
                os.fsync(written)
            draft.rename(file)
    except UnusableDatabase as error:
        fail(str(error))
    except Unavailable as error:
        fail(f"Cannot back up the database: {str(error).rstrip('.')}.")
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    print(f"Backed up to {file}. Rooms: {rooms}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `troyes backup` made.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Put a backup into a database that has no rooms, with the servers stopped."""
    url = read_settings(database_url=database_url).database_url
    with tempfile.TemporaryDirectory(prefix="troyes-") as folder:
        # An older release's backup is migrated, which must not change the backup itself.
        copy = Path(folder) / "backup.db"
        try:
            shutil.copyfile(file, copy)
            with closing(sqlite3.connect(copy)) as database:
                database.execute("SELECT 1 FROM alembic_version, journal LIMIT 1")
        except OSError as error:
            fail(f"Cannot read {file}: {error.strerror}.")
        except sqlite3.Error:
            fail(f"{file} is not a whole backup of Troyes.")
        asyncio.run(_restore(copy, url))


async def _back_up(url: str, file: Path) -> int:
    from app.store import Database
    from app.store.backup import write_backup

    # It is not migrated: a backup is what one makes before an upgrade.
    source = Database(url, patient=True, create=False)
    try:
        return await write_backup(source, file)
    finally:
        await source.close()


async def _restore(file: Path, url: str) -> None:
    from app.store.copying import copy_database

    async with migrated_database(f"sqlite:///{file}") as source, migrated_database(url) as target:
        rooms, _ = await copy_database(source, target, time.time())
    print(f"Restored to {target.label}. Rooms: {rooms}.")
