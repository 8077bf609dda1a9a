"""Before the game: leaving seats, bots, names, colours and options."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from app.bots import LEVELS
from app.refusals import Code, Refusal
from app.rooms.commands import claims, types
from app.rooms.commands.context import CommandContext
from app.rooms.model.caller import SPECTATOR, Caller
from app.rooms.model.state import Change
from app.rooms.model.table import SEAT_COLOURS, Member, Options, Table, TokenEnd
from app.rooms.model.texts import clean_name
from app.rules import MOST_PLAYERS, modules
from app.settings import Settings

LONGEST_MOVE_TIME = 14 * 24 * 3600
LONGEST_BANK = 60 * 24 * 3600

# People of Champagne in the game's centuries, which read the same in both languages.
# A level's own name, then those of its further seats at one table. None is a character's name,
# which would muddle the final count.
_BOT_NAMES = {
    "random": ("Turlupin", "Gringoire", "Margot", "Guillot"),
    "easy": ("Colin", "Jeannette", "Robin", "Alison"),
    "normal": ("Perrette", "Renaud", "Blanche", "Simon"),
    "hard": ("Gautier", "Isabeau", "Geoffroy", "Aude"),
    "master": ("Mahaut", "Anselme", "Héloïse", "Lambert"),
}


def with_newcomer(
    table: Table, name: str, holder: Caller = SPECTATOR, bot: str | None = None, now: float = 0
) -> Table:
    if table.free_seats <= 0:
        raise Refusal(Code.ROOM_FULL, "Every seat is taken.")
    taken = {member.colour for member in table.members}
    colour = next(colour for colour in SEAT_COLOURS if colour not in taken)
    member = Member(table.next_id, name, colour, holder.token_hash, bot, player=holder.player)
    if table.options.listed:
        member = replace(member, seated_at=round(now, 3))
    host = member.id if table.host is None and member.is_person else table.host
    return replace(table, members=(*table.members, member), host=host, next_id=member.id + 1)


def with_changes(options: Options, changes: types.OptionChanges, settings: Settings) -> Options:
    shortest = settings.shortest_move_time
    if (bank := changes.time_bank) and not (
        shortest <= bank.start <= LONGEST_BANK and 0 <= bank.increment <= LONGEST_MOVE_TIME
    ):
        raise Refusal(
            Code.BAD_OPTION,
            f"A time bank starts at {shortest} to {LONGEST_BANK} seconds,"
            f" and its increment is from 0 to {LONGEST_MOVE_TIME}.",
            "time_bank",
        )
    if isinstance(changes.move_time, int) and not (
        shortest <= changes.move_time <= LONGEST_MOVE_TIME
    ):
        raise Refusal(
            Code.BAD_OPTION,
            f"The time for a move is from {shortest} to {LONGEST_MOVE_TIME} seconds.",
            "move_time",
        )
    if isinstance(changes.table_size, int) and not 2 <= changes.table_size <= MOST_PLAYERS:
        raise Refusal(Code.BAD_OPTION, f"A table has 2 to {MOST_PLAYERS} seats.", "table_size")
    if changes.listed is True and not settings.public:
        raise Refusal(Code.BAD_OPTION, "This server is private: it lists no tables.", "listed")
    options = replace(options, **{k: v for k, v in asdict(changes).items() if v is not UNSET})
    try:
        return replace(options, modules=modules.chosen(options.modules, options.solo))
    except ValueError as error:
        raise Refusal(Code.BAD_OPTION, str(error), "modules") from None


def add_bot(context: CommandContext, seat: int, command: types.AddBot) -> Change:
    if command.level not in LEVELS:
        raise Refusal(Code.MALFORMED, f"A bot's level is one of: {', '.join(LEVELS)}.")
    context.require_lobby()
    context.require_host(seat)
    return Change(table=with_bot(context.table, command.level))


def with_bot(table: Table, level: str) -> Table:
    taken = {member.name for member in table.members}
    names = _BOT_NAMES[level]
    # Only a full table can have taken them all, and it refuses any newcomer.
    name = next((name for name in names if name not in taken), names[0])
    return with_newcomer(table, name, bot=level)


def remove(context: CommandContext, seat: int, command: types.Remove) -> Change:
    context.require_lobby()
    context.require_host(seat)
    return Change(table=without(context.table, context.table.member_at(command.seat), "removed"))


def leave(context: CommandContext, seat: int, _: types.Leave) -> Change:
    context.require_lobby()
    return Change(table=without(context.table, context.table.members[seat], "left"))


def without(table: Table, leaver: Member, reason: TokenEnd) -> Table:
    members = tuple(member for member in table.members if member is not leaver)
    host = table.host
    if host == leaver.id:
        host = next((member.id for member in members if member.is_person), None)
    for claim in table.claims:
        if leaver.id in (claim.member, claim.confirmed_by):
            table = claims.ended(table, claim, "claim_lapsed")
    return replace(table, members=members, host=host).with_holder_ended(leaver.holder, reason)


def rename(context: CommandContext, seat: int, command: types.Rename) -> Change:
    context.require_lobby()
    return Change(table=context.table.with_member(seat, name=clean_name(command.name)))


def choose_colour(context: CommandContext, seat: int, command: types.ChooseColour) -> Change:
    context.require_lobby()
    table = context.table
    for other, member in enumerate(context.table.members):
        if member.colour == command.colour and other != seat:
            if member.is_person:
                raise Refusal(Code.COLOUR_TAKEN, "Another player has this colour.")
            table = table.with_member(other, colour=table.members[seat].colour)
    return Change(table=table.with_member(seat, colour=command.colour))


def set_learning(context: CommandContext, seat: int, command: types.SetLearning) -> Change | None:
    context.require_lobby()
    table, member = context.table, context.table.members[seat].id
    if (member in table.learning) == command.learning:
        return None
    return Change(table=replace(table, learning=tuple(sorted({*table.learning} ^ {member}))))


def set_options(context: CommandContext, seat: int, command: types.SetOptions) -> Change:
    context.require_host(seat)
    options = with_changes(context.table.options, command.options, context.services.settings)
    if options != replace(context.table.options, spectator_chat=options.spectator_chat):
        context.require_lobby()
    if options.solo and len(context.table.members) > 1:
        raise Refusal(Code.BAD_OPTION, "A solo game has one seat.", "solo")
    if options.table_size and len(context.table.members) > options.table_size:
        raise Refusal(Code.BAD_OPTION, "More than that are already seated.", "table_size")
    return Change(table=replace(context.table, options=options))


async def set_cards(context: CommandContext, seat: int, command: types.SetCards) -> Change:
    context.require_lobby()
    context.require_host(seat)
    card_set = await context.services.card_set_for(command.cards, context.client_address)
    return Change(card_set=card_set)
