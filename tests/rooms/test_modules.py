"""The modules and open scores as a table's options, from the lobby to the exported file."""

import json

import pytest

from app import rules
from app.records.errors import RecordError
from app.records.reading import read_record
from app.records.record import checksum_of
from tests.support.players import Player, Refused, create_room, play, start_game

EVERYTHING = {"modules": list(rules.MODULES), "open_scores": True}


def test_the_host_chooses_modules_which_are_kept_once_each_and_in_order(server):
    host = create_room(server)
    assert (host.view["options"]["modules"], host.view["options"]["open_scores"]) == ([], False)

    host.do("set_options", options={"modules": ["open_character", "ladies", "ladies"]})
    host.do("set_options", options={"bonus": True})

    assert host.view["options"]["modules"] == ["ladies", "open_character"]


def test_an_unknown_module_or_one_in_a_solo_game_is_refused_and_changes_nothing(server):
    host = create_room(server, options={"modules": ["ladies"]})

    with pytest.raises(Refused, match="ramparts"):
        host.do("set_options", options={"modules": ["ramparts"]})
    with pytest.raises(Refused, match=r"bad_option.*solo"):
        host.do("set_options", options={"solo": True})
    with pytest.raises(Refused, match=r"bad_option.*solo"):
        create_room(server, options={"solo": True, "modules": ["head_of_family"]})

    assert (host.view["options"]["modules"], host.view["options"]["solo"]) == (["ladies"], False)


def test_a_game_with_everything_is_followed_exported_verified_and_played_again(server):
    host, guest = players = start_game(server, options=EVERYTHING)
    with host.spectator().connect() as watcher, guest.connect() as rival:
        play(players, until=lambda view: view["round"] == 4)
        watched, followed = (each.reach(host.seq).view for each in (watcher, rival))

    own = [player.view["players"][seat]["vp"] for seat, player in enumerate(players)]
    assert any(own)
    for view in (watched, followed):
        assert [side["vp"] for side in view["players"]] == own
        assert view["players"][0]["characters"] is None
    assert [die["owner"] for die in watched["dice"] if die["colour"] == "purple"] == [0, 1]

    end = play(players)
    file = host.get("/record")
    replay = read_record(json.dumps(file).encode())
    assert (replay.source, replay.result) == ("verified_file", end["result"])
    assert len(end["result"]["lines"][0]["characters"]) == 5

    file["modules"].remove("head_of_family")
    file["checksum"] = checksum_of(file)
    with pytest.raises(RecordError):
        read_record(json.dumps(file).encode())

    host.do("rematch")
    again = Player(server, host.view["rematch"], host.token).view["options"]
    assert {name: again[name] for name in EVERYTHING} == EVERYTHING
