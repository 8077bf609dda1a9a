"""The time on the clock. What passed while no server ran is given back before it can run out."""

from app.rooms.cluster.heartbeat import beat
from app.rooms.commands.context import CommandContext
from app.rooms.jobs.bot_moves import BotMoves
from app.rooms.model.state import Change, State
from app.rooms.model.time_control import given_back
from app.rooms.room import Room
from app.rooms.services import Services


def time_owed(state: State, downtime: float) -> float:
    if state.clock is None or state.turn is None:
        return 0
    return max(downtime - state.clock.downtime, 0)


async def keep_time(services: Services, room: Room, bots: BotMoves) -> None:
    """For a room that is owed time, or whose deadline has passed."""
    state = room.state
    if not time_owed(state, services.downtime):
        await beat(services)  # an outage may have ended only just now
    if time_owed(state, services.downtime):
        await room.change(_give_back)
    elif room.state is state:
        await bots.move(room, timed_out=True)


async def _give_back(context: CommandContext) -> Change | None:
    owed = time_owed(context.state, context.services.downtime)
    if not owed or context.state.clock is None:
        return None
    return Change(clock=given_back(context.state.clock, context.services.downtime))
