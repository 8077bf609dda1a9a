"""Taking a seat, and tying one to a player."""

from app.rooms.commands.context import CommandContext
from app.rooms.commands.lobby import with_newcomer
from app.rooms.commands.requests import Adopt, Join
from app.rooms.commands.strangers import require_welcome, table_to_join
from app.rooms.model.caller import Caller
from app.rooms.model.state import Change
from app.rooms.model.texts import clean_name


async def join(context: CommandContext, caller: Caller, command: Join) -> Change | None:
    """A player who has a seat gets no second one: the new token leads to the first."""
    table, token_hash = context.table, caller.token_hash
    assert token_hash is not None
    if any(member.has_token(token_hash) for member in table.members):
        return None
    if (seat := table.seat_of_player(caller.player)) is not None:
        return Change(table=table.with_later_token(seat, token_hash))
    context.require_lobby()
    name, table = clean_name(command.name), await table_to_join(context, caller.player)
    return Change(table=with_newcomer(table, name, caller, now=context.now))


async def adopt(context: CommandContext, seat: int, command: Adopt) -> Change | None:
    """A seat that has a player keeps them, and a player has one seat in a room."""
    table = context.table
    if table.members[seat].player or table.seat_of_player(command.player) is not None:
        return None
    if context.state.game is None:
        await require_welcome(context, command.player)
    return Change(table=table.with_member(seat, player=command.player))
