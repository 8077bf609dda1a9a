"""Keeps `seats` and `results` in step with the journal, inside the caller's transaction."""

from collections.abc import Mapping

from msgspec.structs import asdict
from sqlalchemy import delete
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.rows import Seating
from app.store.tables import results, seats


async def write_seatings(connection: AsyncConnection, seatings: Mapping[str, Seating]) -> None:
    """Replaces these rooms' rows. The journal's key has already ruled out a rival writer."""
    if not seatings:
        return
    rooms = seatings.items()
    rows_by_table = {
        seats: [{"room": room, "player": each} for room, new in rooms for each in new.players],
        results: [{"room": room, **asdict(each)} for room, new in rooms for each in new.results],
    }
    for table, rows in rows_by_table.items():
        await connection.execute(delete(table).where(table.c.room.in_(list(seatings))))
        if rows:
            await connection.execute(table.insert(), rows)
