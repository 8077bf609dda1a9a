"""Which numbers an owner may correct, and within what bounds every game stays playable."""

from msgspec import Struct

from app.rules.cards.numbers import (
    BUILT_IN,
    EDITIONS,
    ActivityCard,
    Amounts,
    Card,
    CardSet,
    CharacterCard,
    EventCard,
)

Value = int | str | tuple[int | str, ...]

FORMAT = 2
LONGEST_NAME = 60
FEWEST_RED_EVENTS = 6
"""One for each round of the longest game."""
ALL_CHARACTERS = "characters"
"""Stands where a card's id would, for the VP that every character gives."""
AMOUNTS = Amounts.__struct_fields__
RISING = ("thresholds", "two_players", "character_vp")
"""Each of these is three numbers, from the lowest to the highest."""
BOUNDS = {
    "hire": (0, 30),
    "first": (0, 20),
    "second": (0, 20),
    "divisor": (1, 30),
    "banners": (1, 12),
    "level": (1, 3),
    "copies": (1, 4),
    "cost": (1, 10),
    "deniers": (1, 20),
    "influence": (1, 10),
    "vp": (1, 10),
    "per": (1, 6),
    "roll": (1, 6),
    "pips": (1, 10),
    "face": (1, 6),
    "multiple": (2, 3),
    "black_dice": (1, 3),
    "neighbours": (1, 4),
    "thresholds": (1, 40),
    "two_players": (1, 40),
    "character_vp": (1, 20),
}


def sections(cards: CardSet) -> dict[str, dict[str, Card]]:
    return {
        "activities": dict(cards.activities),
        "events": dict(cards.events),
        "characters": dict(cards.characters),
    }


def confirmable(card: Card) -> tuple[str, ...]:
    """The fields that are reconstructed, unless the card lists them as `confirmed`."""
    if isinstance(card, CharacterCard):
        return ("thresholds", *(("two_players",) if card.two_players else ()))
    if isinstance(card, ActivityCard):
        # Each colour and level keeps its three base cards, so the set-up can always draw one.
        place = ("colour", "level") if card.module else ()
        return ("hire", "first", "second", "divisor", *place)
    calls = ("calls",) if card.calls and "red" not in card.calls else ()
    return ("dice", "divisor", "banners", "first", "second", *calls)


def editable(card: Card) -> tuple[str, ...]:
    """Those, and the numbers that the published rules give."""
    if isinstance(card, CharacterCard):
        return confirmable(card)
    amounts = [amount for amount in AMOUNTS if getattr(card.effect, amount)]
    # A second card that calls a red one could find none left out.
    has_copies = isinstance(card, EventCard) and card.deck != "board" and "red" not in card.calls
    return (*confirmable(card), *amounts, *(("copies",) if has_copies else ()))


def value_of(card: Card, field: str) -> Value:
    holder = card if isinstance(card, CharacterCard) or field not in AMOUNTS else card.effect
    value: Value = getattr(holder, field)
    return value


def values(cards: CardSet) -> dict[tuple[str, str], Value]:
    """All that may be corrected, by card and field."""
    return {
        (name, field): value_of(card, field)
        for section in sections(cards).values()
        for name, card in section.items()
        for field in editable(card)
    } | {(ALL_CHARACTERS, "character_vp"): cards.character_vp}


class Difference(Struct, frozen=True):
    """A number of a card that is not as in the set's edition of the built-in cards."""

    card: str
    """The card's id, or `characters` for the VP that they all give."""
    field: str
    """The number's name, such as `divisor`."""
    built_in: Value
    """What the built-in set has."""
    value: Value
    """What this set has."""


def differences(cards: CardSet, edition: CardSet | None = None) -> list[Difference]:
    """Its owner's changes, or with `edition`, all that differs from that."""
    theirs = values(cards)
    return [
        Difference(*key, built_in, theirs[key])
        for key, built_in in values(edition or EDITIONS.get(cards.edition, BUILT_IN)).items()
        if theirs.get(key, built_in) != built_in
    ]


class CardFields(Struct, frozen=True):
    """What an owner may correct on one card."""

    confirmable: tuple[str, ...]
    """The fields that are reconstructed, unless the card lists them as `confirmed`."""
    published: tuple[str, ...]
    """Those that the published rules give: an effect's amounts, and an event's copies."""


class Form(Struct, frozen=True):
    """An edition, and what may be corrected in it."""

    cards: CardSet
    fields: dict[str, CardFields]
    """By card, and under `characters` for the VP that they all give."""


def form_of(cards: CardSet) -> Form:
    fields = {
        name: CardFields(confirmable(card), editable(card)[len(confirmable(card)) :])
        for section in sections(cards).values()
        for name, card in section.items()
    }
    return Form(cards, fields | {ALL_CHARACTERS: CardFields((), ("character_vp",))})
