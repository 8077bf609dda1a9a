"""Reading a card set file: forgiving about spelling, strict about meaning."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Any

from msgspec import convert, to_builtins

from app.rules.board import COLOURS
from app.rules.cards.files.errors import CardSetError, quoted
from app.rules.cards.files.fields import BOUNDS, FORMAT, LONGEST_NAME, Card, editable, sections
from app.rules.cards.files.parsing import parse
from app.rules.cards.numbers import BUILT_IN, CARD_NAMES, CardSet, EventCard

_LABELS = ("en", "fr")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def _plain(word: str) -> str:
    """A name without its case, accents and kind of spacing."""
    # One by one, since normalising a whole word is quadratic in a run of accents.
    parts = "".join(unicodedata.normalize("NFKD", letter) for letter in word)
    letters = (part for part in parts if not unicodedata.combining(part))
    return re.sub(r"[\s-]+", "_", "".join(letters).strip().casefold())


_CARD_IDS = {_plain(name): card for card, names in CARD_NAMES.items() for name in (card, *names)}


def read_card_set(file: bytes | str) -> CardSet:
    """The built-in set with a file's corrections. Raises `CardSetError`."""
    document = _table(parse(file), "the file")
    if not document:
        raise CardSetError("empty")
    version = document.pop("format", FORMAT)
    if quoted(version).strip() != str(FORMAT):
        raise CardSetError("newer_format", found=quoted(version), known=FORMAT)
    name = _name(document.pop("name", ""))
    cards = sections(BUILT_IN)
    for section, entries in document.items():
        if section not in cards:
            known = [*cards, "name", "format"]
            raise CardSetError("unknown_section", **_nearest(section, known))
        _correct_section(section, cards[section], _table(entries, section))
    return convert(to_builtins(cards) | {"name": name}, CardSet)


def _table(value: object, title: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise CardSetError("not_a_table", value=quoted(title))
    table = {}
    for key, entry in value.items():
        if _plain(key) in table:
            raise CardSetError("given_twice", value=quoted(key))
        table[_plain(key)] = entry
    return table


def _nearest(word: str, known: Iterable[str]) -> dict[str, str]:
    return {"value": quoted(word), "suggestion": get_close_matches(word[:40], list(known), 1, 0)[0]}


def _name(value: object) -> str:
    name = " ".join(value.split()) if isinstance(value, str) else None
    if name is None or len(name) > LONGEST_NAME or _CONTROL.search(name):
        raise CardSetError("bad_name", limit=LONGEST_NAME)
    return unicodedata.normalize("NFC", name)


def _correct_section(section: str, cards: dict[str, Card], entries: dict[str, Any]) -> None:
    seen = set()
    for spelling, entry in entries.items():
        name = _CARD_IDS.get(spelling)
        if name is None:
            raise CardSetError("unknown_card", **_nearest(spelling, _CARD_IDS))
        if name not in cards:
            other = "events" if section == "activities" else "activities"
            raise CardSetError("wrong_section", card=name, suggestion=other)
        if name in seen:
            raise CardSetError("given_twice", value=name)
        seen.add(name)
        cards[name] = _corrected(name, cards[name], _table(entry, name))


def _corrected(name: str, card: Card, entry: dict[str, Any]) -> Card:
    fields = to_builtins(card)
    for field, value in entry.items():
        if field == "confirmed":
            listed = _words(name, field, value, editable(card))
            fields[field] = [each for each in editable(card) if each in listed]
        elif field in editable(card):
            fields[field] = _value(name, card, field, value)
        elif field in fields:
            if _spelt(value) != _spelt(fields[field]):
                raise CardSetError("fixed_field", card=name, field=field)
        elif field not in _LABELS:
            raise CardSetError("unknown_field", card=name, **_nearest(field, editable(card)))
    return convert(fields, type(card))


def _value(name: str, card: Card, field: str, value: object) -> int | str | list[str]:
    if field in BOUNDS:
        return _number(name, field, value)
    if field == "calls":
        assert isinstance(card, EventCard)
        calls = _words(name, field, value, ("white", "yellow"))
        if len(calls) != len(card.calls):
            raise CardSetError("wrong_count", card=name, field=field, count=len(card.calls))
        return calls
    colours = _words(name, field, value, COLOURS)
    if not colours or (field == "colour" and len(colours) > 1):
        raise _not_allowed(name, field, value, COLOURS)
    return colours[0] if field == "colour" else [each for each in COLOURS if each in colours]


def _number(name: str, field: str, value: object) -> int:
    whole = re.fullmatch(r"([+-]?[0-9]+)(?:[.,]0)?", quoted(value).strip().replace("−", "-"))
    if whole is None:
        raise CardSetError("not_a_number", card=name, field=field, value=quoted(value))
    number, (least, most) = int(whole[1]), BOUNDS[field]
    if not least <= number <= most:
        raise CardSetError(
            "out_of_range", card=name, field=field, least=least, most=most, value=whole[1]
        )
    return number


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
