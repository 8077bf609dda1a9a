"""New rooms: one that a visitor asks for, and a rematch."""

import time

from msgspec.structs import replace

from app.rooms import commands, lobby, play
from app.rooms.chores import listing_of
from app.rooms.history import History
from app.rooms.house import House, Occasion
from app.rooms.refusals import Code, Refusal
from app.rooms.state import Change, State
from app.rooms.table import Options, Table
from app.rooms.texts import clean_name
from app.rooms.tokens import hash_token, new_secret
from app.store import NOBODY


async def found_room(
    house: House,
    origin: str,
    name: str,
    seed: str | None,
    options: commands.OptionChanges,
    cards: str | None,
    key: str | None,
) -> tuple[str, str]:
    """The new room's id and its host's token. With the same key and request, the same ones."""
    request = (key or new_secret(), name, seed, options, cards)
    room, token = house.mint.room_id(*request), house.mint.token(*request)
    table = Table(
        origin=origin,
        seed=new_secret() if seed is None else seed,
        fixed_deal=seed is not None,
        options=lobby.with_changes(Options(), options, house.settings),
    )
    table = lobby.with_newcomer(table, clean_name(name), hash_token(token))
    await _begin(house, room, State(table, house.box_for(cards)), Change(), time.time())
    return room, token


async def rematch(at: Occasion, seat: int, _: commands.Rematch) -> Change:
    if at.state.status != "finished":
        raise Refusal(Code.NOT_FINISHED, "The game is not over yet.")
    old = at.table
    if old.rematch and await at.house.store.journal.head(old.rematch) is not None:
        return Change()
    table = Table(
        origin=old.origin,
        seed=new_secret(),
        fixed_deal=False,
        options=old.options,
        # A push message would lead to a room whose token that browser does not hold yet.
        members=tuple(replace(each, stand_in=None, claimed=0, devices=()) for each in old.members),
        host=old.members[seat].id,
        next_id=old.next_id,
    )
    # Derived, so that two who ask at once meet in one room. One that expired keeps its id to
    # itself, since browsers have noted its seed's hash.
    room = at.house.mint.room_id("rematch", at.room, old.rematch)
    state = State(table, at.state.box)
    first = Change()
    if len(table.people) == 1:
        opening = Occasion(at.house, room, state, History(), at.now, NOBODY)
        first = play.start(opening, seat, commands.Start())
    await _begin(at.house, room, state, first, at.now)
    return Change(table=replace(old, rematch=room))


async def _begin(house: House, room: str, blank: State, first: Change, now: float) -> None:
    state, _, row = blank.changed(replace(first, table=blank.table, box=blank.box), now)
    await house.store.journal.begin(room, row, listing_of(state, now))
