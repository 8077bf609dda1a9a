"""The one task that appends to the journal, in batches of whatever rooms have waiting.

A row is stored only if its `(room, seq)` is free and the row before it exists. The first
condition is the arbiter between servers. The second keeps a server that is behind from writing
into a room that has since been packed or deleted.
"""

import asyncio
from collections.abc import Container
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import structlog
from msgspec.structs import astuple
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database, Unavailable, failures_as_unavailable
from app.store.notify import Notifier
from app.store.rows import Listing, Row, Seating
from app.store.seating import write_seatings

_LARGEST_BATCH = 256

# The parameters are arrays: the rooms, each field of a Row, and of a Listing.
_POSTGRES_INSERT = """
WITH added AS (
    INSERT INTO journal (room, seq, format, entry, table_state, cards, position)
    SELECT * FROM unnest(
        $1::varchar[], $2::integer[], $3::smallint[],
        $4::bytea[], $5::bytea[], $6::bytea[], $7::bytea[]
    ) AS batch (room, seq)
    WHERE EXISTS (
        SELECT FROM journal WHERE room = batch.room AND seq = batch.seq - 1 FOR KEY SHARE
    )
    ON CONFLICT DO NOTHING
    RETURNING room
)"""
_POSTGRES_RELIST = """, relisted AS (
    UPDATE rooms
    SET status = listing.status, changed_at = listing.changed_at, wake_at = listing.wake_at
    FROM unnest($8::varchar[], $9::varchar[], $10::float8[], $11::float8[])
        AS listing (room, status, changed_at, wake_at)
    WHERE rooms.id = listing.room AND listing.room IN (SELECT room FROM added)
)"""
_POSTGRES_ANSWER = " SELECT ARRAY(SELECT room FROM added)"
_APPEND = _POSTGRES_INSERT + _POSTGRES_ANSWER
_APPEND_AND_RELIST = _POSTGRES_INSERT + _POSTGRES_RELIST + _POSTGRES_ANSWER

_SQLITE_APPEND = """
INSERT INTO journal (room, seq, format, entry, table_state, cards, position)
SELECT ?, ?, ?, ?, ?, ?, ? WHERE EXISTS (SELECT 1 FROM journal WHERE room = ? AND seq = ?)
ON CONFLICT DO NOTHING
"""
_SQLITE_RELIST = "UPDATE rooms SET status = ?, changed_at = ?, wake_at = ? WHERE id = ?"

log = structlog.get_logger()


@dataclass(slots=True)
class _Append:
    room: str
    row: Row
    listing: Listing | None
    stored: asyncio.Future[bool]


class Writer:
    def __init__(self, database: Database, notifier: Notifier) -> None:
        self._database = database
        self._notifier = notifier
        self._waiting: list[_Append] = []
        self._has_work = asyncio.Event()
        self._connection: AsyncConnection | None = None

    def append(self, room: str, row: Row, listing: Listing | None = None) -> asyncio.Future[bool]:
        """True once the row is committed, False if another took its place, or `Unavailable`."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Append(room, row, listing, stored))
        self._has_work.set()
        return stored

    async def run(self) -> None:
        batch: list[_Append] = []
        try:
            while True:
                await self._has_work.wait()
                batch = self._take_batch()
                await self._commit(batch)
        finally:
            _fail([*batch, *self._waiting], Unavailable("the server is stopping"))
            await self._disconnect()

    def _take_batch(self) -> list[_Append]:
        """One row a room, sorted by room so that two servers' batches cannot deadlock."""
        batch: dict[str, _Append] = {}
        later = []
        for append in self._waiting:
            if append.room in batch or len(batch) == _LARGEST_BATCH:
                later.append(append)
            else:
                batch[append.room] = append
        self._waiting = later
        if not later:
            self._has_work.clear()
        return [batch[room] for room in sorted(batch)]

    async def _commit(self, batch: list[_Append]) -> None:
        try:
            if await self._attempt(batch) is None:
                return
            # Row by row, so that one room's trouble never fails another's move.
            for append in batch:
                if (failure := await self._attempt([append])) is not None:
                    self._database.refused_write = failure
                    _fail([append], failure)
        except Unavailable as no_connection:
            self._database.refused_write = no_connection
            _fail(batch, no_connection)
        except Exception as error:
            # If this task ended, every room would wait for ever.
            log.exception("write_failed")
            _fail(batch, Unavailable(type(error).__name__))
            await self._disconnect()

    async def _attempt(self, batch: list[_Append]) -> Unavailable | None:
        connection = self._connection or await self._connect()
        try:
            with failures_as_unavailable():
                if self._database.is_postgres:
                    added = await self._write_postgres(connection, batch)
                else:
                    async with self._database.turn_to_write():
                        added = await self._write_sqlite(connection, batch)
        except Unavailable as failure:
            await self._disconnect()
            return failure
        for append in batch:
            if not append.stored.done():
                append.stored.set_result(append.room in added)
        self._notifier.announce(added)
        return None

    async def _write_postgres(self, connection: AsyncConnection, batch: list[_Append]) -> set[str]:
        rooms = [append.room for append in batch]
        columns = [*zip(*[(append.room, *astuple(append.row)) for append in batch], strict=True)]
        listings = [
            (append.room, listing.status, listing.changed_at, listing.wake_at)
            for append in batch
            if (listing := append.listing)
        ]
        statement = _APPEND_AND_RELIST if listings else _APPEND
        # Straight to the driver: for a lone move, SQLAlchemy would cost more than the rules do.
        assert connection.sync_connection is not None
        driver: Any = connection.sync_connection.connection.driver_connection
        arguments = (*columns, *zip(*listings, strict=True))
        if not (listings and _seatings(batch, rooms)):
            return set(await driver.fetchval(statement, *arguments))
        async with driver.transaction():
            added = set(await driver.fetchval(statement, *arguments))
            await write_seatings(connection, _seatings(batch, added))
        return added

    async def _write_sqlite(self, connection: AsyncConnection, batch: list[_Append]) -> set[str]:
        added = set()
        for append in batch:
            room, row, listing = append.room, append.row, append.listing
            columns = (room, row.seq, row.format, row.entry, row.table, row.cards, row.position)
            result = await connection.exec_driver_sql(_SQLITE_APPEND, (*columns, room, row.seq - 1))
            if result.rowcount:
                added.add(room)
                if listing:
                    await connection.exec_driver_sql(
                        _SQLITE_RELIST, (listing.status, listing.changed_at, listing.wake_at, room)
                    )
        await write_seatings(connection, _seatings(batch, added))
        await connection.commit()
        return added

    async def _connect(self) -> AsyncConnection:
        with failures_as_unavailable():
            connection = await self._database.autocommit.connect()
        self._connection = connection
        return connection

    async def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(Unavailable), failures_as_unavailable():
                await connection.invalidate()
                await connection.close()


def _seatings(batch: list[_Append], rooms: Container[str]) -> dict[str, Seating]:
    return {
        append.room: append.listing.seating
        for append in batch
        if append.listing and append.listing.seating and append.room in rooms
    }


def _fail(appends: list[_Append], failure: Unavailable) -> None:
    for append in appends:
        if not append.stored.done():
            append.stored.set_exception(Unavailable(str(failure), failure.is_disk_full))
