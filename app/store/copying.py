"""Copies all that lasts from one database into another."""

from sqlalchemy import Table, delete, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database, UnusableDatabase
from app.store.tables import journal, metadata, players, presence, rooms, servers

_OF_RUNNING_SERVERS = (servers, presence)
_ROWS_AT_A_TIME = 200


async def copy_database(source: Database, target: Database, now: float) -> tuple[int, int]:
    """All or nothing, between two migrated databases. Returns how many rooms and journal rows."""
    async with source.snapshot() as reading, target.transaction() as writing:
        if await writing.scalar(select(func.count()).select_from(rooms)):
            raise UnusableDatabase(f"The target ({target.label}) already has rooms.")
        if await writing.scalar(select(func.count()).select_from(players)):
            raise UnusableDatabase(f"The target ({target.label}) already has players.")
        for database, connection in ((source, reading), (target, writing)):
            if lease_end := await connection.scalar(
                select(func.max(servers.c.expires_at)).where(servers.c.expires_at > now)
            ):
                raise UnusableDatabase(
                    f"A server is using {database.label}: stop it first, or if it has just"
                    f" crashed, wait {lease_end - now + 0.5:.0f} s."
                )
        copied = await copy_tables(reading, writing)
    return copied[rooms], copied[journal]


async def copy_tables(reading: AsyncConnection, writing: AsyncConnection) -> dict[Table, int]:
    return {
        table: await _copy_table(table, reading, writing)
        for table in metadata.sorted_tables
        if table not in _OF_RUNNING_SERVERS
    }


async def _copy_table(table: Table, reading: AsyncConnection, writing: AsyncConnection) -> int:
    # A server that once ran on the target has left keys of its own there.
    await writing.execute(delete(table))
    count = 0
    async with reading.stream(select(table)) as rows:
        async for some in rows.mappings().partitions(_ROWS_AT_A_TIME):
            await writing.execute(table.insert(), [dict(row) for row in some])
            count += len(some)
    return count
