"""How long the largest league takes to pair a round."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from time import process_time

from app.leagues.league import MOST_MEMBERS, MOST_ROUNDS
from app.leagues.pairing import Field, pair
from bench.figures import Figure
from bench.scale import Scale


def measure(scale: Scale) -> Iterator[Figure]:
    slowest = [_slowest_round(random.Random(run)) for run in range(scale.repeats)]
    yield Figure(
        f"Pairing {MOST_MEMBERS}: the slowest of {MOST_ROUNDS} rounds", "s", slowest, most=1
    )


def _slowest_round(rng: random.Random) -> float:
    met: Counter[tuple[int, int]] = Counter()
    seconds = []
    for played in range(MOST_ROUNDS):
        points = sorted((rng.randint(0, 12 * played) for _ in range(MOST_MEMBERS)), reverse=True)
        began = process_time()
        tables = pair(Field(points, 4, met, seed=str(rng.random())))
        seconds.append(process_time() - began)
        met.update(two for table in tables for two in combinations(table, 2))
    return max(seconds)
