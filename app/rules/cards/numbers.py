"""The numbers printed on the cards, with a file in `editions` for each edition of them.

What the cards do with them is in `activities`, `delayed`, `events` and `characters`.
"""

import tomllib
from collections.abc import Container
from importlib.resources import files
from operator import itemgetter
from typing import Literal, TypeVar

from msgspec import Struct, convert
from msgspec.structs import force_setattr, replace

from app.rules.board import Colour


class Amounts(Struct, frozen=True, omit_defaults=True):
    """The numbers in a card's effect. A card has only those that its text names."""

    cost: int = 0
    """What one activation costs, in the resource that the card takes."""
    deniers: int = 0
    """Those gained from an activity, or lost to an event."""
    influence: int = 0
    """That gained from an activity, or lost to an event."""
    vp: int = 0
    """Those gained."""
    per: int = 0
    """How many of what the card counts bring the gain once."""
    roll: int = 0
    """The lowest roll that hits."""
    pips: int = 0
    """What a cube adds to a die, or to a total."""
    face: int = 0
    """The value that a cube gives each die."""
    multiple: int = 0
    """How many dice a cube makes of one."""
    black_dice: int = 0
    """Those that an event brings each round."""
    neighbours: int = 0
    """How many events to its left an event reaches."""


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
    effect: Amounts = Amounts()
    """The amounts in its effect, which follow the published rules."""
    module: str | None = None
    """The table option that brings it into a game, or null for the base game."""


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
    effect: Amounts = Amounts()
    """The amounts in its effect, which follow the published rules."""
    module: str | None = None
    """The table option that brings it into a game, or null for the base game."""
    copies: int = 1
    """How many of it the deck holds."""


class CharacterCard(Struct, frozen=True):
    """A character's numbers."""

    thresholds: tuple[int, ...]
    """The three counts that earn the set's `character_vp`."""
    two_players: tuple[int, ...] = ()
    """The thresholds with two players or alone. Empty if they are the same."""
    confirmed: tuple[str, ...] = ()
    """The fields known to be as printed. The others are reconstructed."""
    module: str | None = None
    """The table option that brings it into a game, or null for the base game."""


Card = ActivityCard | EventCard | CharacterCard
_Kind = TypeVar("_Kind", ActivityCard, EventCard)


class CardSet(Struct, frozen=True):
    """The numbers of every card, by id. A game keeps the set that it began with."""

    activities: dict[str, ActivityCard]
    """Every activity, in play or not."""
    events: dict[str, EventCard]
    """Every event card, once however many copies it has."""
    name: str = ""
    """What its author calls it. Empty for the built-in set."""
    edition: int = 1
    """The edition of the built-in cards that it is, or that its author corrected."""
    characters: dict[str, CharacterCard] = {}
    """Every character, in play or not."""
    character_vp: tuple[int, ...] = (1, 3, 6)
    """The VP for reaching each of a character's three thresholds."""

    def __post_init__(self) -> None:
        if self.activities and not self.characters:
            _complete(self)


def _complete(cards: CardSet) -> None:
    """Fill in what sets did not hold in format 1, when it was code: that of the first edition."""
    activities = _with_effects(cards.activities, FIRST_EDITION.activities)
    events = {
        name: replace(card, copies=len(card.calls) or card.copies)
        for name, card in _with_effects(cards.events, FIRST_EDITION.events).items()
    }
    force_setattr(cards, "activities", activities)
    force_setattr(cards, "events", events)
    force_setattr(cards, "characters", FIRST_EDITION.characters)


def _with_effects(cards: dict[str, _Kind], first: dict[str, _Kind]) -> dict[str, _Kind]:
    return {
        name: replace(card, effect=first[name].effect, module=first[name].module)
        if name in first and card.effect == Amounts()
        else card
        for name, card in cards.items()
    }


EDITIONS_FOLDER = files(__package__).joinpath("editions")
_FILES = sorted(
    (
        tomllib.loads(file.read_text("utf-8"))
        for file in EDITIONS_FOLDER.iterdir()
        if file.name.endswith(".toml")
    ),
    key=itemgetter("edition"),
)

EDITIONS = {file["edition"]: convert(file, CardSet) for file in _FILES}
FIRST_EDITION = EDITIONS[1]
BUILT_IN = EDITIONS[max(EDITIONS)]
"""The newest edition, which new games use."""

CARD_NAMES: dict[str, tuple[str, str]] = {
    card: (entry["en"], entry["fr"])
    for file in _FILES
    for section in ("activities", "events", "characters")
    for card, entry in file[section].items()
}
"""English and French, so that a card set file may call a card by either."""


def is_dealt(card: Card, modules: Container[str]) -> bool:
    """Whether a game with these modules shuffles the card in."""
    return card.module is None or card.module in modules


def copies(cards: CardSet, card: str) -> list[str]:
    """The ids of an event card's copies: `war`, or `brigands.1` to `brigands.3`."""
    count = cards.events[card].copies
    return [f"{card}.{n}" for n in range(1, count + 1)] if count > 1 else [card]


def card_of(event: str) -> str:
    return event.partition(".")[0]


def deck_called_by(cards: CardSet, event: str) -> Colour | None:
    card, _, copy = event.partition(".")
    calls = cards.events[card].calls
    return calls[int(copy or 1) - 1] if calls else None
