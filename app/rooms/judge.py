"""The one door for commands: checks the `id`, the seat and the `seq`, then asks what it does."""

from collections.abc import Awaitable, Callable
from typing import Any

from app import rules
from app.rooms import chat, claims, commands, founding, leavers, lobby, play, push
from app.rooms.history import digest_of, receipt_for
from app.rooms.house import Occasion
from app.rooms.refusals import Code, Refusal
from app.rooms.state import Change

_HANDLERS: dict[type, Callable[[Occasion, int, Any], Change | Awaitable[Change]]] = {
    commands.Start: play.start,
    commands.Undo: play.undo,
    commands.AddBot: lobby.add_bot,
    commands.Remove: lobby.remove,
    commands.Leave: lobby.leave,
    commands.Rename: lobby.rename,
    commands.ChooseColour: lobby.choose_colour,
    commands.SetOptions: lobby.set_options,
    commands.SetCards: lobby.set_cards,
    commands.HandOver: leavers.hand_over,
    commands.TakeBack: leavers.take_back,
    commands.VoteBot: leavers.vote_bot,
    commands.VoteAbandon: leavers.vote_abandon,
    commands.Rematch: founding.rematch,
    commands.ConfirmClaim: claims.confirm,
    commands.RefuseClaim: claims.refuse,
    commands.Subscribe: push.subscribe,
    commands.Unsubscribe: push.unsubscribe,
}
_ADVANCES_THE_GAME = rules.Move | commands.Start


async def judge(
    at: Occasion, token_hash: str | None, command_id: str, seen_seq: int, command: commands.Command
) -> Change | int:
    """The change to store, or the `seq` at which this command was stored before."""
    receipt = receipt_for(token_hash or _spectator(command), command_id)
    digest = digest_of(command)
    if (seq := at.history.accepted_at(receipt, digest)) is not None:
        return seq
    seat = at.table.seat_held_by(token_hash)
    if not isinstance(command, _ADVANCES_THE_GAME):
        at.require_space()
    if isinstance(command, commands.Chat):
        change = chat.say(at, seat, command)
    else:
        seat = require_seat(seat)
        handler = _HANDLERS.get(type(command), play.own_move)
        if handler in (play.own_move, play.undo):
            play.require_current(at.state, seen_seq)
        outcome = handler(at, seat, command)
        change = outcome if isinstance(outcome, Change) else await outcome
    change.receipt, change.digest = receipt, digest
    return change


def require_seat(seat: int | None) -> int:
    if seat is None:
        raise Refusal(Code.UNAUTHORIZED, "This needs the token of a seat.")
    return seat


def _spectator(command: commands.Command) -> str:
    return f"spectator {command.name if isinstance(command, commands.Chat) else ''}"
