"""Finds rooms by what the `rooms` table says of them, and deletes them."""

from collections.abc import Sequence

from sqlalchemy import delete, select, update

from app.store.database import Database
from app.store.rows import Seating
from app.store.seating import write_seatings
from app.store.tables import former_seats, journal, presence, reviews, rooms, seats, signs_of_life


class Directory:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def take_due(self, now: float, retry_at: float, limit: int) -> list[str]:
        """Rooms with an overdue job. No server is given them again before `retry_at`."""
        is_due = rooms.c.wake_at <= now
        query = select(rooms.c.id).where(is_due).order_by(rooms.c.wake_at).limit(limit)
        due = [room for (room,) in await self._database.read(query)]
        if not due:
            return []
        # Skipping locked rows keeps this from ever deadlocking with a batch of moves.
        free = select(rooms.c.id).where(rooms.c.id.in_(due), is_due)
        async with self._database.transaction() as connection:
            taken = await connection.scalars(
                update(rooms)
                .where(rooms.c.id.in_(free.with_for_update(skip_locked=True)))
                .values(wake_at=retry_at)
                .returning(rooms.c.id)
            )
            return list(taken)

    async def unpacked(self, finished_before: float, limit: int) -> list[str]:
        query = select(rooms.c.id).where(
            rooms.c.status == "finished",
            rooms.c.packed_at.is_(None),
            rooms.c.changed_at < finished_before,
        )
        return [room for (room,) in await self._database.read(query.limit(limit))]

    async def listed(self, status: str | None = None) -> list[str]:
        """Every room, or those of one status, oldest first."""
        query = select(rooms.c.id).order_by(rooms.c.created_at)
        if status is not None:
            query = query.where(rooms.c.status == status)
        return [room for (room,) in await self._database.read(query)]

    async def rooms_of(self, player: str) -> list[str]:
        """The lobbies and running games in which this player has a seat."""
        query = select(seats.c.room).where(seats.c.player == player)
        return [room for (room,) in await self._database.read(query)]

    async def unchanged_since(self, statuses: Sequence[str], time: float, limit: int) -> list[str]:
        """Rooms in which nothing has happened since, other than perhaps ordinary moves."""
        query = select(rooms.c.id).where(rooms.c.status.in_(statuses), rooms.c.changed_at < time)
        return [room for (room,) in await self._database.read(query.limit(limit))]

    async def note_change(self, room: str, time: float) -> None:
        is_behind = (rooms.c.id == room) & (rooms.c.changed_at < time)
        async with self._database.transaction() as connection:
            await connection.execute(update(rooms).where(is_behind).values(changed_at=time))

    async def delete(self, room: str, only_at: int | None = None) -> bool:
        """With `only_at`, a room that has got past this `seq` is left as it is."""
        erase = delete(journal).where(journal.c.room == room).returning(journal.c.seq)
        async with self._database.transaction() as connection:
            # Twice: a row appended while the first waited for its lock is seen by the second.
            seqs = [*await connection.scalars(erase), *await connection.scalars(erase)]
            if only_at is not None and max(seqs, default=0) > only_at:
                await connection.rollback()
                return False
            await connection.execute(delete(presence).where(presence.c.room == room))
            await connection.execute(delete(signs_of_life).where(signs_of_life.c.room == room))
            await write_seatings(connection, {room: Seating()})
            await connection.execute(delete(former_seats).where(former_seats.c.room == room))
            deleted = await connection.execute(delete(rooms).where(rooms.c.id == room))
            # After the room, whose row is locked by a review that is just beginning.
            await connection.execute(delete(reviews).where(reviews.c.room == room))
        return deleted.rowcount > 0
