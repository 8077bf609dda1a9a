"""Whole games between bots, with no server."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from random import Random
from statistics import fmean
from time import perf_counter, process_time

from app import bots, rules
from app.rules import BUILT_IN, CardSet, Fact, Game, invariants
from app.rules import facts as told
from app.rules.cards.delayed import DELAYED

_AN_EVENTS_DOING = (told.Changed, told.Built, told.Unbuilt, told.CubesPlaced, told.CubeRemoved)


@dataclass
class Simulation:
    """Plays games between the same bots, rotating their seats, and keeps the tally."""

    levels: Sequence[str]
    seed: str
    cards: CardSet = BUILT_IN
    bonus: bool = False
    check: bool = False
    modules: Sequence[str] = ()
    paired: bool = False
    """Each deal is played once for each rotation of the seats, which cancels some of its luck."""
    games: int = 0
    moves: int = 0
    wins: dict[str, Fraction] = field(default_factory=dict)
    slowest_move: dict[str, float] = field(default_factory=dict)
    thinking: dict[str, list[float]] = field(default_factory=dict)
    """The CPU seconds of each move, which a busy machine hardly changes."""
    margins: list[int] = field(default_factory=list)
    """Against the King, when there is a single bot."""
    leads: list[float] = field(default_factory=list)
    """Otherwise, the first bot's VP less the mean of its rivals'."""
    took_effect: Counter[str] = field(default_factory=Counter)
    digest: str = ""

    def __post_init__(self) -> None:
        self.wins = dict.fromkeys(self.levels, Fraction())
        self.slowest_move = dict.fromkeys(self.levels, 0.0)
        self.thinking = {level: [] for level in self.levels}

    def play_one(self) -> None:
        deal, shift = divmod(self.games, len(self.levels))
        seed = f"{self.seed}:{deal if self.paired else self.games}"
        seated = [*self.levels[shift:], *self.levels[:shift]]
        rng = Random(seed)
        game, log = rules.new_game(len(seated), seed, self.cards, self.bonus, self.modules)
        while game.result is None:
            game = self._play_move(game, seated[game.turn], rng, log)
        for seat in game.result.winners:
            self.wins[seated[seat]] += Fraction(1, len(game.result.winners))
        if game.result.margin is not None:
            self.margins.append(game.result.margin)
        else:
            rivals = list(game.result.scores)
            self.leads.append(rivals.pop(-shift) - fmean(rivals))
        self.digest = hashlib.sha256(self.digest.encode() + rules.save(game)).hexdigest()
        self.games += 1

    def _play_move(self, game: Game, level: str, rng: Random, log: list[Fact]) -> Game:
        view, began, cpu = rules.view(game, game.turn), perf_counter(), process_time()
        move = bots.choose(level, view, rng, log=log)
        self.thinking[level].append(process_time() - cpu)
        self.slowest_move[level] = max(self.slowest_move[level], perf_counter() - began)
        after, facts = rules.apply(game, game.turn, move)
        log += facts
        self.moves += 1
        if self.check:
            invariants.check(game, facts, after)
            self.took_effect.update(_cards_taking_effect(facts))
        return after


def _cards_taking_effect(facts: list[Fact]) -> Iterator[str]:
    """The cards that really changed something, which is more than being used or in the queue."""
    for fact, following in pairwise([*facts, None]):
        match fact:
            case told.Acted() if fact.group.cube in DELAYED:
                yield fact.group.cube
            case told.Changed(cause=card) if fact.amount > 0 and card in BUILT_IN.activities:
                yield card
            case told.VolleyBegan():
                yield fact.activity
            case told.EventStruck() if fact.black_dice or isinstance(following, _AN_EVENTS_DOING):
                yield fact.card
    for struck, rolled, entered in zip(facts, facts[1:], facts[2:], strict=False):
        match struck, rolled, entered:
            case told.EventStruck(card=card), told.EventRolled(), told.Entered():
                yield card
