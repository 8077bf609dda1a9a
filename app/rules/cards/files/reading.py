"""Reading a card set file: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from msgspec import convert, to_builtins

from app.rules.board import COLOURS
from app.rules.cards.files.errors import CardSetError, quoted
from app.rules.cards.files.fields import (
    ALL_CHARACTERS,
    AMOUNTS,
    BOUNDS,
    FEWEST_RED_EVENTS,
    FORMAT,
    LONGEST_NAME,
    RISING,
    confirmable,
    editable,
    sections,
)
from app.rules.cards.files.parsing import parse
from app.rules.cards.numbers import BUILT_IN, CARD_NAMES, EDITIONS, Card, CardSet, EventCard

_LABELS = ("en", "fr")
_WHOLE = re.compile(r"([+-]?[0-9]+)(?:[.,]0)?")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _plain(word: str) -> str:
    """A name without its case, accents and kind of spacing."""
    # One by one, since normalising a whole word is quadratic in a run of accents.
    parts = "".join(unicodedata.normalize("NFKD", letter) for letter in word)
    letters = (part for part in parts if not unicodedata.combining(part))
    return re.sub(r"[\s-]+", "_", "".join(letters).strip().casefold())


_CARD_IDS = {_plain(name): card for card, names in CARD_NAMES.items() for name in (card, *names)}


def read_card_set(file: bytes | str) -> CardSet:
    """An edition of the built-in cards with a file's corrections. Raises `CardSetError`.

    A file that names no edition is from before there were several, and corrects the first.
    """
    document = _table(parse(file), "the file")
    if not document:
        raise CardSetError("empty")
    _version(document.pop("format", FORMAT), FORMAT, "newer_format")
    edition = EDITIONS[_version(document.pop("edition", 1), BUILT_IN.edition, "newer_edition")]
    vp = document.pop("character_vp", edition.character_vp)
    heading = {
        "name": set_name(document.pop("name", "")),
        "edition": edition.edition,
        "character_vp": rising(ALL_CHARACTERS, "character_vp", vp),
    }
    cards = sections(edition)
    for section, entries in document.items():
        if section not in cards:
            raise CardSetError("unknown_section", **nearest(section, [*cards, *heading, "format"]))
        _correct_section(section, cards, _table(entries, section))
    corrected = convert(to_builtins(cards) | heading, CardSet)
    check_red_deck(corrected.events.values())
    return corrected


def check_red_deck(events: Iterable[Card]) -> None:
    red = sum(
        card.copies
        for card in events
        if isinstance(card, EventCard) and card.deck == "red" and card.module is None
    )
    if red < FEWEST_RED_EVENTS:
        raise CardSetError("too_few_red", least=FEWEST_RED_EVENTS, count=red)


def _version(value: object, newest: int, reason: str) -> int:
    whole = _WHOLE.fullmatch(quoted(value).strip())
    if whole is None or not 1 <= int(whole[1]) <= newest:
        raise CardSetError(reason, found=quoted(value), known=newest)
    return int(whole[1])


def _table(value: object, title: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise CardSetError("not_a_table", value=quoted(title))
    table = {}
    for key, entry in value.items():
        if _plain(key) in table:
            raise CardSetError("given_twice", value=quoted(key))
        table[_plain(key)] = entry
    return table


def nearest(word: str, known: Iterable[str]) -> dict[str, str]:
    return {"value": quoted(word), "suggestion": get_close_matches(word[:40], list(known), 1, 0)[0]}


def set_name(value: object) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else None
    if name is None or len(name) > LONGEST_NAME or _CONTROL.search(name):
        raise CardSetError("bad_name", limit=LONGEST_NAME)
    return unicodedata.normalize("NFC", name)


def _correct_section(
    section: str, edition: dict[str, dict[str, Card]], entries: dict[str, Any]
) -> None:
    cards, seen = edition[section], set()
    for spelling, entry in entries.items():
        name = _CARD_IDS.get(spelling)
        home = next((title for title in edition if name in edition[title]), None)
        if name is None or home is None:
            raise CardSetError("unknown_card", **nearest(spelling, _CARD_IDS))
        if home != section:
            raise CardSetError("wrong_section", card=name, suggestion=home)
        if name in seen:
            raise CardSetError("given_twice", value=name)
        seen.add(name)
        cards[name] = corrected_card(name, cards[name], _table(entry, name))


def corrected_card(name: str, card: Card, entry: dict[str, Any]) -> Card:
    fields = to_builtins(card)
    for field, value in entry.items():
        if field == "confirmed":
            listed = _words(name, field, value, editable(card))
            fields[field] = [each for each in confirmable(card) if each in listed]
        elif field in editable(card):
            (fields["effect"] if field in AMOUNTS else fields)[field] = _value(name, field, value)
        elif field in fields:
            if _spelt(value) != _spelt(fields[field]):
                raise CardSetError("fixed_field", card=name, field=field)
        elif field not in _LABELS:
            raise CardSetError("unknown_field", card=name, **nearest(field, editable(card)))
    if "calls" in editable(card) and len(fields["calls"]) != fields["copies"]:
        raise CardSetError("wrong_count", card=name, field="calls", count=fields["copies"])
    return convert(fields, type(card))


def _value(name: str, field: str, value: object) -> int | str | Sequence[int | str]:
    if field in RISING:
        return rising(name, field, value)
    if field in BOUNDS:
        return _number(name, field, value)
    if field == "calls":
        return _words(name, field, value, ("white", "yellow"))
    colours = _words(name, field, value, COLOURS)
    if not colours or (field == "colour" and len(colours) > 1):
        raise _not_allowed(name, field, value, COLOURS)
    return colours[0] if field == "colour" else [each for each in COLOURS if each in colours]


def _number(name: str, field: str, value: object) -> int:
    whole = _WHOLE.fullmatch(quoted(value).strip().replace("−", "-"))
    if whole is None:
        raise CardSetError("not_a_number", card=name, field=field, value=quoted(value))
    number, (least, most) = int(whole[1]), BOUNDS[field]
    if not least <= number <= most:
        raise CardSetError(
            "out_of_range", card=name, field=field, least=least, most=most, value=whole[1]
        )
    return number


def rising(name: str, field: str, value: object) -> list[int]:
    listed = value if isinstance(value, list | tuple) else [value]
    numbers = [_number(name, field, each) for each in listed]
    if len(numbers) != 3 or numbers != sorted(set(numbers)):
        raise CardSetError("not_rising", card=name, field=field, value=quoted(numbers))
    return numbers


def _words(name: str, field: str, value: object, allowed: Sequence[str]) -> list[str]:
    words = _spelt(value)
    for word in words:
        if word not in allowed:
            raise _not_allowed(name, field, word, allowed)
    return words


def _spelt(value: object) -> list[str]:
    """A list, or a single value for a list of one, as plain words."""
    return [
        _plain(quoted(each)) for each in (value if isinstance(value, list | tuple) else [value])
    ]


def _not_allowed(name: str, field: str, value: object, allowed: Sequence[str]) -> CardSetError:
    choices = ", ".join(allowed)
    return CardSetError("not_allowed", card=name, field=field, allowed=choices, value=quoted(value))
