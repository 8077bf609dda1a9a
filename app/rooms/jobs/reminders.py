"""Tells someone who is not looking at the table that it is their turn, once."""

from weakref import WeakKeyDictionary

from app.rooms.commands.context import CommandContext
from app.rooms.jobs.notifications import Notifications
from app.rooms.model.due_jobs import is_reminder_stored
from app.rooms.model.notifications import Notification
from app.rooms.model.state import Change
from app.rooms.room import Room
from app.rooms.services import Services

_SHORTEST_WAIT = 0.5
"""A script that answers sooner costs no look at its subscriptions."""


class Reminders:
    def __init__(self, services: Services, notifications: Notifications) -> None:
        self._services = services
        self._notifications = notifications
        self._unreachable: WeakKeyDictionary[Room, tuple[int, float]] = WeakKeyDictionary()
        """The `_occasion` at which the awaited player was found to have no subscription."""

    def due(self, room: Room, pause: float) -> float | None:
        state = room.state
        if (seat := state.turn) is None or seat in state.reminded:
            return None
        member = state.table.members[seat]
        if member.id in room.presence.looking or not (member.devices or member.player):
            return None
        if not member.plays_in_person or self._unreachable.get(room) == _occasion(room):
            return None
        # A page that reloads, or reconnects after a restart, is back in a moment.
        is_gone_at = room.presence.last_departure + 2 * self._services.settings.poll_interval
        wait = pause if member.devices else max(pause, _SHORTEST_WAIT)
        return max(state.game_changed_at + wait, is_gone_at)

    async def remind(self, room: Room) -> None:
        state, occasion = room.state, _occasion(room)
        assert state.turn is not None
        can_reach = await self._notifications.can_reach(state.table.members[state.turn])
        if not (can_reach or is_reminder_stored(state)):
            self._unreachable[room] = occasion
            return
        found = await self._services.store.cluster.elsewhere([room.id], self._services.clock.now())
        room.presence.set_elsewhere(found[room.id])
        if self.due(room, 0) is None:
            return

        async def decide(context: CommandContext) -> Change | None:
            if context.state is not state or state.turn is None:
                return None
            told = [(state.turn, Notification("your_turn", room.id))]
            return Change(reminded=state.turn, notifications=told)

        await room.change(decide)


def _occasion(room: Room) -> tuple[int, float]:
    return room.state.game_seq, room.presence.last_departure
