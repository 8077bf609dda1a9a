"""The checks that ask the database. They migrate nothing, and leave no row behind."""

import shutil
import time
from pathlib import Path

from sqlalchemy import text

from app.cli.doctor.findings import Finding
from app.settings import Settings
from app.store import Database, Store, Unavailable, UnusableDatabase
from app.store.migrate import is_up_to_date

_OLDEST_POSTGRES = 12
_CLOCKS_MAY_DIFFER = 5
_MEGABYTE = 1024 * 1024
_LITTLE_ROOM = 200 * _MEGABYTE


async def check_database(settings: Settings) -> list[Finding]:
    try:
        database = Database(settings.database_url, create=False)
    except UnusableDatabase as error:
        return [Finding("database", "problem", str(error))]
    store = Store(database)
    try:
        await database.refuse_shared_sessions()
        has_tables = await is_up_to_date(database)
        return [
            await _check_setup(database, has_tables),
            await _check_notifications(store, settings),
            await _check_clock(store, has_tables),
            await _check_disk(store, has_tables),
        ]
    except UnusableDatabase as error:
        return [Finding("database", "problem", str(error))]
    except Unavailable as error:
        cause = str(error).rstrip(".")
        sentence = f"Cannot use {database.label} ({cause}): check it, and DATABASE_URL."
        return [Finding("database", "problem", sentence)]
    finally:
        await database.close()


async def _ask(database: Database, question: str) -> str:
    return str((await database.read(text(question)))[0][0])


async def _check_setup(database: Database, has_tables: bool) -> Finding:
    if database.is_postgres:
        if int(await _ask(database, "SHOW server_version_num")) < _OLDEST_POSTGRES * 10_000:
            sentence = f"{database.label} is too old: upgrade it to {_OLDEST_POSTGRES} or newer."
            return Finding("database", "problem", sentence)
        if await _ask(database, "SHOW fsync") == "off":
            sentence = "Postgres has fsync off, so a power cut can lose games: turn it on."
            return Finding("database", "problem", sentence)
    if not has_tables:
        sentence = f"{database.label} lacks this release's tables, which `troyes serve` will make."
        return Finding("database", "note", sentence)
    return Finding("database", "ok", f"{database.label} answers, and has this release's tables.")


async def _check_notifications(store: Store, settings: Settings) -> Finding:
    if not store.database.is_postgres:
        if settings.workers > 1:
            sentence = "SQLite cannot serve several workers: set TROYES_WORKERS=1, or use Postgres."
            return Finding("notifications", "problem", sentence)
        return Finding("notifications", "ok", "One server on SQLite needs none.")
    if await store.notifier.is_heard():
        return Finding("notifications", "ok", "One connection hears another's.")
    sentence = "They do not arrive, so moves cross servers late: connect to Postgres directly."
    return Finding("notifications", "problem", sentence)


async def _check_clock(store: Store, has_tables: bool) -> Finding:
    last_seen = await store.cluster.last_seen() if has_tables else None
    if last_seen and (ahead := last_seen - time.time()) > _CLOCKS_MAY_DIFFER:
        sentence = (
            f"The servers' time is {ahead:.0f} s ahead of this machine's:"
            " turn on NTP on every machine, and they will draw level."
        )
        return Finding("clock", "problem", sentence)
    if not store.database.is_postgres:
        return Finding("clock", "ok", "It is not behind the time that was last stored.")
    before = time.time()
    theirs = float(await _ask(store.database, "SELECT extract(epoch FROM clock_timestamp())"))
    if (apart := max(before - theirs, theirs - time.time())) > _CLOCKS_MAY_DIFFER:
        sentence = f"It differs from Postgres's by {apart:.0f} s: turn on NTP on both machines."
        return Finding("clock", "problem", sentence)
    return Finding("clock", "ok", "It agrees with Postgres's.")


async def _check_disk(store: Store, has_tables: bool) -> Finding:
    try:
        if has_tables:
            await store.journal.try_writing()
    except Unavailable as error:
        advice = "make room" if error.is_disk_full else "let this user write to the database"
        return Finding("disk", "problem", f"A trial write failed ({error}): {advice}.")
    if store.database.is_postgres:
        if not has_tables:
            return Finding("disk", "note", "No write can be tried until the tables are made.")
        return Finding("disk", "ok", "A trial write succeeded; Postgres tells no free space.")
    folder = Path(store.database.label).parent
    free = shutil.disk_usage(folder).free
    if free < _LITTLE_ROOM:
        sentence = f"Only {free // _MEGABYTE} MB are free in {folder}: make room."
        return Finding("disk", "problem", sentence)
    return Finding("disk", "ok", f"{free // _MEGABYTE:,} MB are free in {folder}.")
