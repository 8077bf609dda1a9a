"""Tells a person something on each device where they have asked for that."""

from contextlib import suppress

from app.refusals import Refusal
from app.rooms.commands.context import CommandContext
from app.rooms.jobs.push import PushSender
from app.rooms.model.notifications import Notification
from app.rooms.model.state import Change
from app.rooms.model.table import Device, Member
from app.rooms.room import Room
from app.rooms.services import Services
from app.store import Unavailable
from app.workers import TaskSet


class Notifications:
    """It never waits for a push service, and never fails."""

    def __init__(self, services: Services, push_sender: PushSender) -> None:
        self._subscriptions = services.store.subscriptions
        self._push_sender = push_sender
        self._tasks = TaskSet()

    def send(self, player: str, notification: Notification, origin: str) -> None:
        """`origin` is this site's address, at which a push service can reach its host."""
        self._tasks.start(self._send(player, notification, origin))

    def send_to_seat(self, room: Room, seat: int, notification: Notification) -> None:
        """To the devices of the seat's player, and to those that subscribed for this seat alone."""
        member, origin = room.state.table.members[seat], room.state.table.origin
        for device in member.devices:
            self._tasks.start(self._post_for_seat(room, member, device, notification))
        if member.player:
            done = frozenset(device.endpoint for device in member.devices)
            self._tasks.start(self._send(member.player, notification, origin, done))

    async def can_reach(self, member: Member) -> bool:
        return bool(
            member.devices or (member.player and await self._subscriptions.of_player(member.player))
        )

    async def close(self) -> None:
        await self._tasks.cancel()

    async def _send(
        self,
        player: str,
        notification: Notification,
        origin: str,
        done: frozenset[str] = frozenset(),
    ) -> None:
        with suppress(Unavailable):
            for stored in await self._subscriptions.of_player(player):
                if (device := Device(*stored)).endpoint not in done:
                    self._tasks.start(self._post(device, notification, origin))

    async def _post(self, device: Device, notification: Notification, origin: str) -> bool:
        """False if the subscription is gone."""
        is_alive = await self._push_sender.send(notification, origin, device)
        if not is_alive:
            with suppress(Unavailable):
                await self._subscriptions.drop_endpoint(device.endpoint)
        return is_alive

    async def _post_for_seat(
        self, room: Room, member: Member, device: Device, notification: Notification
    ) -> None:
        async def forget_device(context: CommandContext) -> Change | None:
            seat = context.table.seat_of(member.id)
            if seat is None:
                return None
            return Change(table=context.table.without_device(seat, device.endpoint))

        if not await self._post(device, notification, room.state.table.origin):
            with suppress(Unavailable, Refusal):
                await room.change(forget_device)
