"""A checked card set as the file of the next built-in edition."""

import json
from typing import Any

from msgspec import to_builtins

from app.rules.cards.files.fields import sections
from app.rules.cards.numbers import BUILT_IN, CARD_NAMES, CardSet

_PREFACE = """\
# The numbers printed on the cards of Troyes: edition {number}, written by `troyes edition`. Games
# depend on it, so a number here never changes. docs/card-sets.md explains the fields.
#
# `confirmed` adds to the previous edition's list the numbers that an owner checked against a box.
"""


def write_next_edition(cards: CardSet) -> str:
    """`cards` corrects the newest edition."""
    number = BUILT_IN.edition + 1
    lines = [
        _PREFACE.format(number=number),
        f"edition = {number}",
        f"character_vp = {_toml(cards.character_vp)}",
    ]
    for section, section_cards in sections(cards).items():
        lines += ["", f"[{section}]"]
        for name, card in section_cards.items():
            english, french = CARD_NAMES[name]
            fields = {"en": english, "fr": french} | to_builtins(card)
            # Not `if value`, which would also drop a fee or a reward of 0.
            given = {key: value for key, value in fields.items() if value or type(value) is int}
            lines.append(f"{name} = {_toml(given)}")
    return "\n".join(lines) + "\n"


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_toml(each)}" for key, each in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
