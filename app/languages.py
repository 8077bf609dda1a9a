"""The languages that `frontend/texts` holds, and the few words that the server says in them."""

import json
import re
from typing import TYPE_CHECKING, Literal

from app.resources import resource_folder

_TEXTS = resource_folder("frontend") / "texts"
_LIST = (_TEXTS / "languages.js").read_text(encoding="utf-8")

CODES: tuple[str, ...] = tuple(re.findall(r'^\s*\{?\s*code: "([\w-]+)"', _LIST, re.MULTILINE))
WORDS: dict[str, dict[str, str]] = {
    code: json.loads((_TEXTS / code / "server.json").read_bytes()) for code in CODES
}

if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[CODES]


def best_language(accept_language: str) -> Language:
    """The first of ours that the header lists, or the default. "fr" will do for "fr-CH"."""
    for wish in accept_language.lower().split(","):
        tag = wish.partition(";")[0].strip()
        if fitting := [code for code in CODES if f"{tag}-".startswith(f"{code.lower()}-")]:
            return max(fitting, key=len)
    return CODES[0]
