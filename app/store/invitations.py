"""Invitations from one player to another, to a table that has not begun."""

from sqlalchemy import delete, exists, select, update

from app.store.database import Database
from app.store.tables import avoided, invitations, players, rooms, seats

_i = invitations.c
_IS_BLOCKED = (
    (avoided.c.player == _i.player) & (avoided.c.other_player == _i.sender) & avoided.c.is_blocked
)


class Invitations:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def last(self, player: str, sender: str) -> tuple[str, float, bool] | None:
        """Its room, when it was sent, and whether it was declined."""
        query = select(_i.room, _i.created_at, _i.declined)
        found = await self._database.read(query.where(_i.player == player, _i.sender == sender))
        return tuple(found[0]) if found else None

    async def put(self, player: str, sender: str, room: str, now: float) -> None:
        values = {"room": room, "created_at": now, "declined": False}
        async with self._database.transaction() as connection:
            await connection.execute(
                self._database.insert(invitations)
                .values(player=player, sender=sender, **values)
                .on_conflict_do_update(index_elements=[_i.player, _i.sender], set_=values)
            )

    async def open_to(self, player: str) -> list[tuple[str, str, str]]:
        """Each one's room, sender and sender's name, while the sender waits there. Newest first."""
        query = (
            select(_i.room, _i.sender, players.c.name)
            .join(players, players.c.id == _i.sender)
            .join(rooms, rooms.c.id == _i.room)
            .where(_i.player == player, ~_i.declined, rooms.c.status == "lobby")
            .where(exists().where(seats.c.room == _i.room, seats.c.player == _i.sender))
            .where(~exists().where(seats.c.room == _i.room, seats.c.player == _i.player))
            .where(~exists().where(_IS_BLOCKED))
            .order_by(_i.created_at.desc())
        )
        return [tuple(row) for row in await self._database.read(query)]

    async def decline(self, player: str, room: str) -> None:
        async with self._database.transaction() as connection:
            to_room = (_i.player == player) & (_i.room == room)
            await connection.execute(update(invitations).where(to_room).values(declined=True))

    async def expire(self, sent_before: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(invitations).where(_i.created_at < sent_before))
