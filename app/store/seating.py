"""Keeps `seats`, `results` and `open_tables` in step with the journal, in its transaction."""

from collections.abc import Mapping

from msgspec.structs import asdict
from sqlalchemy import delete, text
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.rows import Seating
from app.store.tables import open_tables, results, seats

_NOTE_FORMER_SEAT = text(
    "INSERT INTO former_seats (room, player) VALUES (:room, :player) ON CONFLICT DO NOTHING"
)
_NOTE_RATED_RESULT = text(
    "INSERT INTO rated_results (room, seat, player, place, ended_at, number)"
    " VALUES (:room, :seat, :player, :place, :at, 0) ON CONFLICT DO NOTHING"
)


async def write_seatings(connection: AsyncConnection, seatings: Mapping[str, Seating]) -> None:
    """Replaces these rooms' rows. The journal's key has already ruled out a rival writer."""
    if not seatings:
        return
    rooms = seatings.items()
    rows_by_table = {
        seats: [{"room": room, "player": each} for room, new in rooms for each in new.players],
        results: [{"room": room, **asdict(each)} for room, new in rooms for each in new.results],
    }
    before: set[tuple[str, str | None]] = set()
    for table, rows in rows_by_table.items():
        erase = delete(table).where(table.c.room.in_(list(seatings)))
        erased = await connection.execute(erase.returning(table.c.room, table.c.player))
        before.update((room, player) for room, player in erased)
        if rows:
            await connection.execute(table.insert(), rows)
    await connection.execute(delete(open_tables).where(open_tables.c.room.in_(list(seatings))))
    if listed := [{"room": room, **asdict(new.opening)} for room, new in rooms if new.opening]:
        await connection.execute(open_tables.insert(), listed)
    after = {(row["room"], row["player"]) for rows in rows_by_table.values() for row in rows}
    if left := [{"room": room, "player": player} for room, player in before - after if player]:
        await connection.execute(_NOTE_FORMER_SEAT, left)
    if rated := [
        {
            "room": room,
            "seat": each.seat,
            "player": each.player,
            "place": place,
            "at": each.ended_at,
        }
        for room, new in rooms
        if new.rated_places
        for each, place in zip(new.results, new.rated_places, strict=True)
    ]:
        await connection.execute(_NOTE_RATED_RESULT, rated)
