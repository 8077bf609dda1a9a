"""Tells someone who has no page open that it is their turn, once."""

from contextlib import suppress

from app.refusals import Refusal
from app.rooms.commands.context import CommandContext
from app.rooms.jobs.push import PushSender
from app.rooms.model.state import Change
from app.rooms.model.table import Device
from app.rooms.room import Room
from app.rooms.services import Services
from app.store import Unavailable
from app.workers import TaskSet


class Reminders:
    def __init__(self, services: Services, push_sender: PushSender, tasks: TaskSet) -> None:
        self._services = services
        self._push_sender = push_sender
        self._tasks = tasks

    def earliest(self, room: Room) -> float | None:
        """From when the seat whose turn it is counts as gone. None while it is connected."""
        seat = room.state.turn
        if seat is None or room.state.table.members[seat].id in room.presence.online:
            return None
        # A page that reloads, or reconnects after a restart, is back in a moment.
        return room.presence.last_departure + 2 * self._services.settings.poll_interval

    async def remind(self, room: Room) -> None:
        state = room.state
        found = await self._services.store.cluster.elsewhere([room.id], self._services.clock.now())
        room.presence.set_elsewhere(found[room.id])
        if state.turn is None or self.earliest(room) is None:
            return

        async def decide(context: CommandContext) -> Change | None:
            return Change(reminded=state.turn) if context.state is state else None

        # It is stored before it is sent, and only the server that stored it sends it.
        if await room.change(decide):
            for device in state.table.members[state.turn].devices:
                self._tasks.start(self._push(room, state.turn, device))

    async def _push(self, room: Room, seat: int, device: Device) -> None:
        async def forget_device(context: CommandContext) -> Change:
            return Change(table=context.table.without_device(seat, device.endpoint))

        if not await self._push_sender.announce_turn(room.id, room.state.table.origin, device):
            with suppress(Unavailable, Refusal):
                await room.change(forget_device)
