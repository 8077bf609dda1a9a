"""The numbers printed on the cards. Their effects are in `activities`, `delayed`, `events`."""

import tomllib
from importlib.resources import files
from typing import Literal

from msgspec import Struct, convert

from app.rules.board import Colour


class ActivityCard(Struct, frozen=True):
    """An activity's numbers."""

    colour: Colour
    """That of the groups which activate it."""
    level: int
    """The round in which it turns face up."""
    hire: int
    """The tradesman's fee, in deniers."""
    first: int
    """The VP of its space 0 at the end."""
    second: int
    """The VP of its space 1 at the end."""
    divisor: int
    """The total that one activation takes."""
    delayed: bool = False
    """It stores cubes, each of which changes a later group."""
    any_colours: bool = False
    """Its group may be of any colour, or of several."""
    bonus: bool = False
    """It is in the game only with the `bonus` option."""
    confirmed: tuple[str, ...] = ()
    """The fields known to be as printed. The others are reconstructed."""


class EventCard(Struct, frozen=True):
    """An event's numbers."""

    deck: Literal["board", "red", "white", "yellow"]
    """The deck that holds it, or `board` for Marauding."""
    dice: tuple[Colour, ...]
    """The colours that fight it."""
    divisor: int
    """The total that one cube takes."""
    banners: int
    """The cubes that counter it."""
    first: int
    """The VP for the most cubes."""
    second: int
    """The VP for the second most."""
    calls: tuple[Colour, ...] = ()
    """For each copy of a red card, the deck that it calls."""
    bonus: bool = False
    """It is in the game only with the `bonus` option."""
    confirmed: tuple[str, ...] = ()
    """The fields known to be as printed. The others are reconstructed."""


class CardSet(Struct, frozen=True):
    """The numbers of every card, by id. A game keeps the set that it began with."""

    activities: dict[str, ActivityCard]
    """Every activity, in play or not."""
    events: dict[str, EventCard]
    """Every event card, once however many copies it has."""
    name: str = ""
    """What its author calls it. Empty for the built-in set."""


_PRINTED = tomllib.loads(files(__package__).joinpath("cards.toml").read_text("utf-8"))

BUILT_IN = convert(_PRINTED, CardSet)

CARD_NAMES: dict[str, tuple[str, str]] = {
    card: (entry["en"], entry["fr"]) for kind in _PRINTED.values() for card, entry in kind.items()
}
"""English and French, so that a card set file may call a card by either."""


def copies(cards: CardSet, card: str) -> list[str]:
    """The ids of an event card's copies: `war`, or `brigands.1` to `brigands.3`."""
    count = len(cards.events[card].calls)
    return [f"{card}.{n}" for n in range(1, count + 1)] if count > 1 else [card]


def card_of(event: str) -> str:
    return event.partition(".")[0]


def deck_called_by(cards: CardSet, event: str) -> Colour | None:
    card, _, copy = event.partition(".")
    calls = cards.events[card].calls
    return calls[int(copy or 1) - 1] if calls else None
