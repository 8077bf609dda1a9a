"""What a review says: of each move, and of each player."""

from collections.abc import Sequence
from math import exp
from typing import Literal

from msgspec import Struct

from app.bots.master import Why
from app.rules import Move

Verdict = Literal["forced", "best", "good", "mistake", "blunder"]

ACCURACY_SCALE = 16.0
"""In VP: to lose this much in every round is an accuracy of 37."""
COSTLIEST = 3


class JudgedMove(Struct, frozen=True):
    """One move of the record, beside the best that the search found from its player's view."""

    seat: int
    move: Move
    best: Move
    """The move itself, if nothing better was found."""
    loss: float
    """The VP that it is thought to have cost against `best`."""
    noise: float
    """The standard error of `loss`."""
    verdict: Verdict
    """`good` is a loss that the search cannot tell from none."""
    why: Why | None
    """The reasons for `best`. Null for a forced move."""
    chances: tuple[float, ...]
    """Each seat's chance of winning after it, with the King's last in a solo game."""
    before_rolls: tuple[float, ...] | None
    """`chances` on average over the rolls and cards that followed it. Null if none did."""


class Review(Struct, frozen=True):
    """A game, judged."""

    moves: list[JudgedMove]
    accuracy: list[float]
    """For each seat, from 0 to 100."""
    costliest: list[list[int]]
    """For each seat, the numbers of up to three mistakes, the worst first. Moves count from 1."""
    luck: list[float]
    """For each entry of `chances`, all that rolls and cards added to it."""
    first_chances: tuple[float, ...]
    """The `chances` before the first move."""


class Attempt(Struct, frozen=True):
    """Another move in place of one that was made."""

    verdict: Verdict
    loss: float
    """In VP, against the review's `best`."""
    gain: float
    """In VP, over the move that was made. Below 0 if it is worse."""


def summed_up(
    players: int, rounds: int, first: tuple[float, ...], moves: Sequence[JudgedMove]
) -> Review:
    seats = range(players)
    return Review(
        moves=list(moves),
        accuracy=[accuracy_of([m for m in moves if m.seat == seat], rounds) for seat in seats],
        costliest=[_costliest(moves, seat) for seat in seats],
        luck=[_luck(moves, side) for side in range(len(first))],
        first_chances=first,
    )


def is_mistake(verdict: Verdict) -> bool:
    return verdict in ("mistake", "blunder")


def accuracy_of(moves: Sequence[JudgedMove], rounds: int) -> float:
    """By the round and not by the move, so that many harmless moves do not hide a few bad ones."""
    loss = sum(each.loss for each in moves) / max(1, rounds)
    return round(100 * exp(-loss / ACCURACY_SCALE), 1)


def _costliest(moves: Sequence[JudgedMove], seat: int) -> list[int]:
    numbered = enumerate(moves, 1)
    mistakes = [n for n, each in numbered if each.seat == seat and is_mistake(each.verdict)]
    return sorted(mistakes, key=lambda number: -moves[number - 1].loss)[:COSTLIEST]


def _luck(moves: Sequence[JudgedMove], side: int) -> float:
    swings = [each.chances[side] - each.before_rolls[side] for each in moves if each.before_rolls]
    return round(sum(swings), 4)
