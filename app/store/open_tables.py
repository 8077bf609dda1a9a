"""The index of listed tables, and the table to which each player's search has led."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Select, bindparam, exists, select, union_all, update

from app.store.database import Database
from app.store.journal import insert_room
from app.store.rows import NewRoom
from app.store.tables import avoided, bans, open_tables, rooms, searches, seats

_o = open_tables.c
_PLAYER = bindparam("asker", type_=seats.c.player.type)
_SITS_THERE = seats.c.room == _o.room


def _anyone_seated(*conditions: ColumnElement[bool]) -> ColumnElement[bool]:
    """As a subquery with a limit, which Postgres runs for each row and never turns into a join."""
    found = select(seats.c.room).where(_SITS_THERE, *conditions).limit(1)
    return found.correlate(open_tables).scalar_subquery().is_not(None)


def _has_blocked(one: ColumnElement[Any], other: ColumnElement[Any]) -> ColumnElement[bool]:
    a = avoided.c
    return exists().where(a.player == one, a.other_player == other, a.is_blocked).correlate(seats)


_IS_WELCOMING = ~_anyone_seated(
    exists().where(bans.c.player == seats.c.player).correlate(seats)
    | _has_blocked(_PLAYER, seats.c.player)
    | _has_blocked(seats.c.player, _PLAYER)
)


class Search(Struct, frozen=True):
    room: str
    at: float


class Wish(Struct, frozen=True):
    player: str
    pace: str
    size: int
    seen_since: float
    """Tables at which nobody was seen since then are passed over."""


def _of_kind(status: str, pace: str, seen_since: float) -> Select[*tuple[Any, ...]]:
    return select(_o.room, _o.edited_cards).where(
        _o.status == status, _o.pace == pace, _o.seen_at >= seen_since, _IS_WELCOMING
    )


def _search_of(player: str, pace: str) -> Select[*tuple[Any, ...]]:
    s = searches.c
    return select(s.room, s.at).where(s.player == player, s.pace == pace)


class OpenTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest(
        self, seen_since: Mapping[tuple[str, str], float], player: str | None, limit: int
    ) -> dict[str, bool]:
        """Up to `limit` rooms of each status and pace, oldest first, and if their cards are edited.

        None has a banned player, or one who is kept apart from this one.
        """
        kinds = (
            _of_kind(*kind, since).order_by(_o.seen_at.desc()).limit(limit).subquery().select()
            for kind, since in seen_since.items()
        )
        found = union_all(*kinds).subquery()
        made = select(rooms.c.created_at).where(rooms.c.id == found.c.room).scalar_subquery()
        query = found.select().order_by(made, found.c.room)
        rows = await self._database.read(query, asker=player)
        return {row.room: row.edited_cards for row in rows}

    async def note_seen(self, ids: Collection[str], now: float) -> None:
        # Skipping locked rows keeps this from ever deadlocking with a batch of the journal.
        free = select(_o.room).where(_o.room.in_(list(ids))).with_for_update(skip_locked=True)
        async with self._database.transaction() as connection:
            await connection.execute(
                update(open_tables).where(_o.room.in_(free)).values(seen_at=now)
            )

    async def search_of(self, player: str, pace: str) -> Search | None:
        found = await self._database.read(_search_of(player, pace))
        return Search(*found[0]) if found else None

    async def search_again(
        self, wish: Wish, last: Search | None, passed_over: Collection[str], new: NewRoom
    ) -> Search:
        """Points the player's search at the fullest table that fits, or else opens `new`.

        Under one lock, so that two who ask at once open one table. If the search is no longer
        `last`, another request of the same player came first, and its outcome stands.
        """
        made = select(rooms.c.created_at).where(rooms.c.id == _o.room).scalar_subquery()
        is_own = _anyone_seated(seats.c.player == _PLAYER)
        best = (
            _of_kind("lobby", wish.pace, wish.seen_since)
            .where(_o.size == wish.size, _o.room.not_in(list(passed_over)))
            .order_by(is_own.desc(), _o.seated.desc(), made)
            .limit(1)
        )
        async with self._database.exclusive("search") as connection:
            current = (await connection.execute(_search_of(wish.player, wish.pace))).first()
            if current and Search(*current) != last:
                return Search(*current)
            room = await connection.scalar(best, {"asker": wish.player})
            if room is None:
                await insert_room(self._database, connection, new)
            search = Search(room or new.id, new.listing.changed_at)
            values = {"room": search.room, "at": search.at}
            await connection.execute(
                self._database.insert(searches)
                .values(player=wish.player, pace=wish.pace, **values)
                .on_conflict_do_update(index_elements=list(searches.primary_key), set_=values)
            )
        return search
