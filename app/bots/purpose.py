"""Telling a move that does something from one that only puts off passing."""

from app.rules import NEUTRAL, Game, Move, dice
from app.rules.cards import characters
from app.rules.modules import head_of_family
from app.rules.moves import Action, Fight
from app.rules.pieces import Die

_WORTH_BUYING = 4


def is_idle(game: Game, move: Move, after: Game) -> bool:
    """The action gains the seat nothing, and takes from its rivals nothing that they would miss."""
    seat = game.turn
    if not isinstance(move, Action) or isinstance(move, Fight):
        return False
    if after.volley or after.sides[seat].vp > game.sides[seat].vp:
        return False
    if _stored_cubes(after) > _stored_cubes(game):
        return False
    had = characters.progress(game, seat)
    if any(count > had[name] for name, count in characters.progress(after, seat).items()):
        return False
    return not any(_is_wanted(game, die) for die in dice.named(game, move.dice))


def _stored_cubes(game: Game) -> int:
    return sum([activity.cubes.count(game.turn) for activity in game.activities.values()])


def _is_wanted(game: Game, die: Die) -> bool:
    playing = [o for o in game.contenders if o != game.turn and not game.sides[o].passed]
    buyers = [o for o in playing if o != NEUTRAL and not head_of_family.is_withheld(die, o)]
    for_sale = die.value >= _WORTH_BUYING and bool(buyers)
    return die.owner in playing or for_sale
