"""When someone cannot go on: a bot stands in, they resign, or everyone abandons the game."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import hosts, nudges, types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import ComeBack, ResignSeat
from app.rooms.model.notices import GameAbandoned, Notice, Resigned, StandInBegan, StandInEnded
from app.rooms.model.notifications import Notification
from app.rooms.model.outcome import is_conceded
from app.rooms.model.pace import VOTE_TIME
from app.rooms.model.state import Change
from app.rooms.model.table import BotVote, Table


def hand_over(context: CommandContext, seat: int, _: types.HandOver) -> Change:
    context.require_playing()
    context.require_in_game(seat)
    if context.table.members[seat].stand_in == "asked":
        return Change()
    table = context.table.with_member(seat, stand_in="asked")
    return _after_leaving(table, seat, StandInBegan(seat, "asked"))


def take_back(context: CommandContext, seat: int, _: types.TakeBack) -> Change:
    context.require_playing()
    context.require_in_game(seat)
    if context.table.members[seat].stand_in is None:
        return Change()
    if _is_overdue(context, seat):
        raise Refusal(Code.BOT_IS_PLAYING, "The bot makes this move first.", "overdue")
    return _resume(context, seat)


def come_back(context: CommandContext, seat: int | None, _: ComeBack) -> Change | None:
    """By returning, a player ends a vote on their seat, or what came of it."""
    if seat is None:
        return None
    if context.state.game is None:
        return hosts.give_back(context.table, seat)
    if context.state.turn is None or _is_overdue(context, seat):
        return None
    if context.table.members[seat].stand_in == "voted":
        return _resume(context, seat)
    table, absence = context.table, context.absence_here()
    if (asked := context.state.open_nudge) and absence.answer_by(asked) <= context.now:
        table = nudges.with_answer(context.state, table, seat)
    if (vote := context.state.open_vote) and vote.seat == seat:
        table = replace(table, bot_vote=None)
    return None if table is context.table else Change(table=table)


def resign(context: CommandContext, seat: int, _: types.Resign) -> Change | None:
    if seat in context.table.resigned:
        return None
    context.require_playing()
    resigned = (*context.table.resigned, seat)
    table = replace(
        context.table.with_member(seat, stand_in="resigned"),
        resigned=resigned,
        conceded=is_conceded(len(context.table.members), resigned),
        abandon_votes=tuple(voter for voter in context.table.abandon_votes if voter != seat),
    )
    return _after_leaving(table, seat, Resigned(seat))


def resign_seat(context: CommandContext, _: object, command: ResignSeat) -> Change | None:
    if not context.table.member_at(command.seat).is_person:
        raise Refusal(Code.NO_SUCH_SEAT, "A bot cannot resign.")
    change = resign(context, command.seat, types.Resign())
    if command.is_forced and change and change.table:
        change.table = replace(change.table, options=replace(change.table.options, rated=False))
    return change


async def vote_bot(context: CommandContext, seat: int, command: types.VoteBot) -> Change:
    context.require_playing()
    context.require_in_game(seat)
    context.table.member_at(command.seat)
    absence = await context.absence()
    if absence.absent != command.seat or command.seat == seat:
        raise Refusal(Code.NOT_ABSENT, "The game is not kept waiting by this seat's absence.")
    closes_at = round(context.now + VOTE_TIME, 3)
    vote = context.state.open_vote or BotVote(command.seat, context.state.game_seq, (), closes_at)
    vote = replace(vote, voters=tuple(sorted({seat, *vote.voters})))
    if absence.voters_besides(vote.seat, *vote.voters):
        return Change(table=replace(context.table, bot_vote=vote))
    return _voted_in(context, vote.seat)


async def recount(context: CommandContext) -> Change | None:
    """Settles the open vote for a bot, if its voters have changed or its time is up."""
    if (vote := context.state.open_vote) is None:
        return None
    absence = await context.absence()
    if absence.absent != vote.seat:
        return Change(table=replace(context.table, bot_vote=None))
    if absence.missing_voters and context.now < vote.closes_at:
        return None
    return _voted_in(context, vote.seat)


def vote_abandon(context: CommandContext, seat: int, command: types.VoteAbandon) -> Change:
    context.require_playing()
    context.require_in_game(seat)
    votes = {seat, *context.table.abandon_votes} if command.agree else set()
    return _with_abandon_count(replace(context.table, abandon_votes=tuple(sorted(votes))))


def _voted_in(context: CommandContext, seat: int) -> Change:
    table = context.table.with_member(seat, stand_in="voted")
    change = _after_leaving(table, seat, StandInBegan(seat, "voted"))
    if change.table and not change.table.abandoned:
        change.notifications = [(seat, Notification("stand_in", context.room))]
    return change


def _after_leaving(table: Table, seat: int, notice: Notice) -> Change:
    if table.bot_vote and table.bot_vote.seat == seat:
        table = replace(table, bot_vote=None)
    change = _with_abandon_count(table)
    change.seat, change.facts = seat, [notice, *change.facts]
    return change


def _with_abandon_count(table: Table) -> Change:
    if table.abandon_votes and not (table.conceded or table.missing_to_abandon):
        return Change(table=replace(table, abandoned=True), facts=[GameAbandoned()])
    return Change(table=table)


def _is_overdue(context: CommandContext, seat: int) -> bool:
    return context.state.turn == seat and context.absence_here().is_overdue


def _resume(context: CommandContext, seat: int) -> Change:
    table = nudges.with_answer(context.state, context.table.with_member(seat, stand_in=None), seat)
    return Change(seat=seat, table=table, facts=[StandInEnded(seat)])
