"""From bytes, as an editor may have saved them again, to a record."""

import codecs
import re
import unicodedata
from collections import Counter
from json import detect_encoding

from msgspec import DecodeError, ValidationError, convert, json

from app import rules
from app.records.errors import RecordError
from app.records.record import FILE_TYPE, FORMAT, Data, Record

MOST_BYTES = 16 * 2**20
"""Leaves room for a long game that was indented and saved as UTF-16."""
MOST_VALUES = 1_000_000
"""Bounds the memory that parsing takes."""
MOST_ACCENTS = 4000
"""The checksum normalises the text, which is quadratic in a run of combining marks."""


def too_large() -> RecordError:
    return RecordError("too_large", megabytes=MOST_BYTES // 2**20)


def parse(file: bytes) -> Data:
    if len(file) > MOST_BYTES or sum(map(file.count, b",[{")) > MOST_VALUES:
        raise too_large()
    # Old editors end a file with Ctrl-Z, and text from a web page is indented with no-break spaces.
    text = _decode(file).lstrip("\ufeff").rstrip("\x1a\0")
    text = re.sub(r"(?m)^[ \t\xa0]+", "", text.replace("\r\n", "\n").replace("\r", "\n"))
    if not text.strip():
        raise RecordError("empty")
    data = text.encode()
    try:
        document = json.Decoder(float_hook=_number).decode(data)
    except DecodeError as error:
        raise _unreadable(data, str(error)) from None
    except RecursionError:
        raise RecordError("foreign") from None
    if not isinstance(document, dict) or document.get("type") != FILE_TYPE:
        raise RecordError("foreign")
    if _count_accents(document) > MOST_ACCENTS:
        raise RecordError("too_many_accents", limit=MOST_ACCENTS)
    return document


def record_in(document: Data) -> Record:
    # The versions come first: a newer file may have any other shape.
    for field, reason, known in (
        ("format", "newer_format", FORMAT),
        ("rules_version", "newer_rules", rules.RULES_VERSION),
    ):
        found = document.get(field)
        if isinstance(found, int) and found > known:
            raise RecordError(reason, found=min(found, 10**9), known=known)
    try:
        return convert(document, Record)
    except ValidationError as error:
        raise RecordError("bad_field", problem=excerpt(error)) from None


def excerpt(error: Exception) -> str:
    """An error may quote the file, which must not flood or steer a terminal."""
    return "".join(c if c.isprintable() else "?" for c in str(error)[:200])


def _decode(file: bytes) -> str:
    try:
        # Not final: a file that is cut within a character is then reported as cut.
        return codecs.getincrementaldecoder(detect_encoding(file))().decode(file)
    except UnicodeError:
        return file.decode("cp1252", errors="replace")


def _count_accents(document: Data) -> int:
    beyond_ascii = json.encode(document).translate(None, bytes(range(128))).decode()
    counts = Counter(beyond_ascii).items()
    return sum(count for letter, count in counts if unicodedata.category(letter)[0] == "M")


def _number(spelling: str) -> int | float:
    """Some tools write every number with a point."""
    number = float(spelling)
    return int(number) if number.is_integer() else number


def _unreadable(data: bytes, problem: str) -> RecordError:
    ends_in_a_sign = "invalid number" in problem and data.endswith(b"-")
    if ("truncated" in problem or ends_in_a_sign) and data.lstrip().startswith(b"{"):
        return RecordError("cut")
    if FILE_TYPE.encode() not in data:
        return RecordError("foreign")
    offset = re.search(r"\(byte (\d+)\)", problem)
    return RecordError("syntax", line=data.count(b"\n", 0, int(offset[1]) if offset else 0) + 1)
