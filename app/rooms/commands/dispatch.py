"""The one way in for every command: checks the seat and the `seq`, then calls its handler.

A new command is a struct in `types.py`, a handler in its family's file, and a line in `_HANDLERS`.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Literal, NamedTuple, get_args

from app import rules
from app.refusals import Code, Refusal
from app.rooms.commands import (
    chat,
    claims,
    create,
    game,
    league_games,
    lobby,
    nudges,
    seats,
    stand_ins,
    strangers,
    subscriptions,
    types,
)
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import (
    Adopt,
    CallOff,
    ComeBack,
    Join,
    OpenClaim,
    Request,
    ResignSeat,
)
from app.rooms.model.caller import Caller
from app.rooms.model.history import Receipt
from app.rooms.model.state import MOST_CHANGES, Change


class _Handler(NamedTuple):
    run: Callable[[CommandContext, Any, Any], Change | Awaitable[Change | None] | None]
    """Gets the context, the sender and the command. None means that there is nothing to store."""
    sender: Literal["seat", "seat_or_spectator", "newcomer"] = "seat"
    """The handler gets a seat, a seat or None, or a `Caller` whose token has no seat yet."""
    can_be_stale: bool = False
    is_essential: bool = False
    """A player may need it to finish or leave the game, so even a full room takes it."""


_HANDLERS: dict[type, _Handler] = {
    **dict.fromkeys(
        get_args(rules.Move), _Handler(game.own_move, can_be_stale=True, is_essential=True)
    ),
    types.Start: _Handler(game.start, is_essential=True),
    types.Undo: _Handler(game.undo, can_be_stale=True),
    Join: _Handler(seats.join, "newcomer"),
    Adopt: _Handler(seats.adopt, is_essential=True),
    types.AddBot: _Handler(lobby.add_bot),
    types.Remove: _Handler(lobby.remove),
    types.Leave: _Handler(lobby.leave, is_essential=True),
    types.Rename: _Handler(lobby.rename),
    types.ChooseColour: _Handler(lobby.choose_colour),
    types.SetLearning: _Handler(lobby.set_learning),
    types.SetOptions: _Handler(lobby.set_options),
    types.SetCards: _Handler(lobby.set_cards),
    types.Chat: _Handler(chat.say, "seat_or_spectator"),
    ComeBack: _Handler(stand_ins.come_back, "seat_or_spectator", is_essential=True),
    types.HandOver: _Handler(stand_ins.hand_over, is_essential=True),
    types.TakeBack: _Handler(stand_ins.take_back, is_essential=True),
    types.VoteBot: _Handler(stand_ins.vote_bot, is_essential=True),
    types.NudgePlayer: _Handler(nudges.nudge, is_essential=True),
    types.StillHere: _Handler(nudges.still_here, is_essential=True),
    types.Resign: _Handler(stand_ins.resign, is_essential=True),
    ResignSeat: _Handler(stand_ins.resign_seat, "newcomer", is_essential=True),
    types.VoteAbandon: _Handler(stand_ins.vote_abandon, is_essential=True),
    CallOff: _Handler(league_games.call_off, "newcomer", is_essential=True),
    types.Rematch: _Handler(create.rematch, is_essential=True),
    OpenClaim: _Handler(claims.open_claim, "newcomer", is_essential=True),
    types.ConfirmClaim: _Handler(claims.confirm, is_essential=True),
    types.RefuseClaim: _Handler(claims.refuse, is_essential=True),
    types.WithdrawClaim: _Handler(claims.withdraw, "newcomer", is_essential=True),
    types.Subscribe: _Handler(subscriptions.subscribe),
    types.Unsubscribe: _Handler(subscriptions.unsubscribe, is_essential=True),
}


async def dispatch(
    request: Request, receipt: Receipt | None, context: CommandContext
) -> Change | None:
    """The change to store. None if there is none, as for a command that was stored before."""
    if receipt and context.history.accepted_at(receipt) is not None:
        return None
    handler = _HANDLERS[type(request.command)]
    sender = _sender(handler, request, context)
    if context.state.is_full and not handler.is_essential:
        message = f"After {MOST_CHANGES} changes, a room takes only what finishes its game."
        raise Refusal(Code.TOO_LARGE, message, "room")
    if handler.can_be_stale:
        game.require_current(context.state, request.seen_seq)
    elif isinstance(request.command, types.Chat | types.SetOptions):
        seat = context.table.seat_held_by(request.caller)
        await strangers.check_sender(context, request.caller.player, seat, request.command)
    outcome = handler.run(context, sender, request.command)
    change = outcome if isinstance(outcome, Change | None) else await outcome
    if change and context.state.game is None:
        change = await strangers.starting_if_full(context, change)
    if change and receipt:
        change.receipt, change.digest = receipt
    return change


def require_seat(seat: int | None) -> int:
    if seat is None:
        raise Refusal(Code.UNAUTHORIZED, "This needs the token of a seat.")
    return seat


def _sender(handler: _Handler, request: Request, context: CommandContext) -> int | Caller | None:
    if handler.sender == "newcomer":
        return request.caller
    seat = context.table.seat_held_by(request.caller)
    return require_seat(seat) if handler.sender == "seat" else seat
