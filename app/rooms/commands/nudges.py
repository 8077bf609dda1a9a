"""Asking the awaited player whether they are still there, and their answer."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.model.notifications import from_seat
from app.rooms.model.state import Change, State
from app.rooms.model.table import Table


def nudge(context: CommandContext, seat: int, _: types.NudgePlayer) -> Change | None:
    context.require_playing()
    context.require_in_game(seat)
    absence = context.absence_here()
    if absence.awaited in (None, seat):
        raise Refusal(Code.NOT_ABSENT, "The game is not waiting for another person.")
    if (earlier := context.state.open_nudge) and not earlier.answered:
        return None
    if not absence.may_nudge:
        raise Refusal(Code.NOT_ABSENT, "It is too soon to nudge this player.", "too_soon")
    asked = absence.next_nudge(by=seat)
    told = from_seat("nudge", context.room, context.table, seat)
    return Change(table=replace(context.table, nudge=asked), notifications=[(asked.seat, told)])


def still_here(context: CommandContext, seat: int, _: types.StillHere) -> Change | None:
    context.require_playing()
    table = with_answer(context.state, context.table, seat)
    return None if table is context.table else Change(table=table)


def with_answer(state: State, table: Table, seat: int) -> Table:
    """Also ends a vote on the seat. The very same table if this seat has nothing to answer."""
    asked = state.open_nudge
    if asked is None or asked.seat != seat or asked.answered or asked.is_last:
        return table
    return replace(table, nudge=replace(asked, answered=True), bot_vote=None)
