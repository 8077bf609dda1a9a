"""Leagues' documents, and the tables by which they are found."""

from collections.abc import Collection, Sequence

from msgspec import Struct
from sqlalchemy import delete, select, update

from app.store.database import Database
from app.store.journal import insert_room
from app.store.rows import NewRoom
from app.store.tables import league_members, league_tables, leagues, players, results, rooms

_HAS_ENDED = rooms.c.id.is_(None) | (rooms.c.status == "finished")
_TABLES_AND_ROOMS = league_tables.outerjoin(rooms, rooms.c.id == league_tables.c.room)


class LeagueRows(Struct, frozen=True):
    status: str
    changed_at: float
    document: bytes
    players: Collection[str]
    running: Collection[str]
    """The rooms whose result the document does not hold yet."""


class StoredLeagues:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, league: str) -> tuple[int, bytes, dict[str, str]] | None:
        """Its version, its document, and the names of its players."""
        document = select(leagues.c.version, leagues.c.document).where(leagues.c.id == league)
        names = (
            select(leagues.c.version, players.c.id, players.c.name)
            .join(league_members, league_members.c.league == leagues.c.id)
            .join(players, players.c.id == league_members.c.player)
            .where(leagues.c.id == league)
        )
        while found := await self._database.read(document):
            (version, stored), people = found[0], await self._database.read(names)
            if all(person.version == version for person in people):
                return version, bytes(stored), {player: name for _, player, name in people}
        return None

    async def names_of(self, ids: Collection[str]) -> dict[str, str]:
        query = select(players.c.id, players.c.name).where(players.c.id.in_(ids))
        return {row.id: row.name for row in await self._database.read(query)}

    async def save(
        self, league: str, version: int, new: LeagueRows, new_rooms: Sequence[NewRoom] = ()
    ) -> bool:
        """False, and nothing changes, if the league is past this version. A new one is at 0."""
        values = {"status": new.status, "changed_at": new.changed_at, "document": new.document}
        write = (
            update(leagues).where(leagues.c.id == league, leagues.c.version == version)
            if version
            else self._database.insert(leagues).values(id=league).on_conflict_do_nothing()
        )
        async with self._database.transaction() as connection:
            written = await connection.execute(write.values(version=version + 1, **values))
            if not written.rowcount:
                return False
            for table, column, keys in (
                (league_members, "player", new.players),
                (league_tables, "room", new.running),
            ):
                await connection.execute(delete(table).where(table.c.league == league))
                if rows := [{"league": league, column: key} for key in keys]:
                    await connection.execute(table.insert(), rows)
            for room in new_rooms:
                await insert_room(self._database, connection, room)
        return True

    async def ended_tables(self, league: str) -> dict[str, list[tuple[int | None, int]]]:
        """The place and score of each seat, or nothing for a room that was deleted."""
        query = (
            select(league_tables.c.room, results.c.place, results.c.score)
            .select_from(
                _TABLES_AND_ROOMS.outerjoin(results, results.c.room == league_tables.c.room)
            )
            .where(league_tables.c.league == league, _HAS_ENDED)
            .order_by(results.c.seat)
        )
        ended: dict[str, list[tuple[int | None, int]]] = {}
        for room, place, score in await self._database.read(query):
            ended.setdefault(room, []).extend([] if score is None else [(place, score)])
        return ended

    async def behind(self, limit: int) -> list[str]:
        """The leagues in which a game has ended since their document was stored."""
        query = select(league_tables.c.league).select_from(_TABLES_AND_ROOMS).where(_HAS_ENDED)
        return [league for (league,) in await self._database.read(query.distinct().limit(limit))]

    async def of_player(self, player: str, limit: int | None = None) -> list[bytes]:
        """Their leagues' documents, the latest to change first."""
        query = (
            select(leagues.c.document)
            .join(league_members, league_members.c.league == leagues.c.id)
            .where(league_members.c.player == player)
            .order_by(leagues.c.status == "finished", leagues.c.changed_at.desc())
        )
        return [bytes(document) for (document,) in await self._database.read(query.limit(limit))]

    async def expire_unstarted(self, unchanged_since: float) -> None:
        is_stale = (leagues.c.status == "open") & (leagues.c.changed_at < unchanged_since)
        if not await self._database.read(select(leagues.c.id).where(is_stale).limit(1)):
            return
        async with self._database.transaction() as connection:
            gone = await connection.scalars(delete(leagues).where(is_stale).returning(leagues.c.id))
            for league in gone.all():
                await connection.execute(
                    delete(league_members).where(league_members.c.league == league)
                )
