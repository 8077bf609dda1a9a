"""What an activity yields, beside what it did when the bots' weights were fitted."""

from functools import lru_cache
from statistics import fmean

from app.rules.cards.numbers import FIRST_EDITION, Amounts

FITTED_ON = FIRST_EDITION

_GAINS = ("deniers", "influence", "vp", "pips", "face", "multiple")


@lru_cache(maxsize=1024)
def relative_yield(name: str, amounts: Amounts) -> float:
    """1 for the same amounts, and about 2 for a card that gives twice as much."""
    usual = FITTED_ON.activities[name].effect
    gains = [getattr(amounts, gain) / was for gain in _GAINS if (was := getattr(usual, gain))]
    ratio = fmean(gains) if gains else 1.0
    if usual.per:
        ratio *= usual.per / amounts.per
    if usual.roll:
        ratio *= (7 - amounts.roll) / (7 - usual.roll)
    if usual.cost:
        # The divisor limits a card too, so its cost counts for only half.
        ratio *= (usual.cost / amounts.cost) ** 0.5
    return ratio
