"""A card set as a file to edit."""

import json

from app.rules.cards.files.fields import FORMAT, editable, sections, value_of
from app.rules.cards.numbers import CardSet

_PREFACE = """\
# A card set for Troyes. Correct the numbers to match your box, then check the file with
# `troyes cards FILE`. A card or a field that you leave out keeps its edition's number.
#
# hire: the tradesman's fee. first, second: the VP of an activity's spaces, or an event's rewards.
# dice: the colours that may fight an event. calls: for each copy of a red card, the deck it calls.
# thresholds, two_players: the counts for which a character gives the character_vp.
# confirmed: which of those are known to be as printed. The others are reconstructed.
# The remaining fields are an effect's amounts and an event's copies, from the published rules.
"""


def write_card_set(cards: CardSet) -> str:
    """The text of a file that `read_card_set` reads as `cards`."""
    lines = [
        _PREFACE,
        f"format = {FORMAT}",
        f"edition = {cards.edition}",
        f"name = {json.dumps(cards.name, ensure_ascii=False)}",
        f"character_vp = {json.dumps(cards.character_vp)}",
    ]
    for section, section_cards in sections(cards).items():
        lines += ["", f"[{section}]"]
        for name, card in section_cards.items():
            fields = (*editable(card), "confirmed")
            numbers = (f"{field} = {json.dumps(value_of(card, field))}" for field in fields)
            lines.append(f"{name} = {{ {', '.join(numbers)} }}")
    return "\n".join(lines) + "\n"
