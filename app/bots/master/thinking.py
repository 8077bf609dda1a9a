"""From a view to a move, a hint, or a comparison of moves."""

from collections.abc import Sequence
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

from app.bots.master import reasons, winning
from app.bots.master.findings import Alternative, Hint
from app.bots.master.judge import Judge, lead, mean, odds_for
from app.bots.master.network import trained
from app.bots.master.search import Branch, Search, aim_of
from app.rules import Game, Move, View, imagine

STEPS = 7000
"""Positions to judge for one move. Only the descent under way goes beyond."""
WHIM = 0.4
"""In VP: how far each deal of a comparison shakes the order in which moves are tried."""
BLIND_SPOT = 0.5
"""In VP: the network's error between two moves, which more deals would only repeat."""


def advise(view: View, rng: Random, deadline: float | None) -> Hint:
    search, best = _searched(view, rng, STEPS, deadline)
    return Hint(best.option.move, reasons.why(search.root, best))


def choose(view: View, rng: Random, deadline: float | None) -> Move:
    return _searched(view, rng, STEPS, deadline)[1].option.move


def compare(
    view: View, rng: Random, moves: Sequence[Move], others: int, steps: int, count: int
) -> list[Alternative]:
    search, best = _searched(view, rng, steps // 3)
    game, judge = search.root.game, search.judge
    drift = search.root.drift()
    found = [best, *sorted(search.root.branches, key=lambda branch: -branch.estimate(drift))]
    firsts: dict[object, Move] = {}
    for branch in found:
        firsts.setdefault(aim_of(branch.option.move), branch.option.move)
    compared = list(dict.fromkeys([*list(firsts.values())[:others], *moves]))

    # The search that picked these moves flatters them, so their values come from new ones.
    deals = [Search(game, judge, _seed(rng), WHIM) for _ in range(count)]
    share = 2 * steps // (3 * count) if game.phase != "placement" and len(compared) > 1 else 0
    options = judge.these(game, compared)
    by_move = list(zip(*[deal.compare(options, share) for deal in deals], strict=True))
    values = [[lead(branch.scores, game.turn) for branch in each] for each in by_move]
    top = max(range(len(compared)), key=lambda index: fmean(values[index]))
    exact = [all(_is_exact(game, branch) for branch in each) for each in by_move]

    alternatives = []
    for index, branches in enumerate(by_move):
        losses = [a - b for a, b in zip(values[top], values[index], strict=True)]
        blind = 0 if index == top or (exact[index] and exact[top]) else BLIND_SPOT
        scores = mean([branch.scores for branch in branches])
        alternatives.append(
            Alternative(
                move=compared[index],
                value=fmean(values[index]),
                loss=max(0.0, fmean(losses)),
                noise=hypot(stdev(losses) / sqrt(count), blind),
                chances=winning.chances(branches[0].option.outcomes[0], scores, odds_for(view)),
                why=reasons.why(deals[0].root, branches[0]),
            )
        )
    return sorted(alternatives, key=lambda alternative: alternative.loss)


def chances(view: View) -> tuple[float, ...]:
    if view.result:
        totals = [line.total for line in view.result.lines]
        return tuple([(total == max(totals)) / totals.count(max(totals)) for total in totals])
    game = imagine(view, "unused")
    (scores,) = Judge(game, odds_for(view), trained()).scores([game])
    return winning.chances(game, scores, odds_for(view))


def _searched(
    view: View, rng: Random, steps: int, deadline: float | None = None
) -> tuple[Search, Branch]:
    seed = _seed(rng)
    game = imagine(view, seed)
    search = Search(game, Judge(game, odds_for(view), trained()), seed)
    return search, search.find_best(0 if game.phase == "placement" else steps, deadline)


def _is_exact(game: Game, branch: Branch) -> bool:
    return branch.done and game.round == game.rounds and not game.solo


def _seed(rng: Random) -> str:
    return f"{rng.getrandbits(64):x}"
