"""From bytes as editors really save them to plain tables."""

import codecs
import re
import tomllib
from typing import Any

from app.rules.cards.files.errors import CardSetError

MOST_BYTES = 65_536
DEEPEST = 8
"""Of a dotted key's parts, and of brackets within brackets. A card set needs four at most."""

_SPACES = str.maketrans(dict.fromkeys("\u00a0\u202f\u2009", " ") | dict.fromkeys("\ufeff\u200b"))
_DOUBLE_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e\u00ab\u00bb", '"'))
_SINGLE_QUOTES = str.maketrans(dict.fromkeys("\u2018\u2019", "'"))
_BOOLEAN = re.compile(r"(=\s*)(true|false)\b", re.IGNORECASE)
_LEADING_ZEROS = re.compile(r"(=\s*)0+(?=\d)")
# Each may end with the text, so that an open one is read once and not from every later quote.
_STRING_OR_COMMENT = re.compile(
    r"""
      \"{3} (?: [^"\\] | \\.? | "(?!"") )*+ (?: "{3,5} | \Z )
    | '{3}  (?: [^'] | '(?!'') )*+        (?: '{3,5} | \Z )
    | "     (?: [^"\\\n] | \\. )*+ "?
    | '     [^'\n]*+ '?
    | \#    [^\n]*+
    """,
    re.VERBOSE | re.DOTALL,
)
_PUNCTUATION = re.compile(r"[][{}.,=\n]")


def parse(file: bytes | str) -> dict[str, Any]:
    data = file.encode(errors="replace") if isinstance(file, str) else file
    if len(data) > MOST_BYTES:
        raise CardSetError("too_large", limit=MOST_BYTES)
    text = _decode(data).replace("\r\n", "\n").replace("\r", "\n")
    if re.search(r"[\x00-\x08\x0e-\x1f]", text):
        raise CardSetError("not_text")
    # Mend as little as possible, since the set's name may hold curly quotes on purpose.
    spaced = text.translate(_SPACES)
    straight = spaced.translate(_DOUBLE_QUOTES)
    retyped = _LEADING_ZEROS.sub(r"\1", _BOOLEAN.sub(lambda m: m[0].lower(), straight))
    problem = ""
    for attempt in (text, spaced, straight, retyped, retyped.translate(_SINGLE_QUOTES)):
        _check_depth(attempt)
        try:
            return tomllib.loads(attempt)
        except tomllib.TOMLDecodeError as error:
            problem = str(error)
        except ValueError:
            problem = "A number is far too long"
    line = re.search(r"at line (\d+)", problem)
    cause = problem.partition(" (at ")[0][:80]
    raise CardSetError("syntax", line=int(line[1]) if line else text.count("\n") + 1, problem=cause)


def _check_depth(text: str) -> None:
    """`tomllib` takes time and memory that grow with the square of a key's depth."""
    bare = _STRING_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    line, parts, brackets = 1, 1, 0
    for mark in _PUNCTUATION.findall(bare):
        parts = parts + 1 if mark == "." else 1
        brackets = max(brackets + (mark in "[{") - (mark in "]}"), 0)
        line += mark == "\n"
        if max(parts, brackets) > DEEPEST:
            raise CardSetError("too_deep", line=line, limit=DEEPEST)


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise CardSetError("not_text")
