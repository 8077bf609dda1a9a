"""When someone cannot go on: a bot stands in for them, or everyone abandons the game."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.commands.requests import ComeBack
from app.rooms.model.notices import GameAbandoned, StandInBegan, StandInEnded
from app.rooms.model.pace import patience
from app.rooms.model.state import Change
from app.rooms.model.table import BotVote, StandIn, Table


def hand_over(context: CommandContext, seat: int, _: types.HandOver) -> Change:
    context.require_playing()
    if context.table.members[seat].stand_in == "asked":
        return Change()
    return _stand_in(context.table, seat, "asked")


def take_back(context: CommandContext, seat: int, _: types.TakeBack) -> Change:
    context.require_playing()
    return Change() if context.table.members[seat].stand_in is None else _resume(context, seat)


def come_back(context: CommandContext, seat: int | None, _: ComeBack) -> Change | None:
    """By returning, a player ends a vote on their seat, or what came of it."""
    if seat is None or context.state.turn is None:
        return None
    if context.table.members[seat].stand_in == "voted":
        return _resume(context, seat)
    if (vote := context.state.open_vote) and vote.seat == seat:
        return Change(table=replace(context.table, bot_vote=None))
    return None


async def vote_bot(context: CommandContext, seat: int, command: types.VoteBot) -> Change:
    context.require_playing()
    context.table.member_at(command.seat)
    online = await context.online_members()
    waits = patience(context.table.options, context.services.settings)
    absent = context.state.absent_seat(online, context.now, waits)
    if absent != command.seat or absent == seat:
        raise Refusal(Code.NOT_ABSENT, "The game is not kept waiting by this seat's absence.")
    earlier = context.state.open_vote
    voters = {seat, *(earlier.voters if earlier else ())}
    present = {
        other
        for other, member in enumerate(context.table.members)
        if member.plays_in_person and member.id in online
    }
    if present <= voters:
        return _stand_in(context.table, command.seat, "voted")
    vote = BotVote(command.seat, context.state.game_seq, tuple(sorted(voters)))
    return Change(table=replace(context.table, bot_vote=vote))


def vote_abandon(context: CommandContext, seat: int, command: types.VoteAbandon) -> Change:
    context.require_playing()
    votes = {seat, *context.table.abandon_votes} if command.agree else set()
    table = replace(context.table, abandon_votes=tuple(sorted(votes)))
    # Someone who was voted out keeps their say, or a losing rival could end the game alone.
    needed = {other for other in table.people if table.members[other].stand_in != "asked"}
    if command.agree and needed <= votes:
        return Change(table=replace(table, abandoned=True), facts=[GameAbandoned()])
    return Change(table=table)


def _stand_in(table: Table, seat: int, cause: StandIn) -> Change:
    table = replace(table.with_member(seat, stand_in=cause), bot_vote=None)
    return Change(seat=seat, table=table, facts=[StandInBegan(seat, cause)])


def _resume(context: CommandContext, seat: int) -> Change:
    return Change(
        seat=seat, table=context.table.with_member(seat, stand_in=None), facts=[StandInEnded(seat)]
    )
