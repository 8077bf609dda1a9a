"""A player's finished games, and what they add up to."""

import re

from msgspec import Struct

from app.refusals import Code, Refusal
from app.rooms import ERASED_NAME
from app.store import SeatResult, Store

PAGE = 20
LARGEST_PAGE = 100
_RIVALS = 100
_SCORES = 100
_CURSOR = re.compile(r"([0-9]{1,12}(?:\.[0-9]{1,20})?)-([a-z2-7]{16})")


class PastSeat(Struct, frozen=True):
    name: str
    colour: str
    bot: str | None
    resigned: bool


class PastGame(Struct, frozen=True):
    room: str
    you: int
    scores: list[int]
    winners: list[int]
    """Empty if the King won, or the game was abandoned."""
    players: list[PastSeat]
    place: int | None
    """Yours, from 1. Null if the game was abandoned."""
    margin: int | None
    """Your lead over the King, in a solo game."""
    ended_at: float


class MyGames(Struct, frozen=True):
    games: list[PastGame]
    next: str | None
    """The next page's `before`, or null after the last."""


class Rival(Struct, frozen=True):
    """How often you finished ahead of someone, level with them, and behind them."""

    player: str | None
    """Null for a guest, who is known only by name."""
    name: str
    ahead: int
    tied: int
    behind: int


class LevelTally(Struct, frozen=True):
    """The same, against the best computer of one level in each game."""

    level: str
    ahead: int
    tied: int
    behind: int


class BestSolo(Struct, frozen=True):
    room: str
    score: int
    margin: int


class PastScore(Struct, frozen=True):
    ended_at: float
    score: int
    won: bool


class MyRecord(Struct, frozen=True):
    """Abandoned games count for nothing here."""

    played: int
    won: int
    rivals: list[Rival]
    levels: list[LevelTally]
    king: BestSolo | None
    scores: list[PastScore]
    """The latest, oldest first."""


async def games_of(store: Store, player: str, before: str | None, limit: int) -> MyGames:
    position = None
    if before:
        if not (parts := _CURSOR.fullmatch(before)):
            raise Refusal(Code.MALFORMED, "`before` is the `next` of an earlier page.")
        position = float(parts[1]), parts[2]
    found = await store.past_games.page(player, position, limit + 1)
    games = [_game(room, seats, player) for room, seats in found.items()]
    if len(games) <= limit:
        return MyGames(games, None)
    last = games[limit - 1]
    return MyGames(games[:limit], f"{last.ended_at!r}-{last.room}")


def _game(room: str, seats: list[SeatResult], player: str) -> PastGame:
    own = next(seat for seat in seats if seat.player == player)
    return PastGame(
        room=room,
        you=own.seat,
        scores=[seat.score for seat in seats],
        winners=[seat.seat for seat in seats if seat.won],
        players=[PastSeat(seat.name, seat.colour, seat.bot, seat.resigned) for seat in seats],
        place=own.place,
        margin=own.margin,
        ended_at=own.ended_at,
    )


async def record_of(store: Store, player: str) -> MyRecord:
    past = store.past_games
    rivals = [
        Rival(each.opponent, each.name, each.ahead, each.level, each.behind)
        for each in await past.against_players(player, _RIVALS)
        if each.name is not None  # or else they are being deleted
    ]
    guests = [
        Rival(None, each.opponent, each.ahead, each.level, each.behind)
        for each in await past.against_guests(player, _RIVALS)
        if each.opponent != ERASED_NAME
    ]
    levels = await past.against_levels(player)
    played, won = await past.totals(player)
    best = await past.best_solo(player)
    return MyRecord(
        played=played,
        won=won,
        rivals=rivals + guests,
        levels=[LevelTally(each.opponent, each.ahead, each.level, each.behind) for each in levels],
        king=BestSolo(*best) if best else None,
        scores=[PastScore(*each) for each in await past.last_scores(player, _SCORES)],
    )
