"""The exported file, format 2. Format 1 had no editions, and reads as the first.

What the rules shape (cards, views, moves, facts) is plain data here, so that a release with other
rules can still read it.
"""

import hashlib
import unicodedata
from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct, json

from app.rooms import Resigned, SeatClaimed, SeatColour, StandInBegan, StandInEnded, TimedOut
from app.rules import MOST_PLAYERS, Module

FILE_TYPE: Final = "troyes-game"
FORMAT = 2

Data = dict[str, Any]
Aside = TimedOut | StandInBegan | StandInEnded | SeatClaimed | Resigned
Version = Annotated[int, Meta(ge=1)]


class RecordedPlayer(Struct, frozen=True):
    """Who sat at a seat. `bot` is a level, or null for a person."""

    name: str
    colour: SeatColour
    bot: Annotated[str, Meta(pattern=r"\A[a-z]{1,20}\Z")] | None


class Opening(Struct, frozen=True):
    """The view before the first move, without its `cards`, and the facts of the set-up."""

    view: Data
    facts: list[Data]


class Step(Struct, frozen=True, omit_defaults=True):
    """A move, what came of it, and the RFC 6902 patch from the view before to the view after."""

    seat: int
    move: Data
    facts: list[Data]
    patch: list[Data]
    notices: tuple[Aside, ...] = ()
    """What happened to the seats since the move before."""


class Record(Struct, frozen=True):
    """A whole game. Moves that were taken back are left out."""

    type: Literal["troyes-game"]
    format: Version
    rules_version: Version
    ended_at: int
    """Seconds since the epoch: tools that save JSON again respell a date, and never a number."""
    players: Annotated[list[RecordedPlayer], Meta(min_length=1, max_length=MOST_PLAYERS)]
    abandoned: bool
    result: Data
    seed: Annotated[str, Meta(min_length=1, max_length=200)]
    seed_hash: str
    fixed_deal: bool
    bonus: bool
    cards: Data
    deal: Data
    """The cards that the set-up left face down, in order."""
    opening: Opening
    moves: list[Step]
    modules: tuple[Module, ...] = ()
    open_scores: bool = False
    resigned: tuple[int, ...] = ()
    """The seats that resigned, in that order. They come last, whatever their scores."""
    checksum: str = ""


def plain(value: object) -> Any:
    """A value as it reads back from JSON."""
    return json.decode(json.encode(value))


def checksum_of(document: Data) -> str:
    """A hash of the content, whatever its layout. It shows damage, and is no signature."""
    content = {key: value for key, value in document.items() if key != "checksum"}
    text = json.encode(content, order="sorted").decode()
    return hashlib.sha256(unicodedata.normalize("NFC", text).encode()).hexdigest()


def write_record(record: Record) -> bytes:
    """The file, with its checksum, and a line for each field and each move."""
    document = plain(record)
    document["checksum"] = checksum_of(document)
    fields = {key: json.encode(value) for key, value in document.items()}
    fields["moves"] = b"[\n%b\n]" % b",\n".join(map(json.encode, document["moves"]))
    lines = (b'"%b": %b' % (key.encode(), value) for key, value in fields.items())
    return b"{\n%b\n}\n" % b",\n".join(lines)
