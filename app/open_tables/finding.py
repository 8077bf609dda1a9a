"""Seats a player at a table of the size and pace that they ask for, or opens one.

The store first points the player's one search at a room, under a lock, and the seat is taken
afterwards. All requests of a player follow that search, so they cannot take two seats, and one
that is cut short is finished by the next.
"""

from app.open_tables.listing import require_public, seen_since
from app.open_tables.waiting import note_waiting
from app.refusals import Code, Refusal
from app.rooms import (
    Caller,
    Join,
    OptionChanges,
    Pace,
    Request,
    Room,
    RoomRegistry,
    TimeBank,
    hash_token,
    leave_lobby,
    listed_room,
    require_not_banned,
)
from app.store import Search, SignedIn, Wish

_MOST_TRIES = 30
_SAME_PRESS = 30
"""For this long, asking again leads to the same table even if its game has begun."""
_STILL_PLAYING = 300
"""So it does while a live game has had a move this lately."""
# Strangers need a clock. These leave a beginner time to think.
_CLOCKS: dict[Pace, TimeBank] = {
    "live": TimeBank(start=20 * 60, increment=60),
    "slow": TimeBank(start=7 * 86_400, increment=86_400),
}
_LOST_TABLE = (
    Code.NOT_FOUND,
    Code.ROOM_FULL,
    Code.ALREADY_STARTED,
    Code.KEPT_APART,
    Code.TOO_LARGE,
)


async def find_game(
    registry: RoomRegistry, me: SignedIn, size: int, pace: Pace, origin: str
) -> str:
    """The room in which the player now has a seat."""
    services = registry.services
    require_public(services.settings)
    await require_not_banned(services.store, me.player)
    options = OptionChanges(listed=True, table_size=size, pace=pace, time_bank=_CLOCKS[pace])
    wish = Wish(me.player, pace, size, seen_since(services)["lobby", pace])
    index = services.store.open_tables
    search = await index.search_of(me.player, pace)
    passed_over: set[str] = set()
    for tries in range(_MOST_TRIES):
        if search:
            if await _follow(registry, me, wish, search):
                await _register_token(registry, me, search.room)
                return search.room
            if tries:  # the table of an earlier search may fit again
                passed_over.add(search.room)
        new = listed_room(services, origin, me.player, me.name, options)
        search = await index.search_again(wish, search, passed_over, new)
    raise Refusal(Code.UNAVAILABLE, "Others were quicker at every table. Ask again.")


async def _follow(registry: RoomRegistry, me: SignedIn, wish: Wish, search: Search) -> bool:
    """Whether the player ends up with a seat there that answers their wish."""
    try:
        async with registry.visit(search.room) as room:
            if room.state.table.seat_of_player(me.player) is None:
                return await _sit_down(registry, room, me, wish, search)
            if room.state.game is not None:
                return _is_that_game(room, wish, search, registry.services.clock.now())
            if not _is_listed_at(room, wish.pace):
                return False  # its host has put it to another use, so the seat stays
            others = [member.player for member in room.state.table.members if member.player]
            is_hidden = await registry.services.store.moderation.is_any_banned(others)
            if is_hidden or not _fits(room, wish):
                await leave_lobby(room, me.player)
                return False
            await note_waiting(registry.services, room, Caller(player=me.player))
            return True
    except Refusal as refusal:
        if refusal.code not in _LOST_TABLE:
            raise
        # A lobby that the player was about to leave may have started with them.
        has_begun = refusal.code == Code.ALREADY_STARTED
        return has_begun and room.state.table.seat_of_player(me.player) is not None


async def _sit_down(
    registry: RoomRegistry, room: Room, me: SignedIn, wish: Wish, search: Search
) -> bool:
    services = registry.services
    was_removed = room.state.table.why_ended(Caller(player=me.player)) == "removed"
    if was_removed or not _fits(room, wish) or services.clock.now() - search.at > _SAME_PRESS:
        return False
    await room.submit(Request(Join(me.name), _caller(registry, me, room.id)))
    latest = await services.store.open_tables.search_of(me.player, wish.pace)
    if latest and latest.room != room.id and room.state.game is None:
        await leave_lobby(room, me.player)  # another tab has asked for another size meanwhile
        return False
    return True


async def _register_token(registry: RoomRegistry, me: SignedIn, room_id: str) -> None:
    """A seat that was adopted or passed on does not know the token that its player is given."""
    async with registry.visit(room_id, fresh=False) as room:
        table, caller = room.state.table, _caller(registry, me, room_id)
        seat = table.seat_of_player(me.player)
        if seat is not None and not table.members[seat].holder.includes(caller):
            await room.submit(Request(Join(me.name), caller))


def _caller(registry: RoomRegistry, me: SignedIn, room_id: str) -> Caller:
    return Caller(hash_token(registry.services.tokens.players_seat(room_id, me.player)), me.player)


def _fits(room: Room, wish: Wish) -> bool:
    return _is_listed_at(room, wish.pace) and room.state.table.size == wish.size


def _is_listed_at(room: Room, pace: str) -> bool:
    options = room.state.table.options
    return options.listed and options.pace == pace


def _is_that_game(room: Room, wish: Wish, search: Search, now: float) -> bool:
    state = room.state
    seat = state.table.seat_of_player(wish.player)
    if state.status == "finished" or seat in state.table.resigned:
        return False
    if wish.pace == "live":
        return now - state.game_changed_at < _STILL_PLAYING
    return _fits(room, wish) and now - search.at < _SAME_PRESS
