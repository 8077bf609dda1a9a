"""Facing the black dice."""

from collections.abc import Iterable
from itertools import combinations

from app.rules import chance, dice, purse
from app.rules.board import NEUTRAL, PURPLE
from app.rules.facts import BlackDiceRolled, Conceded, Defended
from app.rules.moves import Defend
from app.rules.pieces import Die
from app.rules.refusals import IllegalMove
from app.rules.state import Game

INFLUENCE_FOR_A_BLACK_DIE = 1
DOUBLED = ("red", PURPLE)


def roll(game: Game, count: int) -> None:
    values = [chance.roll(game, "black", NEUTRAL) for _ in range(count)]
    game.black_dice = tuple(sorted(values, reverse=True))
    game.tell(BlackDiceRolled(game.black_dice))


def strength(defenders: Iterable[Die]) -> int:
    return sum([die.value * (2 if die.colour in DOUBLED else 1) for die in defenders])


def can_defend(game: Game, seat: int) -> bool:
    return strength(game.district(seat)) >= game.black_dice[0]


def further_within(game: Game, total: int) -> list[tuple[int, ...]]:
    """The sets of further black dice that a total beats with the first, smallest first."""
    first, *others = game.black_dice
    found: list[tuple[int, ...]] = []
    for size in range(len(others) + 1):
        beaten = {more for more in combinations(others, size) if first + sum(more) <= total}
        if not beaten:
            break
        found += sorted(beaten)
    return found


def defend(game: Game, seat: int, move: Defend) -> None:
    defenders = dice.own(game, seat, move.dice)
    first, *others = game.black_dice
    for value in move.black:
        if value not in others:
            raise IllegalMove("no_such_black_die")
        others.remove(value)
    beaten = (first, *sorted(move.black, reverse=True))
    if strength(defenders) < sum(beaten):
        raise IllegalMove("total_too_low", needed=sum(beaten), total=strength(defenders))
    game.remove_dice(defenders)
    game.black_dice = tuple(others)
    game.tell(Defended(seat, defenders, beaten))
    purse.gain(game, seat, "influence", INFLUENCE_FOR_A_BLACK_DIE * len(beaten), "defence")


def concede(game: Game, seat: int) -> None:
    if can_defend(game, seat):
        raise IllegalMove("must_defend")
    game.tell(Conceded(seat, game.black_dice[0]))
    game.black_dice = game.black_dice[1:]
    purse.lose(game, seat, "vp", purse.PENALTY, "defence")
