"""What the page steps through, whether it comes from a room or from a file."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from app.records.luck import Luck
from app.records.record import Data, Opening, RecordedPlayer, Step

Source = Literal["room", "verified_file", "older_file"]


class Replay(Struct, frozen=True, kw_only=True):
    """A game so far. Until it is over, `seed` and `result` are null and secrets are the caller's.

    An `older_file` was played under earlier rules: it is intact, but was not played again.
    """

    source: Source
    players: list[RecordedPlayer]
    you: int | None = None
    abandoned: bool
    resigned: tuple[int, ...] = ()
    result: Data | None
    seed: str | None
    seed_hash: str
    fixed_deal: bool
    practice: bool = False
    """It began from a position of another game, whose facts are in `opening`."""
    luck: list[Luck]
    cards: Data
    opening: Opening
    moves: list[Step]


def facts_in(opening: Opening, moves: list[Step]) -> Iterator[Data]:
    yield from opening.facts
    for step in moves:
        yield from step.facts
