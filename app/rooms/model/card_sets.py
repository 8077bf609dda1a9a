"""Card sets as rooms keep them. Rooms that play with equal sets share one in memory."""

from dataclasses import dataclass
from functools import lru_cache

from msgspec import json

from app import rules


@dataclass(frozen=True, slots=True, eq=False)
class LoadedCardSet:
    """A card set, with what every room that uses it would otherwise work out again."""

    cards: rules.CardSet
    stored: bytes
    differences: tuple[rules.Difference, ...]


def loaded(cards: rules.CardSet) -> LoadedCardSet:
    return load_card_set(json.encode(cards))


@lru_cache(maxsize=64)
def load_card_set(stored: bytes) -> LoadedCardSet:
    cards = json.decode(stored, type=rules.CardSet)
    return LoadedCardSet(cards, stored, tuple(rules.differences(cards)))
