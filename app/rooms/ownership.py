"""Taking a player out of a room for good, or putting another in their place."""

from contextlib import suppress

from msgspec import json

from app.refusals import Refusal
from app.rooms.commands import lobby, types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import Request
from app.rooms.model.caller import Caller
from app.rooms.model.entries import read_table
from app.rooms.model.state import Change
from app.rooms.model.traces import Traces
from app.rooms.registry import RoomRegistry
from app.rooms.room import Room


async def give_up_seat(room: Room, player: str) -> None:
    """Leaves a lobby, or resigns a game. Nothing happens where there is nothing to give up."""
    if room.state.table.seat_of_player(player) is None or room.state.status == "finished":
        return
    command = types.Leave() if room.state.game is None else types.Resign()
    await room.submit(Request(command, Caller(player=player)))


async def leave_lobby(room: Room, player: str) -> None:
    """Refused if the game has begun meanwhile: it never resigns."""
    if room.state.table.seat_of_player(player) is not None:
        await room.submit(Request(types.Leave(), Caller(player=player)))


async def part_in_lobby(registry: RoomRegistry, room_id: str, player: str, other: str) -> None:
    """`other` loses their seat if `player` is the host. Otherwise `player` leaves."""

    async def decide(context: CommandContext) -> Change | None:
        table = context.table
        own, theirs = table.seat_of_player(player), table.seat_of_player(other)
        if context.state.game is not None or own is None or theirs is None:
            return None
        if table.members[own].id == table.host:
            return Change(table=lobby.without(table, table.members[theirs], "removed"))
        return Change(table=lobby.without(table, table.members[own], "left"))

    await registry.change(room_id, decide)


async def erase_player(registry: RoomRegistry, room_id: str, player: str) -> bool:
    """Takes their name and their chat out of a room's past. False if it held nothing of them.

    A room with nobody else in it is deleted. Cut short anywhere, this can be run again.
    """
    store = registry.services.store
    traces = Traces(player, await store.journal.rows(room_id))
    if not traces.exist:
        return False

    async def erase(context: CommandContext) -> Change:
        table = read_table(traces.erased_table(json.encode(context.table)))
        return Change(table=table, unsaid=tuple(line.seq for line in traces.chat))

    async with registry.visit(room_id) as room:
        table = room.state.table
        if all(table.members[seat].player == player for seat in table.people):
            await store.directory.delete(room_id)
            room.mark_deleted()
            return True
        with suppress(Refusal):  # the game ended meanwhile
            await give_up_seat(room, player)
        await room.change(erase)
    await store.personal_data.rewrite_journal(room_id, traces.erased_row)
    return True


async def pass_seat(registry: RoomRegistry, room_id: str, player: str, heir: str) -> None:
    """For one person who has been two players. Where both have a seat, nothing changes."""

    async def decide(context: CommandContext) -> Change | None:
        table = context.table
        seat = table.seat_of_player(player)
        # Passing a rated seat on would be a way round a loss.
        if seat is None or table.seat_of_player(heir) is not None or table.options.rated:
            return None
        return Change(table=table.with_member(seat, player=heir))

    await registry.change(room_id, decide)
