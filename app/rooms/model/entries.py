"""What the journal says of each change. Entries are read back without asking the rules."""

from typing import Literal

from msgspec import Raw, Struct, json
from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.model.table import SeatColour, Status, Table
from app.store import Row

FORMAT = 2
ABSENT = Raw(b"null")
_SLOW_MOVE_TIME = 12 * 3600

Kind = Literal["room", "start", "move", "undo"]
"""All but `room` change the game, and their rows hold the position that results."""


class MoveClock(Struct, frozen=True, omit_defaults=True, gc=False):
    """When the time for a move runs out, given this much downtime of the servers in all."""

    deadline: float
    downtime: float
    banks: tuple[float, ...] = ()
    """The seconds in each seat's time bank, as they stood at `since`."""
    since: float = 0


class ChatLine(Struct, frozen=True):
    """Something said at the table. A spectator has no seat and no colour."""

    seq: int
    at: float
    seat: int | None
    name: str
    colour: SeatColour | None
    text: str
    member: int | None = None
    """The speaker's number, which stays when seats shift and is never given again. Null for a
    spectator, and in lines stored by earlier releases."""


class Entry(Struct, frozen=True, omit_defaults=True, kw_only=True, gc=False):
    at: float
    kind: Kind = "move"
    seat: int | None = None
    move: Raw = ABSENT
    facts: Raw = ABSENT
    undoable: bool = False
    by_bot: bool = False  # for a person, as their stand-in or when their time ran out
    clock: MoveClock | None = None
    chat: ChatLine | None = None
    unsaid: tuple[int, ...] = ()
    """The `seq` of chat lines that were erased, which a room in memory must forget too."""
    reminded: int | None = None
    # Hashes of the command's sender and id, and of the command, to know it when it comes again.
    receipt: str | None = None
    digest: str | None = None
    # Where the room stands afterwards, for those who read only its last entry.
    status: Status = "playing"
    turn: int | None = None
    round: int = 0
    game_changed_at: float | None = None  # if this entry leaves a running game as it was


_entry_decoder = json.Decoder(Entry)
_table_decoder = json.Decoder(Table)


def read_entry(row: Row) -> Entry:
    if row.format > FORMAT:
        raise Refusal(
            Code.UNAVAILABLE,
            f"This room is stored in format {row.format}, and this server reads up to {FORMAT}.",
            "newer_format",
        )
    return _entry_decoder.decode(row.entry)


def read_table(stored: bytes) -> Table:
    table = _table_decoder.decode(stored)
    # Format 1 had no pace, and a game with half a day for a move is not a live one.
    if (table.options.move_time or 0) >= _SLOW_MOVE_TIME and b'"pace":' not in stored:
        return replace(table, options=replace(table.options, pace="slow"))
    return table
