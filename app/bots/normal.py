"""The `normal` bot: a regular, who makes the move that leaves the best position."""

from random import Random

from app.bots import better_dice, purple_die
from app.bots.evaluation import Evaluation
from app.bots.ranking import favourite
from app.bots.weights import fitted
from app.rules import Move, View, imagine

WHIM = 0.02
"""In VP: between moves this close, chance decides, so that no two games open alike."""


def choose(view: View, rng: Random, _deadline: float | None = None) -> Move:
    game = imagine(view, "unused")
    evaluation = Evaluation(game, game.turn, fitted())
    best = favourite(game, evaluation, rng, WHIM)
    return better_dice.before(game, purple_die.now_or_later(game, best), evaluation)
