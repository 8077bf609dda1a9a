"""The commands that change the game: start, a move, and undo."""

from app import rules
from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.model import time_control
from app.rooms.model.notices import Undone
from app.rooms.model.rating import obstacles_at, require_none
from app.rooms.model.state import Change, State, read_position


def start(context: CommandContext, seat: int, _: types.Start) -> Change:
    context.require_lobby()
    context.require_host(seat)
    table = context.table
    if len(table.members) < 2 and not table.options.solo:
        raise Refusal(Code.TOO_FEW_PLAYERS, "A game needs a second player, or a bot.")
    if table.options.rated:
        require_none(obstacles_at(table, context.state.card_set))
    game, facts = rules.new_game(
        len(table.members),
        table.seed,
        context.state.card_set.cards,
        bonus=table.options.bonus,
        modules=table.options.modules,
        open_scores=table.options.open_scores,
    )
    clock = time_control.first_clock(
        context.state, game.turn, context.now, context.services.downtime
    )
    return Change(kind="start", game=game, facts=facts, clock=clock)


def require_current(state: State, seen_seq: int) -> None:
    if not state.game_seq <= seen_seq <= state.seq:
        raise Refusal(Code.STALE, "The game has changed since.", seq=state.seq)


def game_awaiting(state: State, seat: int) -> rules.Game:
    if state.game is None or state.turn != seat:
        raise Refusal(Code.NOT_YOUR_TURN, "It is not your turn.")
    return state.game


def advice_for(state: State, seat: int, draft: rules.Draft) -> rules.Advice:
    if state.game is None or state.table.ended_early:
        raise Refusal(Code.NOT_PLAYING, "No game is being played in this room.")
    return rules.advise(state.game, seat, draft)


def own_move(context: CommandContext, seat: int, move: rules.Move) -> Change:
    if context.state.turn == seat and not context.table.members[seat].plays_in_person:
        context.require_in_game(seat)
        raise Refusal(Code.BOT_IS_PLAYING, "A bot plays your seat. Take it back first.")
    return make_move(context, seat, move, undoable=context.table.options.undo)


def make_move(context: CommandContext, seat: int, move: rules.Move, undoable: bool) -> Change:
    try:
        game, facts = rules.apply(game_awaiting(context.state, seat), seat, move)
    except rules.IllegalMove as error:
        raise Refusal(Code.ILLEGAL, str(error), error.reason, **error.details) from None
    return Change(
        kind="move",
        seat=seat,
        game=game,
        move=move,
        facts=facts,
        undoable=undoable and not rules.bars_undo(facts),
        clock=time_control.clock_after_move(
            context.state, game.turn, context.now, context.services.downtime
        ),
    )


async def undo(context: CommandContext, seat: int, _: types.Undo) -> Change:
    if context.state.may_undo != seat:
        raise Refusal(Code.CANNOT_UNDO, "You have no move that can be taken back.")
    last = context.state.undoable[-1]
    position = await context.services.store.journal.position(context.room, last.position_seq)
    if position is None:
        raise Refusal(Code.CANNOT_UNDO, "The position before your move is no longer stored.")
    return Change(
        kind="undo",
        seat=seat,
        game=read_position(position, context.state.card_set),
        facts=[Undone(seat, last.seq)],
        clock=time_control.clock_after_undo(context.state, context.now, context.services.downtime),
    )
