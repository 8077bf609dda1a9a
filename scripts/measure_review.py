"""Measures whether the review tells the truth. docs/review.md has the results."""

import os
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time

import typer

from app import bots, rules
from app.bots.intervals import share_interval
from app.records.review import judging
from app.records.review.course import Course
from app.records.review.report import is_mistake

BINS = (0.5, 0.55, 0.65, 0.75, 0.85, 0.95, 1.01)
PAIRS = (
    ("random", "hard"),
    ("easy", "master"),
    ("normal", "random"),
    ("hard", "easy"),
    ("master", "normal"),
)
"""Each level plays twice in five games, once in each seat."""

cli = typer.Typer(add_completion=False, help=__doc__)


def play(levels: Sequence[str], seed: str) -> Course:
    first, opening = rules.new_game(len(levels), seed)
    game, log, moves, rng = first, [*opening], [], Random(seed)
    while game.result is None:
        moves.append(bots.choose(levels[game.turn], rules.view(game, game.turn), rng, log=log))
        game, facts = rules.apply(game, game.turn, moves[-1])
        log += facts
    return Course.played(first, moves, opening)


def share_by_games(games: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """A share of positions, from each game's wins and positions, and how far its 95% interval
    reaches. A game's positions share one result, so the error is counted by games."""
    positions = sum(size for _, size in games)
    share = sum(wins for wins, _ in games) / positions
    spread = sum((wins - share * size) ** 2 for wins, size in games)
    return share, 1.96 * sqrt(spread * len(games) / max(1, len(games) - 1)) / positions


@cli.command()
def calibration(games: int = 400, level: str = "normal", seed: str = "calibration") -> None:
    """How often the favourite wins a two-player game, by the chance that the chart gives it."""
    given: dict[float, list[float]] = defaultdict(list)
    won: dict[float, list[tuple[float, int]]] = defaultdict(list)
    for number in range(games):
        course = play([level, level], f"{seed}:{number}")
        last = len(course.moves)
        outcome, results = judging.chances_at(course, last), defaultdict(list)
        for position in range(number % 3, last, 3):
            chances = judging.chances_at(course, position)
            low = max(low for low in BINS if low <= max(chances))
            given[low].append(max(chances))
            results[low].append(outcome[chances.index(max(chances))])
        for low, each in results.items():
            won[low].append((sum(each), len(each)))
    print("| Given | On average | Won | Positions | Games |\n|---|---|---|---|---|")
    for low, high in pairwise(BINS):
        if won[low]:
            share, reach = share_by_games(won[low])
            print(
                f"| {100 * low:.0f} to {min(high, 1):.0%} | {fmean(given[low]):.0%}"
                f" | {share:.0%} ± {100 * reach:.0f} | {len(given[low]):,} | {len(won[low])} |"
            )


@cli.command()
def verdicts(games: int = 10, seed: str = "verdicts") -> None:
    """Each level's accuracy, how many mistakes another seed confirms, and what a review costs."""
    accuracy: dict[str, list[float]] = defaultdict(list)
    mistakes, again, costly, seconds = 0, 0, 0, []
    for number in range(games):
        levels = PAIRS[number % len(PAIRS)]
        course = play(levels, f"{seed}:{number}")
        began = process_time()
        review = judging.review_course(course)
        seconds.append(process_time() - began)
        for level, figure in zip(levels, review.accuracy, strict=True):
            accuracy[level].append(figure)
        for index, judged in enumerate(review.moves):
            if is_mistake(judged.verdict):
                second = judging.judge(course, index, "second", judging.EFFORT)
                mistakes += 1
                again += is_mistake(second.verdict)
                costly += second.loss >= judging.LEAST_MISTAKE / 2
        print(
            f"{levels} {review.accuracy}, {len(course.moves)} moves in {seconds[-1]:.1f} s;"
            f" so far {mistakes} mistakes, {again} again, {costly} costly",
            flush=True,
        )
    for level in bots.LEVELS:
        if figures := accuracy[level]:
            print(f"{level}: {fmean(figures):.0f}, from {', '.join(map(str, sorted(figures)))}")
    for claim, found in (("called a mistake again", again), ("found to cost 0.5 VP", costly)):
        low, high = share_interval(found, max(1, mistakes))
        print(f"Of {mistakes} mistakes, {found} were {claim} ({low:.0%} to {high:.0%}).")
    print(
        f"A review took {fmean(seconds):.1f} s of CPU on average, and {max(seconds):.1f} at most."
    )


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin, and count as CPU time
    cli()
