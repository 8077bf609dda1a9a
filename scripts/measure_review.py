"""Measures whether the review tells the truth. docs/review.md has the results."""

import os
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, product
from math import sqrt
from random import Random
from statistics import fmean
from time import process_time

import typer

from app import bots, rules
from app.bots.intervals import share_interval
from app.records.review import judging
from app.records.review.course import Course
from app.records.review.report import accuracy_of, is_mistake

BINS = (0.5, 0.55, 0.65, 0.75, 0.85, 0.95, 1.01)
PAIRS = (("random", "hard"), ("easy", "master"), ("normal", "random"))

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
def verdicts(deals: int = 3, seed: str = "verdicts") -> None:
    """Each level's accuracy against `normal` on the same deals, and how many of its mistakes a
    review with another seed calls mistakes too."""
    accuracy: dict[str, list[float]] = defaultdict(list)
    mistakes = confirmed = 0
    for number, level in product(range(deals), bots.LEVELS):
        seat = number % 2
        course = play(["normal", level] if seat else [level, "normal"], f"{seed}:{number}")
        own = [n for n in range(len(course.moves)) if course.game(n).turn == seat]
        judged = {n: judging.judge(course, n, judging.SEED, judging.EFFORT) for n in own}
        accuracy[level].append(accuracy_of([*judged.values()], course.game(-1).rounds))
        for index in [n for n, each in judged.items() if is_mistake(each.verdict)]:
            mistakes += 1
            confirmed += is_mistake(judging.judge(course, index, "second", judging.EFFORT).verdict)
        print(f"{level} {accuracy[level][-1]}; {confirmed} of {mistakes} confirmed", flush=True)
    for level, figures in accuracy.items():
        print(f"| `{level}` | {fmean(figures):.0f} | {', '.join(f'{n:.0f}' for n in figures)} |")
    low, high = share_interval(confirmed, max(1, mistakes))
    print(f"{confirmed} of {mistakes} mistakes were confirmed ({low:.0%} to {high:.0%}).")


@cli.command()
def cost(seed: str = "trial") -> None:
    """The CPU time of a whole two-player review."""
    for number, levels in enumerate(PAIRS):
        course, began = play(levels, f"{seed}:{number}"), process_time()
        judging.review_course(course)
        print(f"{levels}: {len(course.moves)} moves in {process_time() - began:.1f} s", flush=True)


if __name__ == "__main__":
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin, and count as CPU time
    cli()
