"""New rooms: one that a visitor asks for, and a rematch."""

from msgspec.structs import replace

from app.refusals import Code, Refusal
from app.rooms.commands import game, lobby, strangers, types
from app.rooms.commands.context import CommandContext
from app.rooms.model.caller import Caller
from app.rooms.model.history import History
from app.rooms.model.listing import listing_after
from app.rooms.model.notifications import from_seat
from app.rooms.model.state import Change, State
from app.rooms.model.table import Options, Table
from app.rooms.model.texts import clean_name
from app.rooms.model.tokens import hash_token, new_secret
from app.rooms.services import Services
from app.store import NOBODY, NewRoom


async def create_room(
    services: Services,
    origin: str,
    name: str,
    seed: str | None,
    options: types.OptionChanges,
    cards: str | None,
    key: str | None,
    client_address: str,
    player: str | None = None,
) -> tuple[str, str]:
    """The new room's id and its host's token. With the same key and request, the same ones."""
    request = (key or new_secret(), name, seed, options, cards)
    tokens = services.tokens
    room = tokens.room_id(*request, player) if player else tokens.room_id(*request)
    token = tokens.players_seat(room, player) if player else tokens.token(*request)
    table = Table(
        origin=origin,
        seed=new_secret() if seed is None else seed,
        fixed_deal=seed is not None,
        options=lobby.with_changes(Options(), options, services.settings),
    )
    if table.options.listed:
        await strangers.require_not_banned(services.store, player)
    host = Caller(hash_token(token), player)
    table = lobby.with_newcomer(table, clean_name(name), host, now=services.clock.now())
    card_set = await services.card_set_for(cards, client_address)
    await _begin(services, room, State(table, card_set), Change(), services.clock.now())
    return room, token


def listed_room(
    services: Services, origin: str, player: str, name: str, options: types.OptionChanges
) -> NewRoom:
    """For a search for a game to store, if it finds no table."""
    room, now = services.tokens.room_id(new_secret()), services.clock.now()
    chosen = lobby.with_changes(Options(), options, services.settings)
    host = Caller(hash_token(services.tokens.players_seat(room, player)), player)
    table = Table(origin=origin, seed=new_secret(), fixed_deal=False, options=chosen)
    table = lobby.with_newcomer(table, name, host, now=now)
    return new_room(room, State(table, services.default_card_set), Change(), now)


async def rematch(context: CommandContext, seat: int, _: types.Rematch) -> Change:
    if context.state.status != "finished":
        raise Refusal(Code.NOT_FINISHED, "The game is not over yet.")
    old = context.table
    if old.rematch and await context.services.store.journal.head(old.rematch) is not None:
        return Change()
    players = (member.player for member in old.members)
    await strangers.require_no_block(context.services.store, players, of=None)
    table = Table(
        origin=old.origin,
        seed=new_secret(),
        fixed_deal=False,
        # It is for the same people, who must each agree to it by coming.
        options=replace(old.options, listed=False, table_size=None),
        # A seat's own subscriptions are made anew by the browser that comes to the rematch.
        members=tuple(replace(each, stand_in=None, claimed=0, devices=()) for each in old.members),
        host=old.members[seat].id,
        next_id=old.next_id,
    )
    # Derived, so that two who ask at once meet in one room. One that expired keeps its id to
    # itself, since browsers have noted its seed's hash.
    room = context.services.tokens.room_id("rematch", context.room, old.rematch)
    state = State(table, context.state.card_set)
    first = Change()
    if len(table.people) == 1:
        opening = CommandContext(context.services, room, state, History(), context.now, NOBODY)
        first = game.start(opening, seat, types.Start())
    await _begin(context.services, room, state, first, context.now)
    offer, looking = from_seat("rematch", room, old, seat), (await context.absence()).looking
    away = [each for each in old.people if each != seat and old.members[each].id not in looking]
    return Change(table=replace(old, rematch=room), notifications=[(each, offer) for each in away])


def new_room(room: str, blank: State, first: Change, now: float) -> NewRoom:
    state, entry, row = blank.changed(
        replace(first, table=blank.table, card_set=blank.card_set), now
    )
    listing = listing_after(None, state, entry)
    assert listing is not None
    return NewRoom(room, row, listing)


async def _begin(services: Services, room: str, blank: State, first: Change, now: float) -> None:
    new = new_room(room, blank, first, now)
    await services.store.journal.begin(new.id, new.first, new.listing)
