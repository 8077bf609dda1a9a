"""Who sits with whom in a round. People are numbered from 0, best standing first.

The cost of a round is a sum over the pairs who share a table, and a seeded tabu search over swaps
makes it small. Finding the best round is NP-hard for tables of three or four, so the search has a
fixed number of steps.
"""

import math
import random
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import accumulate, combinations, pairwise

from msgspec import Struct

Pair = tuple[int, int]
"""Two people, the lower number first."""

_SWAPS_WEIGHED = 400_000
_MOST_STEPS = 400


class Field(Struct, frozen=True):
    """All that a round's pairing depends on."""

    points: Sequence[int]
    """Each person's, in any unit, highest first."""
    table_size: int
    meetings: Mapping[Pair, int]
    had_bye: Collection[int] = ()
    kept_apart: Collection[Pair] = ()
    seed: str = ""


def table_sizes(people: int, table_size: int, may_rest: bool) -> list[int]:
    """Largest first. A table of one is a bye, and with nobody left to take it, three play."""
    tables = math.ceil(people / table_size)
    if people < 2 * tables and not may_rest:
        tables -= 1
    return [people // tables + (table < people % tables) for table in range(tables)]


def pair(field: Field) -> list[list[int]]:
    """The tables, the leader's first. A bye comes last, as a table of one."""
    people = len(field.points)
    sizes = table_sizes(people, field.table_size, may_rest=len(field.had_bye) < people)
    search = _Search(field, sizes)
    steps = min(_MOST_STEPS, _SWAPS_WEIGHED // people**2)
    search.run(6 * steps, rematches_only=True)
    search.run(steps, rematches_only=False)
    tables = [[each for each in range(people) if search.best[each] == t] for t in range(len(sizes))]
    return sorted(tables, key=lambda table: (len(table) == 1, table))


class Costs:
    """Each kind of cost outweighs any amount of the next: a second bye, people kept apart,
    a rematch, a gap in standing."""

    def __init__(self, field: Field) -> None:
        points, people = field.points, range(len(field.points))
        self.rematch = (max(points) - min(points) + 1) ** 2 * 4 * len(points)
        apart = self.rematch * (sum(field.meetings.values()) + 1)
        second_bye = apart * (len(field.kept_apart) + 1)
        self.together = [[0] * len(points) for _ in people]
        for one, other in combinations(people, 2):
            self.together[one][other] = self.together[other][one] = (
                apart * ((one, other) in field.kept_apart)
                + self.rematch * field.meetings.get((one, other), 0)
                + (points[one] - points[other]) ** 2
            )
        # A bye counts as a win, so it goes to someone who is behind.
        self.alone = [
            second_bye * (each in field.had_bye) + 4 * (points[each] - min(points)) ** 2
            for each in people
        ]

    def of(self, tables: Iterable[Sequence[int]]) -> int:
        return sum(
            self.alone[table[0]]
            if len(table) == 1
            else sum(self.together[one][other] for one, other in combinations(table, 2))
            for table in tables
        )


class _Search:
    """`best` holds each person's table, in the cheapest round so far."""

    def __init__(self, field: Field, sizes: list[int]) -> None:
        self._costs, self._sizes = Costs(field), sizes
        self._random = random.Random(field.seed)
        self._people = range(len(field.points))
        self.best = [table for table, size in enumerate(sizes) for _ in range(size)]
        bounds = pairwise(accumulate(sizes, initial=0))
        self._best_cost = self._costs.of(range(start, end) for start, end in bounds)

    def run(self, steps: int, rematches_only: bool) -> None:
        """Goes on from `best`. With `rematches_only`, it moves those in one until none is left."""
        table_of, cost = list(self.best), self._best_cost
        cost_at = [self._costs_by_table(each, table_of) for each in self._people]
        barred_until = [[0] * len(self._sizes) for _ in self._people]
        rematch, together = self._costs.rematch, self._costs.together
        for step in range(steps):
            if self._best_cost < (rematch if rematches_only else 1):
                return
            movers = [
                each
                for each in self._people
                if not rematches_only or cost_at[each][table_of[each]] >= rematch
            ]
            if rematches_only:
                movers = self._random.sample(movers, min(len(movers), 6))
            chosen, least = None, math.inf
            for one in movers:
                here, at, beside = table_of[one], cost_at[one], together[one]
                for other in self._people[0 if rematches_only else one + 1 :]:
                    if (there := table_of[other]) == here:
                        continue
                    theirs = cost_at[other]
                    rise = at[there] - at[here] + theirs[here] - theirs[there] - 2 * beside[other]
                    if rise < least and (
                        cost + rise < self._best_cost
                        or max(barred_until[one][there], barred_until[other][here]) <= step
                    ):
                        chosen, least = (one, other), rise
            if chosen is None:
                continue
            for mover, table in zip(chosen, [table_of[each] for each in chosen[::-1]], strict=True):
                left, table_of[mover] = table_of[mover], table
                barred_until[mover][left] = step + self._random.randint(2, 12)
                for each, weight in enumerate(together[mover]):
                    cost_at[each][left] -= weight
                    cost_at[each][table] += weight
            cost += int(least)
            if cost < self._best_cost:
                self.best, self._best_cost = list(table_of), cost

    def _costs_by_table(self, person: int, table_of: list[int]) -> list[int]:
        costs = [self._costs.alone[person] if size == 1 else 0 for size in self._sizes]
        for other, table in enumerate(table_of):
            costs[table] += self._costs.together[person][other]
        return costs
