"""Ratings: `openskill`'s Plackett-Luce model, shown as one number."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from app.store import Rating, RatingModel, Skill, Store

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

SETTLES_AFTER = 10
ACTIVE_FOR = 90 * 24 * 3600
_LEADERS = 100
_LONGEST_CURVE = 500
_NEWCOMER = Skill(25, 25 / 3)


class PlayerRating(Struct, frozen=True):
    """A player's rating now."""

    rating: float | None = None
    """1500 is a newcomer's, and a win raises it. Null before a rated game."""
    rated_games: int = 0
    """How many have counted."""
    provisional: bool = True
    """True for the first games."""


class RatingChange(Struct, frozen=True):
    """What one game did to one rating."""

    room: str
    """The game's room."""
    ended_at: float
    """In seconds since 1970."""
    rating: float
    """After the game."""
    change: float
    """What the game added."""
    provisional: bool
    """The rating still was, after the game."""


class Leader(Struct, frozen=True):
    """One line of the leaderboard."""

    player: str
    """Their public id."""
    name: str
    """Plain text."""
    rating: float
    """Their rating now."""
    rated_games: int
    """How many have counted."""


@cache
def _plackett_luce() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # late: it loads five models

    return PlackettLuce(_NEWCOMER.mu, _NEWCOMER.sigma)


def rate(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    model = _plackett_luce()
    teams = [[model.rating(skill.mu, skill.sigma)] for skill in skills]
    return [Skill(new.mu, new.sigma) for (new,) in model.rate(teams, ranks=[*map(float, places)])]


MODEL = RatingModel(_NEWCOMER, SETTLES_AFTER, rate)


def shown(mu: float) -> float:
    return round(1500 + 40 * (mu - _NEWCOMER.mu), 2)


async def ratings_of(store: Store, players: Sequence[str | None]) -> list[PlayerRating]:
    await store.ratings.count_new_results(MODEL)
    found = await store.ratings.of_players([player for player in players if player])
    return [_described(found.get(player or "")) for player in players]


async def leaderboard(store: Store, now: float) -> list[Leader]:
    await store.ratings.count_new_results(MODEL)
    best = await store.ratings.best(now - ACTIVE_FOR, _LEADERS)
    return [Leader(player, name, shown(rating.mu), rating.games) for player, name, rating in best]


async def curve_of(store: Store, player: str) -> list[RatingChange]:
    """Oldest first."""
    await store.ratings.count_new_results(MODEL)
    return [*map(_change, reversed(await store.ratings.effects_on(player, _LONGEST_CURVE)))]


async def changes_in(store: Store, room: str) -> list[RatingChange]:
    """By seat. Empty unless the game has ended and has counted."""
    await store.ratings.count_new_results(MODEL)
    return [*map(_change, await store.ratings.effects_of(room))]


def _described(rating: Rating | None) -> PlayerRating:
    if rating is None:
        return PlayerRating()
    return PlayerRating(shown(rating.mu), rating.games, not rating.is_settled)


def _change(row: Any) -> RatingChange:
    after = shown(row.mu_after)
    change = round(after - shown(row.mu_before), 2)
    return RatingChange(row.room, row.ended_at, after, change, (row.games or 0) < SETTLES_AFTER)
