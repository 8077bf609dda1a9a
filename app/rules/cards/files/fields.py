"""Which numbers an owner may correct, and within what bounds every game stays playable."""

from msgspec import Struct

from app.rules.cards.numbers import BUILT_IN, ActivityCard, CardSet, EventCard

Card = ActivityCard | EventCard
Value = int | str | tuple[str, ...]

FORMAT = 1
LONGEST_NAME = 60
BOUNDS = {
    "hire": (0, 30),
    "first": (0, 20),
    "second": (0, 20),
    "divisor": (1, 30),
    "banners": (1, 12),
    "level": (1, 3),
}


def sections(cards: CardSet) -> dict[str, dict[str, Card]]:
    return {"activities": dict(cards.activities), "events": dict(cards.events)}


def editable(card: Card) -> tuple[str, ...]:
    if isinstance(card, ActivityCard):
        # Each colour and level keeps its three base cards, so the set-up can always draw one.
        return ("hire", "first", "second", "divisor", *(("colour", "level") if card.bonus else ()))
    calls = ("calls",) if card.calls and "red" not in card.calls else ()
    return ("dice", "divisor", "banners", "first", "second", *calls)


class Difference(Struct, frozen=True):
    """A number of a card that is not as in the built-in set."""

    card: str
    """The card's id."""
    field: str
    """The number's name, such as `divisor`."""
    built_in: Value
    """What the built-in set has."""
    value: Value
    """What this set has."""


def differences(cards: CardSet) -> list[Difference]:
    theirs = sections(cards)
    return [
        Difference(name, field, getattr(card, field), getattr(theirs[section][name], field))
        for section, built_in in sections(BUILT_IN).items()
        for name, card in built_in.items()
        if name in theirs[section]
        for field in editable(card)
        if getattr(card, field) != getattr(theirs[section][name], field)
    ]
