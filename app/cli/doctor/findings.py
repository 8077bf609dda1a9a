"""What one check found, in one sentence."""

from typing import Literal, NamedTuple


class Finding(NamedTuple):
    topic: str
    verdict: Literal["ok", "note", "problem"]
    sentence: str
