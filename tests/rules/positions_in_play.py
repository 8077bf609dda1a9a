"""Positions as they come up in seeded random games."""

from functools import cache
from random import Random

from app import rules
from app.bots.at_random import random_move


@cache
def positions(players, seed):
    """Every position of one game with the bonus cards, the finished one last.

    The seed "modules" also adds all of those.
    """
    rng, modules = Random(seed), rules.MODULES if seed == "modules" else ()
    games = [rules.new_game(players, seed, bonus=True, modules=modules)[0]]
    while (game := games[-1]).result is None:
        games.append(rules.apply(game, game.turn, random_move(game, rng))[0])
    return games
