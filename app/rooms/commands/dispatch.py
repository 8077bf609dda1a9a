"""The one door for commands: checks the `id`, the seat and the `seq`, then asks what it does."""

from collections.abc import Awaitable, Callable
from typing import Any

from app import rules
from app.refusals import Code, Refusal
from app.rooms.commands import chat, claims, create, game, lobby, stand_ins, types
from app.rooms.jobs import push
from app.rooms.model.history import digest_of, receipt_for
from app.rooms.model.state import Change
from app.rooms.services import CommandContext

_HANDLERS: dict[type, Callable[[CommandContext, int, Any], Change | Awaitable[Change]]] = {
    types.Start: game.start,
    types.Undo: game.undo,
    types.AddBot: lobby.add_bot,
    types.Remove: lobby.remove,
    types.Leave: lobby.leave,
    types.Rename: lobby.rename,
    types.ChooseColour: lobby.choose_colour,
    types.SetOptions: lobby.set_options,
    types.SetCards: lobby.set_cards,
    types.HandOver: stand_ins.hand_over,
    types.TakeBack: stand_ins.take_back,
    types.VoteBot: stand_ins.vote_bot,
    types.VoteAbandon: stand_ins.vote_abandon,
    types.Rematch: create.rematch,
    types.ConfirmClaim: claims.confirm,
    types.RefuseClaim: claims.refuse,
    types.Subscribe: push.subscribe,
    types.Unsubscribe: push.unsubscribe,
}
_ADVANCES_THE_GAME = rules.Move | types.Start


async def dispatch(
    context: CommandContext,
    token_hash: str | None,
    command_id: str,
    seen_seq: int,
    command: types.Command,
) -> Change | int:
    """The change to store, or the `seq` at which this command was stored before."""
    receipt = receipt_for(token_hash or _spectator(command), command_id)
    digest = digest_of(command)
    if (seq := context.history.accepted_at(receipt, digest)) is not None:
        return seq
    seat = context.table.seat_held_by(token_hash)
    if not isinstance(command, _ADVANCES_THE_GAME):
        context.require_space()
    if isinstance(command, types.Chat):
        change = chat.say(context, seat, command)
    else:
        seat = require_seat(seat)
        handler = _HANDLERS.get(type(command), game.own_move)
        if handler in (game.own_move, game.undo):
            game.require_current(context.state, seen_seq)
        outcome = handler(context, seat, command)
        change = outcome if isinstance(outcome, Change) else await outcome
    change.receipt, change.digest = receipt, digest
    return change


def require_seat(seat: int | None) -> int:
    if seat is None:
        raise Refusal(Code.UNAUTHORIZED, "This needs the token of a seat.")
    return seat


def _spectator(command: types.Command) -> str:
    return f"spectator {command.name if isinstance(command, types.Chat) else ''}"
