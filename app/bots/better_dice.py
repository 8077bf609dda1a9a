"""When to spend influence on dice: just before they are used, so that no rival buys the result."""

from collections.abc import Iterator
from statistics import fmean

from app.bots.evaluation import Evaluation
from app.rules import Game, Move, black_dice, dice, influence, preview
from app.rules.board import COLOURS, PURPLE
from app.rules.moves import Action, Build, Concede, Flip, Pass, Place, Reroll
from app.rules.pieces import Die

FACES = range(1, 7)
_LOW = 3
_LEAST_GAIN = 0.03
_CLEAR_GAIN = 0.4
"""To give up a planned move for which a low die is as good as a high one."""


def before(game: Game, planned: Move, evaluation: Evaluation, rerolling: bool = True) -> Move:
    """A reroll or a flip that pays before the planned move, or else that move."""
    if isinstance(planned, Concede):
        return (rerolling and _to_avoid_defeat(game)) or planned
    if not isinstance(planned, Action | Pass):
        return planned
    low = _low_dice(game)
    if isinstance(planned, Action):
        colours = {die.colour for die in dice.named(game, planned.dice)}
        low = [die for die in low if die.colour in colours or die.colour == PURPLE]
    tries: list[Reroll | Flip] = [*_rerolls(game, low[:1] if rerolling else []), *_flips(game, low)]
    if not tries:
        return planned
    best: Move = planned
    worth = evaluation(game) + (_CLEAR_GAIN if isinstance(planned, Build | Place) else _LEAST_GAIN)
    for move in tries:
        if (expected := fmean(map(evaluation, _outcomes(game, move)))) > worth:
            best, worth = move, expected
    return best


def flips(game: Game, evaluation: Evaluation) -> list[Flip]:
    """The flips, at most one for each colour, that look worth their influence or nearly."""
    low = _low_dice(game)
    found = dict.fromkeys(
        flip
        for colour in (*COLOURS, PURPLE)
        for flip in _flips(game, [d for d in low if d.colour == colour])
    )
    bar = evaluation(game) - _CLEAR_GAIN
    return [flip for flip in found if evaluation(next(_outcomes(game, flip))) > bar]


def _rerolls(game: Game, among: list[Die]) -> Iterator[Reroll]:
    if influence.affords(game, game.turn, "reroll"):
        yield from (Reroll(die.id) for die in among)


def _flips(game: Game, first: list[Die]) -> Iterator[Flip]:
    """One flip of these dice, filled up with the seat's other low ones at no further cost."""
    if first and influence.affords(game, game.turn, "flip"):
        others = [die for die in _low_dice(game) if die not in first]
        yield Flip(tuple(sorted(dice.ids_of([*first, *others][: influence.MOST_FLIPPED]))))


def _outcomes(game: Game, move: Reroll | Flip) -> Iterator[Game]:
    """The equally likely positions after the move."""
    paid, _ = preview(game, game.turn, move)
    if isinstance(move, Flip):
        yield paid
        return
    (die,) = dice.named(game, [move.die])
    for face in FACES:
        rolled = paid.copy()
        dice.turn_to(rolled, die, face)
        yield rolled


def _low_dice(game: Game) -> list[Die]:
    low = [die for die in game.district(game.turn) if die.value <= _LOW]
    return sorted(low, key=lambda die: die.value)


def _to_avoid_defeat(game: Game) -> Move | None:
    """The reroll most likely to beat the black die, if it has one chance in three."""

    def saving_faces(move: Reroll) -> int:
        return sum([black_dice.can_defend(after, game.turn) for after in _outcomes(game, move)])

    best = max(_rerolls(game, game.district(game.turn)), key=saving_faces, default=None)
    return best if best and saving_faces(best) >= len(FACES) / 3 else None
