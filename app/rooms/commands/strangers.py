"""Who may sit or speak among strangers, and tables that start by themselves."""

from collections.abc import Iterable
from dataclasses import replace as with_fields

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import game, lobby, types
from app.rooms.commands.context import CommandContext
from app.rooms.model.notifications import Notification
from app.rooms.model.pace import gone_after
from app.rooms.model.rating import obstacles_at
from app.rooms.model.state import Change
from app.rooms.model.table import Table
from app.store import Store


async def require_not_banned(store: Store, player: str | None) -> None:
    if player and await store.moderation.is_any_banned([player]):
        raise Refusal(Code.BANNED, "The host of this server has banned you from public play.")


async def require_no_block(store: Store, players: Iterable[str | None], of: str | None) -> None:
    """Between `of` and the others, or with None between any two. It does not say whose it is."""
    blocks = await store.moderation.blocks_among({each for each in (*players, of) if each})
    if any(of is None or of in pair for pair in blocks):
        raise Refusal(Code.KEPT_APART, "Two of these players cannot be seated together.")


async def check_sender(
    context: CommandContext, player: str | None, seat: int | None, command: object
) -> None:
    """A banned player neither lists a table nor speaks at one that is listed."""
    lists = isinstance(command, types.SetOptions) and command.options.listed is True
    if lists or (isinstance(command, types.Chat) and context.table.options.listed):
        holder = player if seat is None else context.table.members[seat].player
        await require_not_banned(context.services.store, holder)


async def require_welcome(context: CommandContext, player: str | None) -> None:
    table, store = context.table, context.services.store
    if table.options.listed:
        await require_not_banned(store, player)
    if player:
        await require_no_block(store, (member.player for member in table.members), player)


async def table_to_join(context: CommandContext, player: str | None) -> Table:
    """Refuses someone who is unwelcome. A live game must not start with people who have gone."""
    await require_welcome(context, player)
    table = context.table
    is_live = table.options.listed and table.options.pace == "live"
    if not (is_live and table.starts_by_itself and table.free_seats == 1):
        return table
    online, signs = await context.online_members(), (await context.absence()).signs
    cutoff = context.now - gone_after(context.services.settings)
    for member in table.members:
        sign = signs[member.id] + context.services.downtime if member.id in signs else 0
        if (
            member.is_person
            and member.id not in online
            and 0 < max(sign, member.seated_at) < cutoff
        ):
            table = lobby.without(table, member, "left")
    return table


async def starting_if_full(context: CommandContext, change: Change) -> Change:
    """For a change of the lobby. The game begins in the same commit, so no crash comes between."""
    table, card_set = change.table or context.table, change.card_set or context.state.card_set
    host = table.seat_of(table.host)
    if change.game or change.chat or host is None or table.free_seats or not table.starts_by_itself:
        return change
    if table.options.rated and obstacles_at(table, card_set):
        return change
    full = with_fields(context, state=replace(context.state, table=table, card_set=card_set))
    start, looking = game.start(full, host, types.Start()), (await context.absence()).looking
    waited = {member.id for member in context.table.members} - looking
    news = Notification("table_full", context.room)
    called = [(seat, news) for seat in table.people if table.members[seat].id in waited]
    return replace(start, table=change.table, card_set=change.card_set, notifications=called)
