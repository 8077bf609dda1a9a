"""The tables at which a player sits."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from app.refusals import Refusal
from app.rooms import (
    Adopt,
    Caller,
    Request,
    RoomRegistry,
    RoomSummary,
    Services,
    give_up_seat,
    hash_token,
    leave_lobby,
    overview,
    pass_seat,
)
from app.store import Store

_ROOMS_PER_QUERY = 500
_REMATCHES_FOLLOWED = 20

Intent = Literal["decline", "leave", "resign"]
"""Each allows what those before it do."""


async def tables_of(
    store: Store, player: str, services: Services | None = None
) -> list[RoomSummary]:
    """Lobbies and running games: those that wait for this player first, then the latest."""
    rooms = await store.directory.rooms_of(player)
    tables: list[RoomSummary] = []
    for start in range(0, len(rooms), _ROOMS_PER_QUERY):
        some = dict.fromkeys(rooms[start : start + _ROOMS_PER_QUERY], ())
        tables += await overview(store, some, player, services)
    # A game may have ended between the two queries.
    current = (
        each
        for each in tables
        if each.status != "finished" and each.you is not None
        if not each.players[each.you].resigned
    )
    return sorted(current, key=lambda table: (table.turn != table.you, -table.changed_at))


async def adopt_seats(
    registry: RoomRegistry, player: str, seats: Iterable[tuple[str, str]]
) -> list[str]:
    """Ties seats, given as a room and a token, to a player. Returns the rooms of those tied.

    A token also works in the rematches that followed its game, so those are tied too.
    """
    adopted: dict[str, None] = {}
    for first, token in seats:
        caller, room_id = Caller(hash_token(token)), first
        with suppress(Refusal):  # the room is gone, or the token has ended
            for _ in range(_REMATCHES_FOLLOWED):
                async with registry.visit(room_id) as room:
                    await room.submit(Request(Adopt(player), caller))
                table = room.state.table
                seat = table.seat_of_player(player)
                if seat is not None and seat == table.seat_held_by(caller):
                    adopted[room_id] = None
                if table.rematch is None or table.rematch in adopted:
                    break
                room_id = table.rematch
    return list(adopted)


async def remove_table(registry: RoomRegistry, player: str, room_id: str, intent: Intent) -> None:
    """Takes a row off the player's list. The room may have moved on since they saw it."""
    async with registry.visit(room_id) as room:
        await registry.services.store.invitations.decline(player, room_id)
        if intent == "leave":
            await leave_lobby(room, player)
        elif intent == "resign":
            await give_up_seat(room, player)


async def pass_seats(registry: RoomRegistry, player: str, heir: str) -> int:
    """Gives the heir what `app/store/heirs.py` lists, less leagues. Returns how many rooms."""
    await registry.services.store.heirs.pass_on(player, heir)
    rooms = await registry.services.store.personal_data.rooms_naming(player)
    for room in rooms:
        await pass_seat(registry, room, player, heir)
    return len(rooms)
