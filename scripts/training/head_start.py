"""The network's first weights: its shortcut, fitted to agree with `normal`'s evaluation.

From nothing, self-play takes more than a thousand games to get that far.
"""

from collections.abc import Iterator
from itertools import cycle
from random import Random

import numpy as np

from app import rules
from app.bots.evaluation import Evaluation
from app.bots.master.features import Array
from app.bots.master.inputs import COLUMN, NAMES
from app.bots.master.judge import Judge, odds_for, outcomes
from app.bots.master.network import GATES, Network
from app.bots.weights import fitted
from app.rules.moves import Flip, Reroll
from scripts.training.self_play import deal

TABLES = (2, 1, 2, 3, 2, 1, 2, 4)
MOVES_COMPARED = 6
WHOLE_POSITION = 0.4
"""How much an error that all of a position's moves share counts, beside one between them."""
RIDGE = np.repeat([0.1, 0.3, 1, 1, 1, 2, 2, 2], len(NAMES))
"""For the weights under each of `GATES`."""
_GAMES_AT_A_TIME = 8


def imitate(network: Network, games: int) -> tuple[Network, float]:
    """Gives the root mean square error too, in VP."""
    size = len(RIDGE)
    left, right = np.zeros((size, size), np.float32), np.zeros(size)
    squares, count, tables = 0.0, 0, list(zip(range(games), cycle(TABLES)))
    for first in range(0, games, _GAMES_AT_A_TIME):
        found = [
            equations
            for number, players in tables[first : first + _GAMES_AT_A_TIME]
            for equations in _equations(players, f"train:0:{number}", network)
        ]
        amounts, wanted = (np.concatenate(each) for each in zip(*found, strict=True))
        left += amounts.T @ amounts
        right += amounts.T @ wanted
        squares, count = squares + float(wanted @ wanted), count + len(wanted)
    weights = np.linalg.solve(left + np.diag(RIDGE), right)
    layer = network.first.copy()
    layer[:, -len(GATES) :] = weights.reshape(len(GATES), -1).T
    error = max(0, squares - weights @ right - RIDGE @ weights**2) / count
    return network._replace(first=layer), error**0.5


def _equations(players: int, seed: str, network: Network) -> Iterator[tuple[Array, Array]]:
    """For a few moves of each position of a game, what each weight adds, and the sum wanted."""
    rng = Random(seed)
    game = deal(players, seed, rng)
    judges: dict[object, tuple[Judge, Evaluation]] = {}
    while game.result is None:
        seat = game.turn
        if (key := (game.round, seat, game.pile)) not in judges:
            judge = Judge(game, odds_for(rules.view(game, seat)), network)
            judges[key] = judge, Evaluation(game, seat, fitted())
        judge, evaluation = judges[key]
        moves = [move for move, _ in judge.proposals(game) if not isinstance(move, Reroll | Flip)]
        rng.shuffle(moves)
        worths: dict[rules.Move, float] = {}
        for move in moves:
            if len(worths) < MOVES_COMPARED:
                try:
                    worths[move] = evaluation(rules.preview(game, seat, move)[0])
                except rules.IllegalMove:
                    continue

        rows, scores = judge.inputs([outcomes(game, move)[0] for move in worths])
        stakes = np.array([evaluation.stakes[owner] for owner in game.contenders], np.float32)
        gates = rows[:, :, GATES] * (1 - rows[:, :, COLUMN["counted"], None]) * stakes[:, None]
        amounts = (gates.transpose(0, 2, 1) @ rows).reshape(len(rows), -1)
        wanted = np.array([*worths.values()], np.float32) - scores @ stakes
        shared = 1 - WHOLE_POSITION
        yield amounts - shared * amounts.mean(axis=0), wanted - shared * wanted.mean()
        game, _ = rules.apply(game, seat, max(worths, key=worths.__getitem__))
