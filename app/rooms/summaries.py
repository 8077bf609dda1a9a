"""Where many rooms stand, from one query and without loading any of them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from app.refusals import Refusal
from app.rooms.model.entries import read_entry, read_table
from app.rooms.model.table import SeatColour, Status
from app.rooms.model.tokens import is_room_id
from app.store import Row, Store


class SeatSummary(Struct, frozen=True):
    name: str
    colour: SeatColour
    bot: str | None


class RoomSummary(Struct, frozen=True):
    """Where a room stands. `you` is null without a token, or with one that has ended."""

    room: str
    status: Status
    you: int | None
    turn: int | None
    round: int
    players: tuple[SeatSummary, ...]
    changed_at: float


async def overview(
    store: Store, token_hashes: Mapping[str, Sequence[str]], player: str | None = None
) -> list[RoomSummary]:
    """Of the rooms that are asked for, those that exist, in the same order."""
    rows = await store.journal.last_rows([room for room in token_hashes if is_room_id(room)])
    summaries = []
    for room, held in token_hashes.items():
        if room in rows:
            with suppress(Refusal):
                summaries.append(_summary(room, rows[room], held, player))
    return summaries


def _summary(room: str, last: Row, token_hashes: Sequence[str], player: str | None) -> RoomSummary:
    entry = read_entry(last)
    assert last.table is not None
    table = read_table(last.table)
    seats = [
        seat
        for seat, member in enumerate(table.members)
        if (player and member.player == player) or any(map(member.has_token, token_hashes))
    ]
    # A shared device holds several, and wants to know if any of them is awaited.
    you = entry.turn if entry.turn in seats else min(seats, default=None)
    admitted = you is not None or table.options.spectators
    return RoomSummary(
        room=room,
        status=entry.status,
        you=you,
        turn=entry.turn if admitted else None,
        round=entry.round if admitted else 0,
        players=tuple(SeatSummary(m.name, m.colour, m.bot) for m in table.members),
        changed_at=entry.at,
    )
