"""Talk at the table."""

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.model.entries import ChatLine
from app.rooms.model.state import Change
from app.rooms.model.texts import clean_chat, clean_name

# Counted apart, so that spectators cannot use up the players' lines.
PLAYERS_LINES = 5000
SPECTATORS_LINES = 1000


def say(context: CommandContext, seat: int | None, command: types.Chat) -> Change:
    if seat is not None:
        member = context.table.members[seat]
        name, colour, speaker, limit = member.name, member.colour, member.id, PLAYERS_LINES
    elif command.name is None:
        raise Refusal(Code.UNAUTHORIZED, "Without a seat's token, a message needs a name.")
    elif not (context.table.options.spectator_chat and context.state.admits(None)):
        raise Refusal(Code.CHAT_MUTED, "Spectators cannot chat at this table.")
    else:
        name, colour, speaker, limit = clean_name(command.name), None, None, SPECTATORS_LINES
    if context.history.lines_said[seat is not None] >= limit:
        raise Refusal(Code.CHAT_FULL, f"This room's chat has reached its {limit} lines.")
    text = clean_chat(command.text)
    return Change(
        chat=ChatLine(context.state.seq + 1, round(context.now), seat, name, colour, text, speaker)
    )
