"""What each released format left in a database still opens, and its games can be finished."""

import gzip
import json
from pathlib import Path

import pytest

from app.rooms.model.entries import FORMAT
from tests.players.people import Person, sign_in
from tests.stored.format_1_database import FORMAT_1, copy_as_format_1, unpack_sample
from tests.support.commands import troyes
from tests.support.players import Player, answer
from tests.support.prompts import PROMPTS, finish
from tests.support.server import Server

FOLDERS = [Path(__file__).parent / f"format-{number}" for number in range(1, FORMAT + 1)]


def unzipped(path):
    return gzip.decompress(path.read_bytes())


def sample_database(folder, database_url, tmp_path):
    """The URL of the folder's sample, in a database of the same kind as `database_url`."""
    path = unpack_sample(folder, tmp_path)
    sqlite_url = f"sqlite:///{path}"
    if not database_url.startswith("postgres"):
        return sqlite_url
    if folder == FORMAT_1:
        copy_as_format_1(path, database_url)  # so that Postgres migrates it
    else:
        assert troyes("copy-database", sqlite_url, database_url).exit_code == 0
    return database_url


def as_far_as(known, present):
    """`present`, without the fields that releases have added since `known` was written."""
    if isinstance(known, dict) and isinstance(present, dict):
        return {key: as_far_as(known[key], present[key]) for key in known.keys() & present.keys()}
    if isinstance(known, list) and isinstance(present, list) and len(known) == len(present):
        return list(map(as_far_as, known, present))
    return present


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_stored_rooms_look_as_they_did_and_play_on(folder, database_url, tmp_path):
    url = sample_database(folder, database_url, tmp_path)
    stored = json.loads(unzipped(folder / "rooms.json.gz"))

    with Server(url, lobby_expiry_days=100_000) as server:
        rooms = {}
        for name, room in stored.items():
            rooms[name] = [Player(server, room["room"], token) for token in room["tokens"]]
            seen = rooms[name][0].get() | rooms[name][0].get("/log")
            assert as_far_as(room["seen"], seen) == room["seen"], name

        host = rooms.pop("lobby")[0]
        host.do("remove", seat=2)
        host.do("start")
        assert host.view["cards"]["activities"]["merchant"]["hire"] == 9
        for name, players in rooms.items():
            result = finish(players)["result"]
            assert players[0].get("/record")["result"]["scores"] == result["scores"], name
        record = (folder / "game.json").read_bytes()
        assert answer(server.http.post("/api/records/check", content=record))


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
def test_a_stored_player_finds_all_that_was_hers(folder, database_url, tmp_path):
    url = sample_database(folder, database_url, tmp_path)
    club = json.loads(unzipped(folder / "club.json.gz"))

    with Server(url) as server:
        for device in (Person(server, None, club), sign_in(server, club["recovery"])):
            for path, seen in club["seen"].items():
                assert as_far_as(seen, device.get(path)) == seen, path


def test_the_present_format_is_stored_at_every_kind_of_prompt():
    stored = json.loads(unzipped(FOLDERS[-1] / "rooms.json.gz"))

    assert {stored[prompt]["seen"]["view"]["phase"] for prompt in PROMPTS} == set(PROMPTS)
