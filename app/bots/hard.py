"""The `hard` bot: it plays the rest of the round out, for everyone, after each promising move.

All the round's dice lie open, so this shows which of them a rival is about to use or buy, and what
a move prepares. The better half of the moves go on to another deal of the hidden cards and rolls.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from random import Random
from time import monotonic

from app.bots import better_dice
from app.bots.playouts import Playouts
from app.bots.ranking import Option, purposeful, rank
from app.rules import Game, Move, View, dice, imagine
from app.rules.moves import Activate, Defend, Fight, Place, Reroll

STEPS = 2000
"""Positions to judge for one move. Only the playout under way goes beyond."""
FIRST_DEAL_SHARE = 0.65
MOST_DEALS = 3
MOST_CANDIDATES = 12
HOPELESS = 3.0
"""In VP: a move that looks this much worse than the best is not played out."""
REPEATING = 0.4
"""In VP: how far down the list a move goes for each better one with the same aim."""
FIRST_IMPRESSION = 0.5
"""What a move's look counts for, where each of its playouts counts for 1."""


@dataclass
class Candidate:
    move: Move
    merit: float


def choose(view: View, rng: Random, deadline: float | None = None) -> Move:
    deals = [imagine(view, f"{rng.getrandbits(64):x}") for _ in range(MOST_DEALS)]
    game, playouts = deals[0], Playouts(deals[0])
    options = list(purposeful(game, rank(game, playouts.own, wide=True)))
    at_a_glance = better_dice.before(game, options[0].move, playouts.own)
    if game.phase in ("placement", "aim") or isinstance(at_a_glance, Reroll):
        return at_a_glance
    flips = [options[0]._replace(move=flip) for flip in better_dice.flips(game, playouts.own)]
    first, *others = _most_promising(game, options)
    candidates = [Candidate(o.move, FIRST_IMPRESSION * o.worth) for o in (first, *flips, *others)]
    best = _survivor(candidates, deals, playouts, deadline)
    # One playout of a reroll would only show its luck, so rerolls are judged over all six faces.
    improved = better_dice.before(game, best, playouts.own)
    return improved if isinstance(improved, Reroll) else best


def _survivor(
    candidates: list[Candidate], deals: list[Game], playouts: Playouts, deadline: float | None
) -> Move:
    steps = STEPS * FIRST_DEAL_SHARE
    for deal in deals:
        tried = []
        for candidate in candidates if len(candidates) > 1 else ():
            if playouts.steps >= steps or (deadline is not None and monotonic() > deadline):
                break
            candidate.merit += playouts.outcome(deal, candidate.move)
            tried.append(candidate)
        if not tried:
            break
        tried.sort(key=lambda candidate: -candidate.merit)
        candidates, steps = tried[: max(2, len(tried) // 2)], STEPS
    return candidates[0].move


def _most_promising(game: Game, options: list[Option]) -> list[Option]:
    """The best options, with a first way to each aim preferred to a second way to any."""
    ways: Counter[Hashable] = Counter()
    placed = []
    for option in options:
        if option.worth > options[0].worth - HOPELESS:
            aim = _aim(game, option.move)
            placed.append((option.worth - REPEATING * ways[aim], option))
            ways[aim] += 1
    placed.sort(key=lambda each: -each[0])
    return [option for _, option in placed[:MOST_CANDIDATES]]


def _aim(game: Game, move: Move) -> Hashable:
    match move:
        case Activate():
            return move.activity
        case Fight():
            return move.event
        case Place():
            return move.colour or dice.named(game, move.dice)[0].colour
        case Defend():
            return len(move.black)
        case _:
            return type(move)
