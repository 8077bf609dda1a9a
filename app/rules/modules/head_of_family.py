"""The head of the family: each player's purple die, which takes any colour and is not for sale."""

from collections.abc import Iterable

from app.rules import chance
from app.rules.board import PLANS, PURPLE, SPACES
from app.rules.pieces import Die
from app.rules.state import Game

_FIRST_ID = SPACES * len(PLANS)


def roll(game: Game) -> tuple[Die, ...]:
    """Rolled after the buildings' dice, which so fall the same with the module as without."""
    if "head_of_family" not in game.modules:
        return ()
    return tuple(
        Die(_FIRST_ID + seat, seat, PURPLE, chance.roll(game, "workforce", seat))
        for seat in range(game.players)
    )


def is_withheld(die: Die, seat: int) -> bool:
    """It is a rival's purple die, which no price buys."""
    return die.colour == PURPLE and die.owner != seat


def within_reach(dice: Iterable[Die], seat: int) -> list[Die]:
    return [die for die in dice if not is_withheld(die, seat)]


def is_stranded(game: Game, die: Die) -> bool:
    """Nobody can use it any more, since its owner has passed."""
    return die.colour == PURPLE and game.sides[die.owner].passed
