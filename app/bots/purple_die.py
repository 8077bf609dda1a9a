"""Whether to spend the purple die now. Nobody can buy it, so it may well be worth more later."""

from app.bots.playouts import Playouts
from app.bots.ranking import Option, purposeful, rank
from app.rules import Game, Move
from app.rules.board import PURPLE

_HOPELESS = 1.5
"""In VP: a move that looks this much worse than the favourite is not played out."""
_FIRST_IMPRESSION = 0.5
"""What a move's look counts for, where its playout counts for 1."""


def now_or_later(game: Game, favourite: Option) -> Move:
    """The best move with the die or the best without, whichever ends the round better."""
    held = {die.id for die in game.district(game.turn, PURPLE)}
    if not held or game.phase not in ("action", "defence"):
        return favourite.move

    def spends(option: Option) -> bool:
        return not held.isdisjoint(getattr(option.move, "dice", ()))

    playouts = Playouts(game)
    options = purposeful(game, rank(game, playouts.own, wide=True))
    other = next((option for option in options if spends(option) != spends(favourite)), None)
    if other is None or other.worth < favourite.worth - _HOPELESS:
        return favourite.move

    def merit(option: Option) -> float:
        return _FIRST_IMPRESSION * option.worth + playouts.outcome(game, option.move)

    return max(favourite, other, key=merit).move
