"""Begins, reads and packs a room's journal. Appending is the writer's job."""

import asyncio
import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, bindparam, case, delete, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database, Unavailable
from app.store.heads import HeadReader
from app.store.rows import Listing, NewRoom, Row, Seating, pack, unpack
from app.store.seating import write_seatings
from app.store.tables import journal, rooms

_IDS_PER_QUERY = 500
_TRIAL_ROWS = 64
_TRIAL_ROW_BYTES = 1000  # as a move's; a much larger row would be stored in another file
_j = journal.c
_other = journal.alias("other")


def _last_seq(room: ColumnElement[str], having: str = "entry") -> ColumnElement[int]:
    """The last row of a room in which this column is set."""
    return (
        select(_other.c.seq)
        .where(_other.c.room == room, _other.c[having].is_not(None))
        .order_by(_other.c.seq.desc())
        .limit(1)
        .correlate_except(_other)
        .scalar_subquery()
    )


def _rows_after(*states: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    return (
        select(_j.seq, _j.format, _j.entry, *states, _j.packed)
        .where(_j.room == bindparam("room"), _j.seq > bindparam("after"))
        .order_by(_j.seq)
    )


_STATES = ("table_state", "cards", "position")
_WHOLE_ROWS = _rows_after(*(_j[state] for state in _STATES))
_ROWS_WITH_LAST_STATES = _rows_after(
    *(case((_j.seq == _last_seq(bindparam("room"), state), _j[state])) for state in _STATES)
)
_CHOSEN = rooms.c.id.in_(bindparam("ids", expanding=True))
_HEADS = select(rooms.c.id, _last_seq(rooms.c.id)).where(_CHOSEN)
_ROW_AT = select(_j.position).where(_j.room == bindparam("room"), _j.seq == bindparam("seq"))
_seated = journal.alias("seated")
_LAST_ROWS = (
    select(rooms.c.id, _j.seq, _j.format, _j.entry, _seated.c.table_state)
    .select_from(rooms)
    .join(journal, (_j.room == rooms.c.id) & (_j.seq == _last_seq(rooms.c.id)))
    .join(
        _seated,
        (_seated.c.room == rooms.c.id) & (_seated.c.seq == _last_seq(rooms.c.id, "table_state")),
    )
    .where(_CHOSEN)
)


async def insert_room(database: Database, connection: AsyncConnection, new: NewRoom) -> bool:
    """Inside the caller's transaction. False if the id is taken."""
    room, first, listing = new.id, new.first, new.listing
    listed = await connection.execute(
        database.insert(rooms).on_conflict_do_nothing().returning(rooms.c.id),
        {
            "id": room,
            "status": listing.status,
            "created_at": listing.changed_at,
            "changed_at": listing.changed_at,
            "wake_at": listing.wake_at,
        },
    )
    if listed.first() is None:
        return False
    await connection.execute(
        journal.insert(),
        {
            "room": room,
            "seq": first.seq,
            "format": first.format,
            "entry": first.entry,
            "table_state": first.table,
            "cards": first.cards,
            "position": first.position,
        },
    )
    if listing.seating and listing.seating != Seating():
        await write_seatings(connection, {room: listing.seating})
    return True


class Journal:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._head_reader = HeadReader(self.heads)

    async def begin(self, room: str, first: Row, listing: Listing) -> bool:
        """Stores a new room. False, and nothing changes, if the id is taken."""
        async with self._database.transaction() as connection:
            return await insert_room(self._database, connection, NewRoom(room, first, listing))

    async def check_writes(self) -> None:
        """Raises `Unavailable` from a refused write on, until the journal takes rows again.

        A heartbeat cannot tell: it rewrites one row in place, which even a full disk allows.
        """
        database = self._database
        if (refusal := database.refused_write) is None:
            return
        if refusal.is_disk_full:
            # It counts even if the disk has been freed since: a player could not move.
            database.refused_write = Unavailable(str(refusal))
            raise Unavailable(str(refusal), is_disk_full=True)
        try:
            await self.try_writing()
        except Unavailable:
            database.refused_write = refusal  # so that the next check tries again
            raise
        if database.refused_write is refusal:
            database.refused_write = None

    async def try_writing(self) -> None:
        """Adds rows that need new room on the disk, and deletes them in the same commit."""
        room = f"trial {secrets.token_hex(6)}"
        rows = [
            {"room": room, "seq": seq, "format": 0, "entry": secrets.token_bytes(_TRIAL_ROW_BYTES)}
            for seq in range(_TRIAL_ROWS)
        ]
        async with self._database.transaction() as connection:
            await connection.execute(journal.insert(), rows)
            await connection.execute(delete(journal).where(_j.room == room))

    async def head(self, room: str) -> int | None:
        """The room's last `seq`, or None if there is no such room."""
        return await self._head_reader.head(room)

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        heads: dict[str, int] = {}
        for start in range(0, len(ids), _IDS_PER_QUERY):
            found = await self._database.read(_HEADS, ids=ids[start : start + _IDS_PER_QUERY])
            heads.update((room, seq) for room, seq in found)
        return heads

    async def changes(self, room: str, after: int = 0) -> list[Row]:
        """Every entry past `after`. A state that a later row replaces may be left out."""
        return await self._read(_ROWS_WITH_LAST_STATES, room, after)

    async def rows(self, room: str, after: int = 0) -> list[Row]:
        """Every row past `after`, whole."""
        return await self._read(_WHOLE_ROWS, room, after)

    async def position(self, room: str, seq: int) -> bytes | None:
        """The position that this row stored, if it stored one."""
        for (position,) in await self._database.read(_ROW_AT, room=room, seq=seq):
            if position is not None:
                return bytes(position)
        return next(
            (row.position for row in await self.rows(room, seq - 1) if row.seq == seq), None
        )

    async def last_rows(self, ids: Sequence[str]) -> dict[str, Row]:
        """Each room's last entry, with its table as it stands."""
        found = await self._database.read(_LAST_ROWS, ids=ids)
        return {room: Row(*columns) for room, *columns in found}

    async def pack(self, room: str, now: float) -> None:
        """Replaces a room's rows with one compressed row. Reading gives the same rows as before."""
        rows = await self.rows(room)
        if not rows:
            return
        packed = await asyncio.to_thread(pack, rows)
        table = next((row.table for row in reversed(rows) if row.table), None)
        here = _j.room == room
        async with self._database.transaction() as connection:
            await connection.execute(update(rooms).where(rooms.c.id == room).values(packed_at=now))
            await connection.execute(delete(journal).where(here, _j.seq < rows[-1].seq))
            await connection.execute(
                update(journal)
                .where(here, _j.seq == rows[-1].seq)
                .values(packed=packed, table_state=table, cards=None, position=None)
            )

    async def _read(self, query: Select[*tuple[Any, ...]], room: str, after: int) -> list[Row]:
        rows: list[Row] = []
        for *columns, packed in await self._database.read(query, room=room, after=after):
            if packed is None:
                rows.append(Row(*columns))
            else:
                rows.extend(row for row in unpack(packed) if row.seq > after)
        return rows
