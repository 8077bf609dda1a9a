"""Fit the bots' weights by self-play, and write them to app/bots/weights.json: `make fit`.

Each generation plays with the last one's weights. Least-squares temporal differences, LSTD(λ), then
finds the weights under which each position is worth what the same seat's next one is, and the last
one the final margin. That learns from every move, with much less noise than wins would give.
"""

import json
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

from app import rules
from app.bots import better_dice, features, weights
from app.bots.evaluation import ASPECTS, Aspect, Evaluation, dice_left, is_decided
from app.bots.ranking import favourite
from app.bots.weights import Weights
from app.bots.yields import FITTED_ON
from app.rules.board import COLOURS

Array = NDArray[np.float64]

WEIGHTS = Path(weights.__file__).with_suffix(".json")
TABLES = (2, 2, 4, 2, 1, 2, 3, 2, 2, 1)
LAMBDA = 0.5
MEMORY = 0.85
"""How much of the earlier generations' evidence is kept at each new one."""
EXPLORING, BOLDNESS, WHIM = 0.15, 1.0, 0.1
MOST_WEIGHTS = 900

# The circumstances that may bear on a feature, each with its ridge penalty: how much evidence it
# takes to move that weight from its first guess. What cannot matter is left out, not learned.
FREE, WARY = 25, 120
FOR_LATER_ROUNDS = {"early": FREE, "further rounds": 2 * FREE} | dict.fromkeys(
    ("early, crowd", "early, solo", "early, king"), WARY
)
FOR_ANY_TIME = (
    FOR_LATER_ROUNDS
    | {"dice, last round": FREE}
    | dict.fromkeys(("dice, early", "dice, crowd", "dice, solo"), WARY)
)
FOR_THIS_ROUND = {"always": FREE} | dict.fromkeys(
    ("early", "further rounds", "crowd", "solo", "rival", "king", "dice, last round"), WARY
)
BY_ASPECT: dict[Aspect, dict[str, int]] = {
    features.of_buildings: FOR_LATER_ROUNDS,
    features.of_trades: FOR_LATER_ROUNDS,
    features.of_district: FOR_THIS_ROUND,
    features.of_turn: FOR_THIS_ROUND,
}
BY_NAME = {
    "trade": {"early": FREE},
    "in hand": {"always": 2 * FREE},
    "cubes": {"early": FREE, "dice, last round": 2 * FREE},
    "honours": FOR_ANY_TIME,
    "honours within reach": FOR_ANY_TIME,
    "stored cubes": FOR_ANY_TIME,
    "expelled": FOR_ANY_TIME,
    "black dice to come": {"early": FREE, "further rounds": FREE},
    "troubles to come": {"early": FREE, "further rounds": FREE},
    "a side": dict.fromkeys(
        ("rival", "dice, rival", "king", "early, king", "further rounds, king"), 1
    ),
}
"""By what comes before the colon in a feature's name."""

FIRST_GUESS = {
    ("palace", "early"): 1.0,
    ("bishopric", "early"): 1.3,
    ("city_hall", "early"): 1.3,
    **{(f"{colour} dice", "always"): 0.4 for colour in COLOURS},
    **{(f"{colour} pips", "always"): 0.3 for colour in COLOURS},
    **{(f"{colour} trade", "early"): 0.5 for colour in COLOURS},
    **{(f"may yet reach level {level}", "early"): 0.8 for level in (1, 2, 3)},
    ("deniers up to 20", "early"): 0.8,
    ("deniers up to 20", "dice, last round"): 0.8,
    ("influence up to 12", "early"): 0.8,
    ("influence up to 12", "dice, last round"): 0.5,
    ("supply", "early"): 0.4,
    ("expelled", "early"): 0.4,
    ("stored cubes", "early"): 1.0,
    ("stored cubes", "dice, last round"): 0.8,
    ("cubes to aim", "always"): 1.6,
    ("shots to aim", "always"): 1.1,
    ("reward, by banners filled", "early"): 0.5,
    ("honours within reach", "early"): 0.9,
    ("honours within reach", "dice, last round"): 0.7,
    ("black dice to face", "always"): -0.6,
    # Self-play uses the first edition, so these two stay as guessed.
    ("pace from an edited divisor", "early"): 0.8,
    ("activations from an edited divisor", "always"): 0.4,
}
"""Where the fit starts, and what it leans on for want of evidence. Other weights start at 0."""

Weight = tuple[str, str]
"""A feature and a circumstance."""


class Pupil(Evaluation):
    """Judges a decided game by its `vp` features, like every other position that it learns from.

    The bots use the rules' count, which differs in a few games. One such game changes all that
    follow, and with them the weights that `normal` and `hard` were measured with.
    """

    def _final(self, game: rules.Game) -> float:
        return sum(
            stake * amount
            for owner, stake in self.stakes.items()
            for aspect in ASPECTS
            for feature, amount in aspect(game, owner, self.odds)
            if feature == "vp"
        )


class Position(NamedTuple):
    """A position as one seat saw it after its move: its margin so far, and each weight's amount."""

    vp: float
    amounts: Array


class Evidence:
    """The equations of LSTD(λ), summed over games."""

    def __init__(self) -> None:
        self.penalties: dict[Weight, int] = {}
        self.slots: dict[str, list[tuple[int, str]]] = {}
        self.left, self.right = np.zeros((MOST_WEIGHTS, MOST_WEIGHTS)), np.zeros(MOST_WEIGHTS)

    def position(self, game: rules.Game, evaluation: Evaluation) -> Position:
        vp, amounts = 0.0, [0.0] * MOST_WEIGHTS
        if is_decided(game):
            return Position(evaluation(game), np.array(amounts))
        for owner, stake in evaluation.stakes.items():
            situation = evaluation.situations[owner]
            dice = 0 if game.sides[owner].passed else dice_left(game)
            holds = situation.lasting() | {c: dice * n for c, n in situation.passing().items()}
            for aspect in ASPECTS:
                for feature, amount in aspect(game, owner, evaluation.odds):
                    if feature == "vp":
                        vp += stake * amount
                    elif amount:
                        for slot, circumstance in self._slots(feature, aspect):
                            amounts[slot] += stake * amount * holds[circumstance]
        return Position(vp, np.array(amounts))

    def add(self, seats: list[list[Position]], margins: list[float]) -> None:
        """One game: each seat's positions, and its final margin."""
        amounts = [np.array([position.amounts for position in seen]) for seen in seats]
        used = np.flatnonzero(np.vstack(amounts).any(axis=0))
        traces, steps, gains = [], [], []
        for seen, every, margin in zip(seats, amounts, margins, strict=True):
            rows = every[:, used]
            steps.append(-np.diff(rows, axis=0, append=0))
            gains.append(np.diff([position.vp for position in seen], append=margin))
            for index in range(1, len(rows)):
                rows[index] += LAMBDA * rows[index - 1]
            traces.append(rows)
        self.left[np.ix_(used, used)] += np.vstack(traces).T @ np.vstack(steps)
        self.right[used] += np.vstack(traces).T @ np.concatenate(gains)

    def solve(self) -> Weights:
        guess = np.array([FIRST_GUESS.get(weight, 0.0) for weight in self.penalties])
        ridge, size = np.array([*self.penalties.values()]), len(guess)
        left, right = self.left[:size, :size] + np.diag(ridge), self.right[:size] + ridge * guess
        found = np.linalg.solve(left, right).round(3).tolist()
        return as_weights(FIRST_GUESS | dict(zip(self.penalties, found, strict=True)))

    def fade(self) -> None:
        self.left *= MEMORY
        self.right *= MEMORY

    def _slots(self, feature: str, aspect: Aspect) -> list[tuple[int, str]]:
        """Where a feature's weights stand in the equations. A new feature gets the next places."""
        if feature not in self.slots:
            bearing = BY_NAME.get(feature.partition(":")[0]) or BY_ASPECT.get(aspect, FOR_ANY_TIME)
            self.slots[feature] = list(enumerate(bearing, len(self.penalties)))
            self.penalties |= {(feature, name): penalty for name, penalty in bearing.items()}
        return self.slots[feature]


def as_weights(found: dict[Weight, float]) -> Weights:
    rows: dict[str, dict[str, float]] = {}
    for (feature, circumstance), weight in sorted(found.items()):
        if weight:
            rows.setdefault(feature, {})[circumstance] = weight
    return Weights(rows)


def play(players: int, seed: str, playing: Weights, evidence: Evidence) -> list[int]:
    """One game of `normal` against itself, with some bold moves to learn from. Gives the scores."""
    rng = Random(seed)
    game, _ = rules.new_game(players, seed, FITTED_ON, bonus=rng.random() < 0.5)
    seen: list[list[Position]] = [[] for _ in range(players)]
    evaluations: dict[tuple[int, int], Evaluation] = {}
    while game.result is None:
        if (game.round, game.turn) not in evaluations or game.solo:
            evaluations[game.round, game.turn] = Pupil(game, game.turn, playing)
        evaluation = evaluations[game.round, game.turn]
        noise = BOLDNESS if rng.random() < EXPLORING else WHIM
        best = favourite(game, evaluation, rng, noise)
        move = better_dice.before(game, best.move, evaluation)
        if move is best.move:
            seen[game.turn].append(evidence.position(best.after, evaluation))
        game, _ = rules.apply(game, game.turn, move)
    totals = [line.total for line in game.result.lines]
    margins = [total - (sum(totals) - total) / (len(totals) - 1) for total in totals]
    evidence.add(seen, margins[:players])
    return totals


def write(fitted: Weights, path: Path) -> None:
    rows = ",\n".join(f"    {json.dumps(f)}: {json.dumps(r)}" for f, r in fitted.rows.items())
    path.write_text(f'{{\n  "format": 1,\n  "weights": {{\n{rows}\n  }}\n}}\n')


def fit(
    generations: Annotated[int, typer.Option(min=1)] = 10,
    games: Annotated[int, typer.Option(min=1, help="Games in each generation.")] = 100,
    output: Path = WEIGHTS,
) -> None:
    """Fit the bots' weights by self-play. The seeds all begin with "fit:"."""
    evidence = Evidence()
    playing = as_weights(FIRST_GUESS)
    for generation in range(1, generations + 1):
        scores: dict[int, list[int]] = {}
        for number, players in zip(range(games), cycle(TABLES)):
            totals = play(players, f"fit:{generation}:{number}", playing, evidence)
            scores.setdefault(players, []).extend(totals[:players])
        playing = evidence.solve()
        evidence.fade()
        write(playing, output)
        means = ", ".join(f"{fmean(vp):.1f} with {n}" for n, vp in sorted(scores.items()))
        print(f"Generation {generation}: mean score {means}", flush=True)


if __name__ == "__main__":
    typer.run(fit)
