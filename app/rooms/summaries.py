"""Where many rooms stand, from a few queries and without loading any of them."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from msgspec import Struct

from app.refusals import Refusal
from app.rooms.model.absence import away_after
from app.rooms.model.entries import Entry, read_entry, read_table
from app.rooms.model.pace import patience
from app.rooms.model.table import Pace, SeatColour, Status, Table
from app.rooms.model.tokens import is_room_id
from app.rooms.services import Services
from app.store import Row, Store


class SeatSummary(Struct, frozen=True):
    name: str
    colour: SeatColour
    bot: str | None
    resigned: bool = False


class RoomSummary(Struct, frozen=True):
    """Where a room stands. `you` is null without a token, or with one that has ended."""

    room: str
    status: Status
    you: int | None
    turn: int | None
    round: int
    players: tuple[SeatSummary, ...]
    changed_at: float
    pace: Pace = "live"
    waits_for: int | None = None
    """The seat that is to move, or in a lobby the host's."""
    deadline: float | None = None
    """When that seat's time on the clock runs out."""
    away_at: float | None = None
    """From when the others may put a bot in, if that seat's holder gives no sign of life."""


async def overview(
    store: Store,
    token_hashes: Mapping[str, Sequence[str]],
    player: str | None = None,
    services: Services | None = None,
) -> list[RoomSummary]:
    """Of the rooms that are asked for, those that exist, in the same order.

    `away_at` is filled in only with `services`.
    """
    rows = await store.journal.last_rows([room for room in token_hashes if is_room_id(room)])
    away_at = await _away_times(services, rows) if services and rows else {}
    summaries = []
    for room, held in token_hashes.items():
        if room in rows:
            with suppress(Refusal):
                summaries.append(_summary(room, rows[room], held, player, away_at.get(room)))
    return summaries


async def _away_times(services: Services, rows: Mapping[str, Row]) -> dict[str, float]:
    looking = await services.store.cluster.looking(list(rows))
    signs = await services.store.cluster.signs(list(rows))
    times = {}
    for room, last in rows.items():
        with suppress(Refusal):
            entry, table = _read(last)
            if entry.turn is None or not (member := table.members[entry.turn]).plays_in_person:
                continue
            since, waits = (
                entry.game_changed_at or entry.at,
                patience(table.options, services.settings),
            )
            if member.id not in looking[room]:
                sign = signs[room].get(member.id)
                last_sign = since if sign is None else sign + services.downtime
                times[room] = away_after(last_sign, since, waits)
            if (nudge := table.nudge) and nudge.at >= since and not nudge.answered:
                times[room] = min(nudge.answer_by, times.get(room, nudge.answer_by))
    return times


def _read(last: Row) -> tuple[Entry, Table]:
    assert last.table is not None
    return read_entry(last), read_table(last.table)


def _summary(
    room: str, last: Row, token_hashes: Sequence[str], player: str | None, away_at: float | None
) -> RoomSummary:
    entry, table = _read(last)
    seats = [
        seat
        for seat, member in enumerate(table.members)
        if (player and member.player == player) or any(map(member.has_token, token_hashes))
    ]
    # A shared device holds several, and wants to know if any of them is awaited.
    you = entry.turn if entry.turn in seats else min(seats, default=None)
    admitted = you is not None or table.options.spectators
    waits_for = table.seat_of(table.host) if entry.status == "lobby" else entry.turn
    is_running = admitted and entry.turn is not None
    return RoomSummary(
        room=room,
        status=entry.status,
        you=you,
        turn=entry.turn if admitted else None,
        round=entry.round if admitted else 0,
        players=tuple(
            SeatSummary(m.name, m.colour, m.bot, m.stand_in == "resigned") for m in table.members
        ),
        changed_at=entry.at,
        pace=table.options.pace,
        waits_for=waits_for if admitted else None,
        deadline=entry.clock.deadline if entry.clock and is_running else None,
        away_at=away_at if is_running else None,
    )
