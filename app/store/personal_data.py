"""Exports and deletes all that the tables hold of one player.

It reads the tables' definitions, so a new table is covered without a change here:

- A row belongs to the player in its column `player`, or whose device is in its column `device`.
- Any other column that holds a player's id has `info={"player": "delete"}`, or `"clear"` if the
  row outlives the player and the column is then set to null.
- The export leaves out hashes, push keys, and columns that have `info={"secret": True}`.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sqlalchemy import Column, ColumnElement, Table, delete, exists, or_, select, union, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.devices import drop_devices
from app.store.rows import Row, pack, unpack
from app.store.tables import (
    deletions,
    devices,
    former_seats,
    heirs,
    journal,
    metadata,
    results,
    seats,
)

_OF_ROOMS = (seats, results, former_seats)
"""These follow from the journal, and lead to the rooms that have yet to be erased."""
_PUSH_KEYS = ("p256dh", "auth", "endpoint")


def player_columns(table: Table) -> list[Column[Any]]:
    return [column for column in table.c if column.name == "player" or "player" in column.info]


def _is_secret(column: Column[Any]) -> bool:
    return column.name.endswith("hash") or column.name in _PUSH_KEYS or "secret" in column.info


def _ties(table: Table, ids: Sequence[str]) -> Iterator[ColumnElement[bool]]:
    yield from (column.in_(ids) for column in player_columns(table) if not _is_secret(column))
    if "device" in table.c:
        yield table.c.device.in_(select(devices.c.id).where(devices.c.player.in_(ids)))


class PersonalData:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def identities_of(self, player: str) -> list[str]:
        """The player, then all whose games they have taken along, at first or second hand.

        One who still has a device may have played on, and answers for their own data.
        """
        found = [player]
        while earlier := await self._database.read(
            select(heirs.c.former_player)
            .where(heirs.c.player.in_(found), heirs.c.former_player.not_in(found))
            .where(~exists().where(devices.c.player == heirs.c.former_player))
            .distinct()
        ):
            found += sorted(each for (each,) in earlier)
        return found

    async def rows_of(self, ids: Sequence[str]) -> dict[str, list[dict[str, Any]]]:
        """By table."""
        found = {}
        for table in metadata.sorted_tables:
            if ties := list(_ties(table, ids)):
                shown = select(*(column for column in table.c if not _is_secret(column)))
                rows = await self._database.read(shown.where(or_(*ties)))
                found[str(table.name)] = [{str(k): v for k, v in r._asdict().items()} for r in rows]
        return found

    async def rooms_naming(self, player: str) -> list[str]:
        """Wherever the player sits, or once sat."""
        query = union(*(select(each.c.room).where(each.c.player == player) for each in _OF_ROOMS))
        return sorted(room for (room,) in await self._database.read(query))

    async def begin_deletion(self, player: str, now: float, due_at: float) -> list[str]:
        """Returns the player's identities, which are gone at once.

        What rooms hold of them is left to `due_deletions`.
        """
        note = self._database.insert(deletions).on_conflict_do_nothing()
        identities = await self.identities_of(player)
        async with self._database.transaction() as connection:
            for each in identities:
                await connection.execute(note, {"former_player": each, "due_at": due_at})
                await _delete_rows(connection, each, signed_out_at=now, spared=_OF_ROOMS)
        return identities

    async def due_deletions(self, now: float, retry_at: float) -> list[str]:
        """No server is given them again before `retry_at`."""
        is_due = deletions.c.due_at <= now
        if not await self._database.read(select(deletions).where(is_due).limit(1)):
            return []
        take = update(deletions).where(is_due).values(due_at=retry_at)
        async with self._database.transaction() as connection:
            return list(await connection.scalars(take.returning(deletions.c.former_player)))

    async def delete(self, player: str) -> None:
        """For a player whom no room names."""
        async with self._database.transaction() as connection:
            await connection.execute(delete(deletions).where(deletions.c.former_player == player))
            await _delete_rows(connection, player, signed_out_at=None)

    async def rewrite_journal(self, room: str, edit: Callable[[Row], Row]) -> None:
        """Changes the entries and tables of past rows, packed or not. Nothing else may do so."""
        j = journal.c
        stored = select(j.seq, j.format, j.entry, j.table_state, j.packed).where(j.room == room)
        changes = {}
        for seq, version, entry, table, packed in await self._database.read(stored):
            old = Row(seq, version, entry, table)
            if (new := edit(old)) != old or packed:
                changes[seq] = {"entry": new.entry, "table_state": new.table}
            if packed:
                changes[seq]["packed"] = pack([edit(row) for row in unpack(packed)])
        async with self._database.transaction() as connection:
            for seq, values in changes.items():
                await connection.execute(
                    update(journal).where(j.room == room, j.seq == seq), values
                )


async def _delete_rows(
    connection: AsyncConnection,
    player: str,
    signed_out_at: float | None,
    spared: tuple[Table, ...] = (),
) -> None:
    own = await connection.scalars(select(devices.c.id).where(devices.c.player == player))
    await drop_devices(connection, list(own), signed_out_at)
    for table in metadata.sorted_tables:
        for column in [] if table in spared else player_columns(table):
            if table is results or column.info.get("player") == "clear":
                await connection.execute(
                    update(table).where(column == player).values({column: None})
                )
            else:
                await connection.execute(delete(table).where(column == player))
