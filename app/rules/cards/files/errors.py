"""Why a card set file is refused."""

from collections.abc import Callable
from functools import partial

CARD_SET_REASONS = {
    "too_large": "The file is over {limit} bytes.",
    "too_deep": "Line {line} nests keys or brackets more than {limit} deep.",
    "empty": "The file holds neither a name nor a card.",
    "not_text": "The file is not text. Save it as plain text, in UTF-8.",
    "syntax": "Line {line} is not valid TOML: {problem}.",
    "newer_format": "The file has format {found}, and this release reads up to {known}.",
    "newer_edition": "The file corrects edition {found}, and this release has 1 to {known}.",
    "unknown_section": "There is no section “{value}”. Did you mean “{suggestion}”?",
    "not_a_table": "“{value}” must hold lines like “divisor = 3”, under a heading or in braces.",
    "unknown_card": "There is no card “{value}”. Did you mean “{suggestion}”?",
    "wrong_section": "{card} belongs under “{suggestion}”.",
    "given_twice": "“{value}” is given twice.",
    "unknown_field": "{card} has no field “{value}”. Did you mean “{suggestion}”?",
    "not_a_number": "{card}: {field} must be a whole number, not “{value}”.",
    "out_of_range": "{card}: {field} must be from {least} to {most}, not {value}.",
    "not_allowed": "{card}: {field} takes {allowed}, not “{value}”.",
    "wrong_count": "{card}: {field} takes one entry for each copy, so {count}.",
    "not_rising": "{card}: {field} takes three numbers, each higher than the last, not {value}.",
    "too_few_red": "The red deck needs at least {least} cards, and has {count}.",
    "fixed_field": "{card}: {field} is part of the rules and cannot be changed.",
    "changed_elsewhere": "{card}: {field} has meanwhile become {value}.",
    "bad_name": "The set's name must be one line of text, of at most {limit} characters.",
}


class CardSetError(ValueError):
    """`reason` is a key of `CARD_SET_REASONS`. `details` name the card, the field and the value."""

    def __init__(self, reason: str, **details: int | str) -> None:
        super().__init__(CARD_SET_REASONS[reason].format_map(details))
        self.reason = reason
        self.details = details

    def __reduce__(self) -> tuple[Callable[[], "CardSetError"], tuple[()]]:
        """So that it can come back from a worker process."""
        return partial(CardSetError, self.reason, **self.details), ()


def quoted(value: object) -> str:
    """Somebody's text, short and printable enough for a message."""
    try:
        text = str(value)
    except ValueError:  # Python refuses to print a number of thousands of digits.
        text = "…"
    return "".join(letter if letter.isprintable() else "?" for letter in text[:40])
