"""When someone cannot go on: a bot stands in for him, or everyone abandons the game."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.model.notices import GameAbandoned, StandInBegan, StandInEnded
from app.rooms.model.state import Change, State
from app.rooms.model.table import BotVote, StandIn, Table
from app.rooms.services import CommandContext


def absent_seat(state: State, online: frozenset[int], now: float, patience: float) -> int | None:
    """The seat for which the game has waited long enough, if its holder is not connected."""
    seat = state.turn
    if seat is None or now - state.game_changed_at < patience:
        return None
    member = state.table.members[seat]
    return seat if member.plays_in_person and member.id not in online else None


def open_vote(state: State) -> BotVote | None:
    vote = state.table.bot_vote
    return vote if vote and vote.game_seq == state.game_seq else None


def hand_over(context: CommandContext, seat: int, _: types.HandOver) -> Change:
    context.require_playing()
    if context.table.members[seat].stand_in == "asked":
        return Change()
    return _stand_in(context.table, seat, "asked")


def take_back(context: CommandContext, seat: int, _: types.TakeBack) -> Change:
    context.require_playing()
    return Change() if context.table.members[seat].stand_in is None else _resume(context, seat)


def welcome_back(context: CommandContext, token_hash: str) -> Change | None:
    """By returning, someone ends a vote on his seat, or what came of it."""
    seat = context.table.seat_held_by(token_hash)
    if seat is None or context.state.turn is None:
        return None
    if context.table.members[seat].stand_in == "voted":
        return _resume(context, seat)
    if (vote := open_vote(context.state)) and vote.seat == seat:
        return Change(table=replace(context.table, bot_vote=None))
    return None


async def vote_bot(context: CommandContext, seat: int, command: types.VoteBot) -> Change:
    context.require_playing()
    context.table.member_at(command.seat)
    online = await context.online_members()
    absent = absent_seat(context.state, online, context.now, context.services.settings.absent_after)
    if absent != command.seat or absent == seat:
        raise Refusal(Code.NOT_ABSENT, "The game is not kept waiting by this seat's absence.")
    earlier = open_vote(context.state)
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
    # Someone who was voted out keeps his say, or a losing rival could end the game alone.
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
