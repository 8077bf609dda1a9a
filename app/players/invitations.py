"""Asking a past rival to a table."""

from msgspec import Struct

from app.refusals import Code, Refusal
from app.rooms import Notification, RoomRegistry, require_not_banned
from app.store import SignedIn, Store

_QUIET_AFTER_INVITATION = 600
_QUIET_AFTER_REFUSAL = 24 * 3600


class Invitation(Struct, frozen=True):
    room: str
    player: str
    """Who sent it."""
    name: str


async def invite(registry: RoomRegistry, sender: SignedIn, player: str, room_id: str) -> None:
    """It replaces the sender's last one. Invitations in a row make one notification."""
    store, now = registry.services.store, registry.services.clock.now()
    has_met = await store.past_games.have_met(sender.player, player)
    if not has_met or await store.players.name_of(player) is None:
        raise Refusal(Code.NOT_FOUND, "You have finished no game with this player.", "player")
    await require_not_banned(store, sender.player)
    if await store.moderation.blocks_among([sender.player, player]):
        raise Refusal(Code.KEPT_APART, "You cannot be seated with this player.")
    async with registry.visit(room_id) as room:
        table = room.state.table
        if table.seat_of_player(sender.player) is None:
            raise Refusal(Code.UNAUTHORIZED, "You can invite only to a table at which you sit.")
        if room.state.game is not None:
            raise Refusal(Code.ALREADY_STARTED, "The game has already begun.")
    quiet_until = 0.0
    if last := await store.invitations.last(player, sender.player):
        last_room, sent_at, was_declined = last
        if last_room == room_id:
            return
        quiet_until = sent_at + (_QUIET_AFTER_REFUSAL if was_declined else _QUIET_AFTER_INVITATION)
    await store.invitations.put(player, sender.player, room_id, now)
    if now >= quiet_until:
        notification = Notification("invitation", room_id, sender.name)
        registry.notifications.send(player, notification, table.origin)


async def invitations_to(store: Store, player: str) -> list[Invitation]:
    return [Invitation(*each) for each in await store.invitations.open_to(player)]
