"""All that is stored of a player: to download, or to delete."""

from typing import Any

from msgspec import Struct

from app.players.history import LARGEST_PAGE, PastGame, games_of
from app.refusals import Code, Refusal
from app.rooms import ChatLine, RoomRegistry, Traces, erase_player
from app.store import SignedIn, Store


class MyData(Struct, frozen=True):
    player: str
    name: str
    games: list[PastGame]
    chat: dict[str, list[ChatLine]]
    """What you said, by room."""
    stored: dict[str, list[dict[str, Any]]]
    """Your rows of each of the database's tables, less the secrets."""


async def data_of(store: Store, me: SignedIn) -> MyData:
    """With that of the players whose games they have taken along."""
    identities = await store.personal_data.identities_of(me.player)
    games: list[PastGame] = []
    said: dict[str, dict[int, ChatLine]] = {}
    for player in identities:
        games += await _all_games_of(store, player)
        for room in await store.personal_data.rooms_naming(player):
            for line in Traces(player, await store.journal.rows(room)).chat:
                said.setdefault(room, {})[line.seq] = line
    games.sort(key=lambda game: game.ended_at, reverse=True)
    chat = {room: [lines[seq] for seq in sorted(lines)] for room, lines in said.items()}
    return MyData(me.player, me.name, games, chat, await store.personal_data.rows_of(identities))


async def _all_games_of(store: Store, player: str) -> list[PastGame]:
    page = await games_of(store, player, None, LARGEST_PAGE)
    games = page.games
    while page.next:
        page = await games_of(store, player, page.next, LARGEST_PAGE)
        games += page.games
    return games


async def erase_from_rooms(registry: RoomRegistry, player: str) -> None:
    """One pass over a deleted player's rooms. Their deletion ends with a pass that finds nothing.

    So a later pass makes up for a crash, and for a command or a packing that was under way.
    """
    personal_data, is_done = registry.services.store.personal_data, True
    for room in await personal_data.rooms_naming(player):
        try:
            is_done &= not await erase_player(registry, room, player)
        except Refusal as refusal:  # a newer server may have to do it
            is_done &= refusal.code == Code.NOT_FOUND
    if is_done:
        await personal_data.delete(player)
