"""A player's finished games, from `results` alone. No room is loaded."""

from msgspec import Struct
from sqlalchemy import ColumnElement, case, exists, func, select, tuple_

from app.store.database import Database
from app.store.rows import SeatResult
from app.store.tables import players, results

_own, _other = results.alias("own"), results.alias("other")
_SAME_GAME = (_other.c.room == _own.c.room) & (_other.c.seat != _own.c.seat)
_PLAYED_TO_THE_END = (
    _own.c.place.is_not(None)
    & ~_own.c.resigned
    & (_own.c.margin.is_not(None) | exists().where(_SAME_GAME, ~_other.c.resigned))
)
"""The score of a game that was cut short says nothing of its player."""

Position = tuple[float, str]
"""Where a game stands in a history: when it ended, and its room."""


class Tally(Struct, frozen=True):
    """The games in which a player finished ahead of an opponent, level with them, or behind."""

    opponent: str
    name: str | None
    ahead: int
    level: int
    behind: int


class PastGames:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self, player: str, before: Position | None, limit: int
    ) -> dict[str, list[SeatResult]]:
        """Every seat of each game, by room, newest first."""
        own = select(_own.c.room).where(_own.c.player == player)
        if before:
            own = own.where(tuple_(_own.c.ended_at, _own.c.room) < before)
        page = own.order_by(_own.c.ended_at.desc(), _own.c.room.desc()).limit(limit)
        query = (
            select(results.c.room, *(results.c[field] for field in SeatResult.__struct_fields__))
            .where(results.c.room.in_(page))
            .order_by(results.c.ended_at.desc(), results.c.room.desc(), results.c.seat)
        )
        games: dict[str, list[SeatResult]] = {}
        for room, *fields in await self._database.read(query):
            games.setdefault(room, []).append(SeatResult(*fields))
        return games

    async def totals(self, player: str) -> tuple[int, int]:
        """The games played to their end, and those won."""
        query = select(func.count(_own.c.place), func.count(case((_own.c.won, 1))))
        ((games, won),) = await self._database.read(query.where(_own.c.player == player))
        return games, won

    async def best_solo(self, player: str) -> tuple[str, int, int] | None:
        """Its room, score and margin over the King."""
        query = (
            select(_own.c.room, _own.c.score, _own.c.margin)
            .where(_own.c.player == player, _own.c.margin.is_not(None), ~_own.c.resigned)
            .order_by(_own.c.margin.desc(), _own.c.score.desc(), _own.c.ended_at)
        )
        found = await self._database.read(query.limit(1))
        return tuple(found[0]) if found else None

    async def last_scores(self, player: str, limit: int) -> list[tuple[float, int, bool]]:
        """When each game ended, the score, and whether it won. Oldest first."""
        query = (
            select(_own.c.ended_at, _own.c.score, _own.c.won)
            .where(_own.c.player == player, _PLAYED_TO_THE_END)
            .order_by(_own.c.ended_at.desc())
        )
        return [tuple(row) for row in reversed(await self._database.read(query.limit(limit)))]

    async def against_players(self, player: str, limit: int) -> list[Tally]:
        return await self._tallies(player, _other.c.player, _other.c.player.is_not(None), limit)

    async def against_guests(self, player: str, limit: int) -> list[Tally]:
        """People who sat with no player of their own, as at a shared device, by name."""
        is_guest = _other.c.player.is_(None) & _other.c.bot.is_(None)
        return await self._tallies(player, _other.c.name, is_guest, limit)

    async def against_levels(self, player: str) -> list[Tally]:
        return await self._tallies(player, _other.c.bot, _other.c.bot.is_not(None), None)

    async def have_met(self, player: str, other: str) -> bool:
        query = select(_own.c.room).join(_other, _SAME_GAME)
        met = query.where(_own.c.player == player, _other.c.player == other)
        return bool(await self._database.read(met.limit(1)))

    async def _tallies(
        self, player: str, opponent: ColumnElement[str], who: ColumnElement[bool], limit: int | None
    ) -> list[Tally]:
        """Those met last come first. A game counts once, against the best of several alike."""
        games = (
            select(
                opponent.label("opponent"),
                (func.min(_other.c.place) - _own.c.place).label("lead"),
                _own.c.ended_at,
            )
            .select_from(_own)
            .join(_other, _SAME_GAME)
            .where(_own.c.player == player, who)
            .group_by(opponent, _own.c.room, _own.c.place, _own.c.ended_at)
            .subquery()
        )
        name = select(players.c.name).where(players.c.id == games.c.opponent).scalar_subquery()
        lead = games.c.lead  # null in an abandoned game, which counts for nobody
        counts = (func.count(case((outcome, 1))) for outcome in (lead > 0, lead == 0, lead < 0))
        query = (
            select(games.c.opponent, name, *counts)
            .group_by(games.c.opponent)
            .order_by(func.max(games.c.ended_at).desc(), games.c.opponent)
        )
        return [Tally(*row) for row in await self._database.read(query.limit(limit))]
