"""Migration 0002 reads old rooms by itself, and must find the results that a server would store."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from app.store import tables
from app.store.migrate import migrate
from tests.rooms.scripts import abandon, follow, script
from tests.stored.format_1_database import FORMAT_1, copy_as_format_1, unpack_sample
from tests.support.in_process import InProcess
from tests.support.players import start_game
from tests.support.prompts import finish
from tests.support.stores import with_store


async def all_results(store):
    await migrate(store.database)
    # The migration reads a room's last row alone, and leaves the count of moves at 0.
    columns = [column for column in tables.results.c if column.name != "moves"]
    return sorted(map(tuple, await store.database.read(select(*columns))))


@pytest.fixture(scope="module")
def endings(tmp_path_factory):
    """A file with a game for each way to end, packed and not, and the results stored for them."""
    path = tmp_path_factory.mktemp("endings") / "troyes.db"
    seed, steps, _ = script(2, "deal 0")
    with InProcess(f"sqlite:///{path}") as server:
        for is_packed in (False, True):
            played, talked, abandoned = (start_game(server, seed=seed) for _ in range(3))
            solo = start_game(server, 1, options={"solo": True})
            follow(played, steps)
            follow(abandoned, steps[:-3])
            abandon(abandoned)
            for players in (talked, solo):
                finish(players)
            for players in (played, talked, abandoned, solo) if is_packed else ():
                server.call(server.registry.services.store.journal.pack, players[0].room, 0)
            for players in (talked, abandoned):
                server.skip(5)
                players[0].do("chat", text="Again?")
        start_game(server)
    return path, with_store(f"sqlite:///{path}", all_results)


def test_results_are_filled_in_for_every_way_that_a_game_could_end(endings, database_url):
    path, stored_by_the_server = endings
    copy_as_format_1(path, database_url)

    assert len(stored_by_the_server) == 14
    assert with_store(database_url, all_results) == stored_by_the_server


def test_the_released_sample_gets_a_result_for_each_seat_of_its_finished_games(
    database_url, tmp_path
):
    path = unpack_sample(FORMAT_1, tmp_path)
    copy_as_format_1(path, database_url)

    found = with_store(database_url, all_results)

    with closing(sqlite3.connect(path)) as old:
        finished = {room for (room,) in old.execute("SELECT id FROM rooms WHERE status='finished'")}
    assert ({row[0] for row in found}, len(found)) == (finished, 6)
