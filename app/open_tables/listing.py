"""The public list: tables with a free seat, and games to watch."""

from contextlib import suppress

from msgspec import Struct

from app.refusals import Code, Refusal
from app.rooms import (
    Options,
    SeatSummary,
    Services,
    Status,
    gone_after,
    read_entry,
    read_table,
    require_not_banned,
)
from app.settings import Settings
from app.store import Row

MOST_OF_A_KIND = 20
"""Of lobbies or games, at each pace."""


class OpenTable(Struct, frozen=True):
    room: str
    status: Status
    options: Options
    players: tuple[SeatSummary, ...]
    free_seats: int
    round: int
    edited_cards: bool
    fixed_deal: bool
    you: int | None
    """The caller's seat, if they have one there."""


def require_public(settings: Settings) -> None:
    if not settings.public:
        message = "This server is private: it has no open tables and no leaderboard."
        raise Refusal(Code.NOT_FOUND, message, "private_server")


def seen_since(services: Services) -> dict[tuple[str, str], float]:
    """By status and pace: how lately someone must have been at a table for it to show."""
    now, settings = services.clock.now(), services.settings
    live = now - gone_after(settings)
    return {
        ("lobby", "live"): live,
        ("lobby", "slow"): 0,
        ("playing", "live"): live,
        ("playing", "slow"): min(live, now - settings.slow_absent_after),
    }


async def open_tables(services: Services, player: str | None) -> list[OpenTable]:
    """Lobbies first, live before slow, and then the oldest."""
    require_public(services.settings)
    store = services.store
    await require_not_banned(store, player)
    found = await store.open_tables.latest(seen_since(services), player, MOST_OF_A_KIND)
    rows = await store.journal.last_rows(list(found)) if found else {}
    tables = []
    for room, edited_cards in found.items():
        with suppress(Refusal):  # a newer server wrote it
            if room in rows and (table := _described(room, rows[room], edited_cards, player)):
                tables.append(table)
    return sorted(tables, key=lambda each: (each.status, each.options.pace))


def _described(room: str, last: Row, edited_cards: bool, player: str | None) -> OpenTable | None:
    """None if the room has left the list since the index was read."""
    assert last.table is not None
    entry, table = read_entry(last), read_table(last.table)
    free_seats = table.free_seats if entry.status == "lobby" else 0
    can_be_watched = entry.status == "playing" and table.options.spectators
    if not (table.options.listed and (free_seats or can_be_watched)):
        return None
    return OpenTable(
        room=room,
        status=entry.status,
        options=table.options,
        players=tuple(
            SeatSummary(m.name, m.colour, m.bot, m.stand_in == "resigned") for m in table.members
        ),
        free_seats=free_seats,
        round=entry.round,
        edited_cards=edited_cards,
        fixed_deal=table.fixed_deal,
        you=table.seat_of_player(player),
    )
