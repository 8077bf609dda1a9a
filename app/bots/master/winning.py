"""From the scores that the network expects to each side's chance of winning."""

from math import exp

from app.bots.master.inputs import Odds
from app.bots.master.judge import Scores
from app.rules import Game

# What each unknown adds to the variance of one side's final score, in VP², fitted to games of bots.
A_ROUND_OF_TWO_SIDES, A_ROUND_OF_MORE = 8.0, 5.0
A_CHARACTER = 4.0
_AT_LEAST = 0.2
_LOGISTIC = 0.83
"""A softmax at this many standard deviations is closest to a race between normal scores."""
_DICE_OF_A_ROUND = 18


def chances(game: Game, scores: Scores, odds: Odds) -> tuple[float, ...]:
    """For each contender."""
    rounds = game.rounds - game.round + min(1, len(game.dice) / _DICE_OF_A_ROUND)
    variance = (
        _AT_LEAST
        + rounds * (A_ROUND_OF_TWO_SIDES if len(scores) == 2 else A_ROUND_OF_MORE)
        + A_CHARACTER * sum([chance * (1 - chance) for chance in odds.values()])
    )
    weights = [exp((score - max(scores)) / (_LOGISTIC * variance**0.5)) for score in scores]
    return tuple([weight / sum(weights) for weight in weights])
