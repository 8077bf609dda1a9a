"""What people type: names and chat. Both stay text, and are never keys."""

import unicodedata

from app.refusals import Code, Refusal

NAME_LENGTH = 24
TITLE_LENGTH = 60
CHAT_LENGTH = 500
_MOST_COMPOSED = 4
"""The most code points that NFC makes into one."""

# Left open, these reorder the text that follows them on the page.
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Letters and symbols to Unicode, but nothing to the eye.
_FILLERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


def clean_name(name: str) -> str:
    return _clean(name, NAME_LENGTH, Code.BAD_NAME, "A name")


def clean_title(title: str) -> str:
    return _clean(title, TITLE_LENGTH, Code.BAD_NAME, "A name")


def clean_chat(text: str) -> str:
    return _clean(text, CHAT_LENGTH, Code.BAD_TEXT, "A message")


def as_read(name: str) -> str:
    """The same for names that differ only in case, in accents or in what cannot be seen."""
    letters = unicodedata.normalize("NFKD", name).lower()
    return "".join(
        c for c in letters if unicodedata.category(c) != "Cf" and not "\u0300" <= c <= "\u036f"
    )


def _clean(text: str, limit: int, code: Code, what: str) -> str:
    text = " ".join(text.split())
    # Normalising is quadratic in a run of accents, so a text that cannot fit is spared it.
    if len(text) <= _MOST_COMPOSED * limit:
        text = unicodedata.normalize("NFC", text)
    if len(text) > limit:
        raise Refusal(code, f"{what} has at most {limit} characters.", "too_long", limit=limit)
    if any(unicodedata.category(c) == "Cc" or c in _DIRECTION_OVERRIDES for c in text):
        raise Refusal(code, f"{what} cannot hold control characters.", "control")
    if not any(map(_is_visible, text)):
        raise Refusal(code, f"{what} cannot be blank.", "blank")
    return text


def _is_visible(character: str) -> bool:
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and character not in _FILLERS
