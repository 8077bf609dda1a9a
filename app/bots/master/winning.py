"""From the scores that the network expects to each side's chance of winning."""

from math import exp

from app.bots.master.judge import Scores
from app.rules import Game

# The variance in VP² of one side's final score around what is expected of it.
FOR_A_ROUND, FOR_A_HIDDEN_CHARACTER, AT_LEAST = 7.0, 0.8, 0.2
_LOGISTIC = 0.83
"""A softmax at this many standard deviations is closest to a race between normal scores."""
_DICE_OF_A_ROUND = 18


def rounds_to_play(game: Game) -> float:
    return game.rounds - game.round + min(1, len(game.dice) / _DICE_OF_A_ROUND)


def chances(game: Game, scores: Scores, hidden: int) -> tuple[float, ...]:
    """For each contender. `hidden` is how many characters in play the viewer does not know."""
    variance = AT_LEAST + FOR_A_ROUND * rounds_to_play(game) + FOR_A_HIDDEN_CHARACTER * hidden
    weights = [exp((score - max(scores)) / (_LOGISTIC * variance**0.5)) for score in scores]
    return tuple([weight / sum(weights) for weight in weights])
