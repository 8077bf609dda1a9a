"""Rated results, in the order in which they counted, and each player's rating after them."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Row, Select, bindparam, delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.tables import bans, players, rated_results, ratings

_GAMES_AT_A_TIME = 200
_r = rated_results.c
_WAITING = select(_r.room).where(_r.number == 0).limit(1)
_NOTE_EFFECT = update(rated_results).where(
    _r.room == bindparam("its_room"), _r.seat == bindparam("its_seat")
)


class Skill(Struct, frozen=True):
    mu: float
    sigma: float


class Rating(Struct, frozen=True):
    """A row of `ratings`, less its player."""

    mu: float
    sigma: float
    games: int
    is_settled: bool
    played_at: float


class RatingModel(Struct, frozen=True):
    """The arithmetic, which the store leaves to its caller."""

    newcomer: Skill
    settles_after: int
    rate: Callable[[Sequence[Skill], Sequence[int]], Sequence[Skill]]


class Ratings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def count_new_results(self, model: RatingModel) -> None:
        """Each game counts once: the lock is held until its number and ratings are committed."""
        while await self._database.read(_WAITING):
            async with self._database.exclusive("ratings") as connection:
                oldest = select(_r.room).where(_r.number == 0).order_by(_r.ended_at)
                rows = await connection.execute(
                    select(rated_results)
                    .where(_r.room.in_(oldest.limit(_GAMES_AT_A_TIME)))
                    .order_by(_r.ended_at, _r.room, _r.seat)
                )
                last = await connection.scalar(select(func.max(_r.number)))
                await self._count(connection, model, rows.all(), last or 0)

    async def rebuild(self, model: RatingModel) -> int:
        """Counts every game again, in the same order. Returns how many there are."""
        async with self._database.exclusive("ratings") as connection:
            await connection.execute(delete(ratings))
            last: int = await connection.scalar(select(func.max(_r.number))) or 0
            for done in range(0, last, _GAMES_AT_A_TIME):
                some = select(rated_results).where(
                    _r.number > done, _r.number <= done + _GAMES_AT_A_TIME
                )
                rows = await connection.execute(some.order_by(_r.number, _r.seat))
                await self._count(connection, model, rows.all(), done)
        return last

    async def of_players(self, ids: Sequence[str]) -> dict[str, Rating]:
        return _by_player(await self._database.read(_ratings_of(ids)))

    async def best(self, played_since: float, limit: int) -> list[tuple[str, str, Rating]]:
        """Settled players who are not banned, strongest first, with their names."""
        query = (
            select(players.c.name, ratings)
            .join(players, players.c.id == ratings.c.player)
            .where(ratings.c.is_settled, ratings.c.played_at > played_since)
            .where(~exists().where(bans.c.player == ratings.c.player))
            .order_by(ratings.c.mu.desc())
        )
        found = await self._database.read(query.limit(limit))
        return [(player, name, Rating(*rating)) for name, player, *rating in found]

    async def effects_on(self, player: str, limit: int) -> Sequence[Row[*tuple[Any, ...]]]:
        """Their latest rows of `rated_results`, newest first."""
        query = select(rated_results).where(_r.player == player, _r.number > 0)
        return await self._database.read(query.order_by(_r.number.desc()).limit(limit))

    async def effects_of(self, room: str) -> Sequence[Row[*tuple[Any, ...]]]:
        """Its rows of `rated_results`, by seat."""
        query = select(rated_results).where(_r.room == room, _r.number > 0)
        return await self._database.read(query.order_by(_r.seat))

    async def _count(
        self, connection: AsyncConnection, model: RatingModel, rows: Sequence[Any], last: int
    ) -> None:
        ids = list({row.player for row in rows if row.player})
        current = _by_player((await connection.execute(_ratings_of(ids))).all())
        effects = []
        for number, (_, game) in enumerate(groupby(rows, lambda row: row.room), last + 1):
            seats = list(game)
            before = [_skill_before(seat, current, model) for seat in seats]
            after = model.rate(before, [seat.place for seat in seats])
            for seat, old, new in zip(seats, before, after, strict=True):
                games = seat.games
                if seat.player:
                    games = current[seat.player].games + 1 if seat.player in current else 1
                    is_settled = games >= model.settles_after
                    current[seat.player] = Rating(
                        new.mu, new.sigma, games, is_settled, seat.ended_at
                    )
                effects.append(
                    {"its_room": seat.room, "its_seat": seat.seat, "number": number, "games": games}
                    | {"mu_before": old.mu, "sigma_before": old.sigma, "mu_after": new.mu}
                )
        if effects:
            await connection.execute(_NOTE_EFFECT, effects)
        if current:
            await connection.execute(delete(ratings).where(ratings.c.player.in_(ids)))
            await connection.execute(
                ratings.insert(), [{"player": p, **asdict(new)} for p, new in current.items()]
            )


def _ratings_of(ids: Sequence[str]) -> Select[*tuple[Any, ...]]:
    return select(ratings).where(ratings.c.player.in_(ids))


def _by_player(rows: Sequence[Row[*tuple[Any, ...]]]) -> dict[str, Rating]:
    return {player: Rating(*rating) for player, *rating in rows}


def _skill_before(seat: Any, current: Mapping[str, Rating], model: RatingModel) -> Skill:
    if known := current.get(seat.player):
        return Skill(known.mu, known.sigma)
    # A deleted player's games can no longer be linked, so each keeps the skill it counted with.
    if seat.player is None and seat.number:
        return Skill(seat.mu_before, seat.sigma_before)
    return model.newcomer
