"""Correcting a set number by number, so that one slip holds up no other."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct, convert, to_builtins

from app.rules.cards.files.errors import CardSetError, quoted
from app.rules.cards.files.fields import ALL_CHARACTERS, Value, sections, values
from app.rules.cards.files.reading import check_red_deck, corrected_card, rising, set_name
from app.rules.cards.numbers import BUILT_IN, EDITIONS, Card, CardSet


class Correction(Struct, frozen=True, omit_defaults=True):
    """What an owner read on a card. It confirms the number, changed or not."""

    card: str
    """The card's id, or `characters` for the VP that they all give."""
    field: str
    """The number's name, such as `divisor`."""
    value: Value | None
    """Null goes back to the built-in number, unchecked."""
    seen: Value | None = None
    """What the set had when this was typed, if not the built-in number."""


class Mistake(Struct, frozen=True):
    """Why a correction was left out. For the set's name, `card` is empty."""

    card: str
    field: str
    message: str
    reason: str
    details: dict[str, int | str]


class Corrected(Struct, frozen=True):
    cards: CardSet
    mistakes: list[Mistake]


def own_numbers(cards: CardSet) -> list[Correction]:
    """All that a set's owner has changed or confirmed, beyond the edition that it corrects."""
    edition = EDITIONS[cards.edition]
    built_in, theirs = values(edition), values(cards)
    own = {key for key, value in theirs.items() if value != built_in[key]}
    own |= _confirmed(cards) - _confirmed(edition)
    # There is a call for each copy, so the two go to another edition together.
    for card, field in list(own):
        if field in ("calls", "copies") and cards.edition != BUILT_IN.edition:
            own |= {(card, "calls"), (card, "copies")}
    return [Correction(*key, value) for key, value in theirs.items() if key in own]


def correct(
    cards: CardSet, corrections: Iterable[Correction] = (), name: str | None = None
) -> Corrected:
    """A set of an earlier edition first moves to the newest, with its owner's numbers."""
    moved = Corrected(cards, [])
    if cards.edition != BUILT_IN.edition:
        moved = correct(BUILT_IN, own_numbers(cards), cards.name)
    draft = _Draft(moved.cards, moved.mistakes)
    if name is not None:
        draft.rename(name)
    by_card: defaultdict[str, dict[str, Value | None]] = defaultdict(dict)
    for each in corrections:
        if draft.admits(each):
            by_card[each.card][each.field] = each.value
    for card, entry in by_card.items():
        draft.enter(card, entry)
    return draft.finished()


def _confirmed(cards: CardSet) -> set[tuple[str, str]]:
    return {
        (name, field)
        for section in sections(cards).values()
        for name, card in section.items()
        for field in card.confirmed
    }


class _Draft:
    def __init__(self, cards: CardSet, mistakes: list[Mistake]) -> None:
        self._sections, self._name, self._vp = sections(cards), cards.name, cards.character_vp
        self._before, self._built_in = values(cards), values(BUILT_IN)
        self._known = _confirmed(BUILT_IN)
        self._mistakes = mistakes

    def rename(self, name: str) -> None:
        try:
            self._name = set_name(name)
        except CardSetError as error:
            self._refuse("", "name", error)

    def admits(self, correction: Correction) -> bool:
        """Not one that would overwrite a number which its author has not seen."""
        card, field = key = correction.card, correction.field
        if key not in self._built_in:
            error = CardSetError("fixed_field", card=quoted(card), field=quoted(field))
            self._refuse(quoted(card), quoted(field), error)
            return False
        now, expected = self._before[key], (correction.seen, correction.value)
        if now not in [self._built_in[key] if each is None else each for each in expected]:
            shown = ", ".join(map(str, now)) if isinstance(now, tuple) else now
            error = CardSetError("changed_elsewhere", card=card, field=field, value=shown)
            self._refuse(card, field, error)
            return False
        return True

    def enter(self, card: str, entry: dict[str, Value | None]) -> None:
        """All at once, since one number may only fit another; then without each that is refused."""
        while entry:
            try:
                self._enter(card, entry)
                return
            except CardSetError as error:
                blamed = str(error.details.get("field"))
                if blamed not in entry:
                    blamed = "copies" if "copies" in entry else next(iter(entry))
                self._refuse(card, blamed, error)
                del entry[blamed]

    def finished(self) -> Corrected:
        heading = {"name": self._name, "edition": BUILT_IN.edition, "character_vp": self._vp}
        return Corrected(convert(to_builtins(self._sections) | heading, CardSet), self._mistakes)

    def _enter(self, name: str, entry: dict[str, Value | None]) -> None:
        numbers = {
            field: self._built_in[name, field] if value is None else value
            for field, value in entry.items()
        }
        if name == ALL_CHARACTERS:
            self._vp = tuple(rising(name, "character_vp", numbers["character_vp"]))
            return
        section = next(cards for cards in self._sections.values() if name in cards)
        confirmed = [field for field in section[name].confirmed if field not in entry]
        confirmed += [f for f in entry if entry[f] is not None or (name, f) in self._known]
        card: Card = corrected_card(name, section[name], numbers | {"confirmed": confirmed})
        if "copies" in entry:
            check_red_deck((section | {name: card}).values())
        section[name] = card

    def _refuse(self, card: str, field: str, error: CardSetError) -> None:
        self._mistakes.append(Mistake(card, field, str(error), error.reason, error.details))
