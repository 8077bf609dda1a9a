"""Games of the network against itself, kept as positions and what was expected to follow each.

A position's successor is the best move's position, even where another move was tried, and after
chance it is the mean of several draws. So neither exploring nor luck gets into what is learned.
"""

from itertools import count
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from app import rules
from app.bots.master.features import Array
from app.bots.master.judge import Judge, odds_for
from app.bots.master.network import Network
from app.rules import Game, Move, setup
from app.rules.cards.numbers import FIRST_EDITION
from app.rules.moves import Reroll

SECOND_LOOKS = 6
EXPLORING, BOLDNESS, WHIM = 0.12, 1.0, 0.1
DRAWS_OF_A_ROUND, DRAWS_OF_A_MOVE = 6, 3
WITH_BONUS, WITH_A_MODULE = 0.3, 0.1
MODULES = ("head_of_family", "open_character", "ladies")
FIXED_POINT = 256
"""Rows are stored as whole numbers of this fraction."""

Indices = NDArray[np.int64]


class Lessons(NamedTuple):
    """Positions of games with the same number of contenders."""

    rows: NDArray[np.int16]
    scores: Array
    played: Indices
    """The positions that the games went through, but for their last."""
    following: Indices
    """For each of those, the position that came next."""
    expected: Indices
    """The equally likely successors of each in turn."""
    counts: Indices
    """How many of `expected` belong to each."""


class Notebook:
    """Collects `Lessons`."""

    def __init__(self) -> None:
        self._rows: list[NDArray[np.int16]] = []
        self._scores: list[Array] = []
        self._waiting: list[Game] = []
        self._numbers = count()
        self._steps: list[tuple[int, int, list[int]]] = []

    def position(self, game: Game) -> int:
        self._waiting.append(game)
        return next(self._numbers)

    def step(self, position: int, following: int, expected: list[int]) -> None:
        self._steps.append((position, following, expected))

    def read(self, judge: Judge) -> None:
        rows, scores = judge.inputs(self._waiting)
        self._rows.append(np.rint(rows * FIXED_POINT).astype(np.int16))
        self._scores.append(scores)
        self._waiting = []

    def lessons(self) -> Lessons:
        played, following, expected = zip(*self._steps, strict=True)
        return Lessons(
            np.concatenate(self._rows),
            np.concatenate(self._scores),
            np.array(played),
            np.array(following),
            np.concatenate(expected),
            np.array([len(each) for each in expected]),
        )


def deal(players: int, seed: str, rng: Random) -> Game:
    modules = [name for name in MODULES if rng.random() < WITH_A_MODULE and players > 1]
    return rules.new_game(players, seed, FIRST_EDITION, rng.random() < WITH_BONUS, modules)[0]


def play(players: int, seed: str, network: Network, notebook: Notebook) -> rules.Result:
    """One game, in which everyone plays for the characters as seat 0 knows them."""
    rng = Random(seed)
    game = deal(players, seed, rng)
    odds = odds_for(rules.view(game, 0))
    judge, here = Judge(game, odds, network), notebook.position(game)
    while game.result is None:
        options = judge.options(game, SECOND_LOOKS)
        noise = BOLDNESS if rng.random() < EXPLORING else WHIM
        chosen = max(options, key=lambda option: rng.gauss(option.worth, noise))
        following, facts = rules.apply(game, game.turn, chosen.move)

        best = [notebook.position(outcome) for outcome in options[0].outcomes]
        if isinstance(chosen.move, Reroll):
            there = notebook.position(following)
        else:
            there = best[0] if chosen is options[0] else notebook.position(chosen.outcomes[0])
        notebook.step(here, there, best)
        here = there
        if not isinstance(chosen.move, Reroll) and rules.bars_undo(facts):
            there = notebook.position(following)
            others = _other_draws(game, chosen.move, following.round > game.round)
            notebook.step(here, there, [there, *map(notebook.position, others)])
            here = there

        if following.round > game.round or following.result:
            notebook.read(judge)
            judge = Judge(game, odds, network)
        game = following
    return game.result


def _other_draws(game: Game, move: Move, new_round: bool) -> list[Game]:
    found = []
    for number in range(1, DRAWS_OF_A_ROUND if new_round else DRAWS_OF_A_MOVE):
        other = game.copy()
        other.seed = f"{game.seed}:{number}"
        if new_round:
            setup.deal(other)
        found.append(rules.apply(other, game.turn, move)[0])
    return found
