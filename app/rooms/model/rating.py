"""Which tables can be rated, and the places by which a rated game counts."""

from collections.abc import Sequence
from typing import Literal

from app.refusals import Code, Refusal
from app.rooms.model.card_sets import LoadedCardSet
from app.rooms.model.table import Options, Table
from app.rules import MOST_PLAYERS
from app.store import SeatResult

_MOST_BY_BOT = 1 / 3
"""Of a player's moves."""
_PLAYED_BY_BOT, _RESIGNED = MOST_PLAYERS + 1, MOST_PLAYERS + 2

Obstacle = Literal["solo", "bot", "guest", "cards", "seed", "no_time_limit", "hints"]

_IN_WORDS: dict[Obstacle, str] = {
    "solo": "it is a solo game",
    "bot": "a bot has a seat",
    "guest": "a seat belongs to no player",
    "cards": "its cards are not the built-in ones",
    "seed": "its host chose the seed",
    "no_time_limit": "it has no time limit",
    "hints": "it gives hints",
}


def obstacles_among(options: Options, card_set: LoadedCardSet) -> list[Obstacle]:
    found: dict[Obstacle, bool] = {
        "solo": options.solo,
        "cards": bool(card_set.differences),
        "no_time_limit": options.move_time is None and options.time_bank is None,
        "hints": options.hints is True,
    }
    return [obstacle for obstacle, applies in found.items() if applies]


def obstacles_at(table: Table, card_set: LoadedCardSet) -> list[Obstacle]:
    """Why this table cannot be rated."""
    found: dict[Obstacle, bool] = {
        "bot": any(not member.is_person for member in table.members),
        "guest": any(member.is_person and not member.player for member in table.members),
        "seed": table.fixed_deal,
    }
    of_seats = [obstacle for obstacle, applies in found.items() if applies]
    return of_seats + obstacles_among(table.options, card_set)


def require_none(obstacles: list[Obstacle]) -> None:
    if obstacles:
        causes = ", and ".join(_IN_WORDS[each] for each in obstacles)
        message = f"This table cannot be rated: {causes}."
        raise Refusal(Code.BAD_OPTION, message, "rated", obstacles=obstacles)


def rated_places(results: Sequence[SeatResult]) -> tuple[int, ...]:
    """Those whom a bot played for come after the others, and those who resigned come last.

    Empty if the game was abandoned, or if bots played for everyone.
    """
    order = [_standing(each) for each in results]
    if any(each.place is None for each in results) or set(order) == {_PLAYED_BY_BOT}:
        return ()
    return tuple(1 + sum(other < own for other in order) for own in order)


def _standing(result: SeatResult) -> int:
    if result.resigned:
        return _RESIGNED
    if result.moves_by_bot > _MOST_BY_BOT * result.moves:
        return _PLAYED_BY_BOT
    return result.place or 0
