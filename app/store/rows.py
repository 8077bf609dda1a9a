"""What goes into the journal and comes out of it."""

import zlib
from collections.abc import Sequence

from msgspec import Struct, msgpack


class Row(Struct, frozen=True, array_like=True, gc=False):
    """One change of a room: what happened, and the states that it altered, as they now are."""

    seq: int
    format: int
    entry: bytes
    table: bytes | None = None
    cards: bytes | None = None
    position: bytes | None = None


class SeatResult(Struct, frozen=True, gc=False):
    """A row of `results`, less its room."""

    seat: int
    player: str | None
    name: str
    colour: str
    bot: str | None
    score: int
    place: int | None
    won: bool
    margin: int | None
    ended_at: float
    resigned: bool = False
    moves: int = 0
    moves_by_bot: int = 0


class Opening(Struct, frozen=True, gc=False):
    """A row of `open_tables`, less its room."""

    status: str
    pace: str
    size: int | None
    seated: int
    edited_cards: bool
    seen_at: float = 0


class Seating(Struct, frozen=True, gc=False):
    """All of a room's rows in `seats`, `results` and `open_tables`. Storing it twice is safe."""

    players: tuple[str, ...] = ()
    results: tuple[SeatResult, ...] = ()
    rated_places: tuple[int, ...] = ()
    """By seat, if the game counts for ratings. Only the first that are stored are kept."""
    opening: Opening | None = None


class Listing(Struct, frozen=True, gc=False):
    """What the other tables say of a room. It changes in the same commit as the journal."""

    status: str
    changed_at: float
    wake_at: float | None = None
    seating: Seating | None = None
    """None if it stays as it was."""


class NewRoom(Struct, frozen=True, gc=False):
    id: str
    first: Row
    listing: Listing


def pack(rows: Sequence[Row]) -> bytes:
    return zlib.compress(msgpack.encode(rows))


def unpack(packed: bytes) -> list[Row]:
    return msgpack.decode(zlib.decompress(packed), type=list[Row])
