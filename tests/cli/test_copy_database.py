"""That seats keep working after a copy is shown with the stored games, in tests/stored."""

import time

import pytest
from sqlalchemy import select

from app.store import Listing, Row
from app.store.migrate import migrate
from app.store.tables import metadata
from tests.rooms.scripts import abandon
from tests.support.commands import troyes
from tests.support.in_process import InProcess
from tests.support.players import start_game
from tests.support.stores import with_store

ROWS = [Row(1, 1, b"first", b"table", b"\0cards"), Row(2, 1, b"second", position=b"\xff")]


def fill(url, room, key):
    async def work(store):
        await migrate(store.database)
        await store.cluster.shared_key("mint", key)
        if room:
            await store.journal.begin(room, ROWS[0], Listing("playing", 5, wake_at=7))
            await store.writer.append(room, ROWS[1])

    with_store(url, work)


@pytest.fixture
def source(tmp_path):
    fill(url := f"sqlite:///{tmp_path}/source.db", "a", b"the source's key")
    return url


def test_rows_jobs_and_keys_arrive_even_where_a_server_has_run(source, database_url):
    fill(database_url, None, b"the target's key")

    result = troyes("copy-database", source, database_url)

    async def read(store):
        return (
            await store.journal.rows("a"),
            await store.directory.take_due(8, 9, 10),
            await store.cluster.shared_key("mint", b""),
        )

    assert result.stdout.endswith("Rooms: 1. Journal rows: 2.\n")
    assert with_store(database_url, read) == (ROWS, ["a"], b"the source's key")


def test_a_target_that_has_rooms_is_left_as_it_is(source, database_url):
    fill(database_url, "b", b"key")

    result = troyes("copy-database", source, database_url)

    assert (result.exit_code, "already has rooms" in result.stderr) == (1, True)
    assert with_store(database_url, lambda store: store.directory.listed()) == ["b"]


def test_a_source_is_refused_while_a_server_could_still_add_moves_to_it(source, tmp_path):
    with_store(source, lambda store: store.cluster.beat(time.time(), 600, 0))

    result = troyes("copy-database", source, f"sqlite:///{tmp_path}/target.db")

    assert (result.exit_code, "stop it first" in result.stderr) == (1, True)


def test_players_their_seats_and_results_arrive_too(tmp_path, database_url):
    with InProcess(source := f"sqlite:///{tmp_path}/source.db") as server:
        token = server.http.post("/api/players", json={"name": "A"}).json()["token"]
        over, running = start_game(server), start_game(server)
        abandon(over)
        seats = [{"room": game[0].room, "token": game[0].token} for game in (over, running)]
        headers = {"Authorization": f"Bearer {token}"}
        server.http.post("/api/me/seats", json={"seats": seats}, headers=headers)

    async def everything(store):
        tables = metadata.tables.items()
        return {name: set(await store.database.read(select(table))) for name, table in tables}

    assert troyes("copy-database", source, database_url).exit_code == 0

    copied = with_store(database_url, everything)
    assert copied == with_store(source, everything)
    assert all(copied[name] for name in ("players", "devices", "seats", "results"))
