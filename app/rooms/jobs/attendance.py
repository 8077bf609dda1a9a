"""What follows from people's coming and going: a vote is counted again, a lobby gets a new host.

Neither is stored as due. Both matter only to someone who has the room open, and so in memory.
"""

from app.rooms.commands import hosts, stand_ins
from app.rooms.commands.context import CommandContext
from app.rooms.model.pace import patience
from app.rooms.model.state import Change
from app.rooms.room import Room
from app.rooms.services import Services

_WAIT_FOR_UNSEEN_HOST = 30
"""At least. A host who never had the lobby open may be on their way, or may be a script."""


def recount_due(room: Room, services: Services) -> float | None:
    if (vote := room.state.open_vote) is None:
        return None
    absence = room.absence()
    if absence.absent == vote.seat and absence.missing_voters:
        return vote.closes_at
    # A voter who only reloads the page keeps their say.
    return min(room.presence.last_departure + services.settings.poll_interval, vote.closes_at)


async def recount(room: Room, services: Services) -> None:
    await _look_again(room, services)
    await room.change(stand_ins.recount)


def new_host_due(room: Room, services: Services) -> float | None:
    table, presence = room.state.table, room.presence
    if room.state.game is not None or table.host is None:
        return None
    if hosts.successor(table, presence.looking) is None:
        return None
    waits = max(patience(table.options, services.settings), 2 * services.settings.poll_interval)
    if (sign := presence.signs.get(table.host)) is None:
        return presence.loaded_at + max(waits, _WAIT_FOR_UNSEEN_HOST)
    return sign + services.downtime + waits


async def pass_host_on(room: Room, services: Services) -> None:
    async def decide(context: CommandContext) -> Change | None:
        due = new_host_due(room, services)
        member = hosts.successor(context.table, room.presence.looking)
        if due is None or due > context.now or member is None:
            return None
        return hosts.pass_on(context.table, member)

    await _look_again(room, services)
    await room.change(decide)


async def _look_again(room: Room, services: Services) -> None:
    cluster, now = services.store.cluster, services.clock.now()
    room.presence.set_elsewhere((await cluster.elsewhere([room.id], now))[room.id])
    room.presence.learn((await cluster.signs([room.id]))[room.id])
    room.take_attendance()
