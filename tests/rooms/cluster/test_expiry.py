import pytest
from msgspec import json

from app.rooms.cluster.expiry import expire_rooms
from app.rooms.model.entries import FORMAT, Entry
from app.settings import Settings
from app.store import Listing, Row
from tests.support.players import seat_players, start_game
from tests.support.programs import wait_until
from tests.support.stores import forge, migrated_store

DAY = 24 * 3600
TODAY = 1000 * DAY


def row(seq, status, days_ago):
    return Row(seq, FORMAT, json.encode(Entry(at=TODAY - days_ago * DAY, status=status)), b"table")


async def add_room(store, room, status, days_ago):
    listing = Listing(status, TODAY - days_ago * DAY)
    await store.journal.begin(room, row(1, status, days_ago), listing)


async def test_by_default_only_lobbies_expire_and_after_a_week(database_url):
    async with migrated_store(database_url) as store:
        await add_room(store, "old lobby", "lobby", days_ago=7.1)
        await add_room(store, "lobby", "lobby", days_ago=6.9)
        await add_room(store, "game", "playing", days_ago=900)
        await add_room(store, "finished", "finished", days_ago=800)

        assert await expire_rooms(store, Settings(), TODAY) == ["old lobby"]
        assert await store.directory.listed() == ["game", "finished", "lobby"]
        assert await store.journal.rows("old lobby") == []


async def test_games_expire_if_the_host_says_so_counting_from_their_last_move(database_url):
    async with migrated_store(database_url) as store:
        await add_room(store, "left", "playing", days_ago=31)
        await add_room(store, "finished", "finished", days_ago=31)
        await add_room(store, "slow", "playing", days_ago=90)
        await store.writer.append("slow", row(2, "playing", days_ago=29))

        await expire_rooms(store, Settings(game_expiry_days=30), TODAY)

        assert await store.directory.listed() == ["slow"]


async def test_a_room_that_changes_as_it_expires_is_kept_whole(database_url):
    async with migrated_store(database_url) as store:
        await add_room(store, "a", "lobby", days_ago=8)
        await store.writer.append("a", row(2, "playing", days_ago=0))

        assert not await store.directory.delete("a", only_at=1)
        assert [each.seq for each in await store.journal.rows("a")] == [1, 2]


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_a_running_server_sweeps_by_itself(server):
    game = forge(start_game(server), age=8 * DAY)[0]
    lobby = forge(seat_players(server), age=8 * DAY)[0]

    wait_until(lambda: lobby.request("GET").status_code == 404, "the lobby to expire")

    assert game.view["status"] == "playing"
