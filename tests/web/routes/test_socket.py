"""What a hello can ask for."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.players import answer, play, start_game, to_move
from tests.support.programs import PATIENCE
from tests.support.prompts import PROMPTS, game_at


@pytest.mark.parametrize("prompt", PROMPTS)
def test_the_patch_that_gives_a_decision_brings_its_advice_to_him_alone(server, prompt):
    players = game_at(server, prompt)
    with (
        players[0].connect(advice=True) as first,
        players[1].connect(advice=True) as second,
        players[0].spectator().connect(advice=True) as watcher,
    ):
        for _ in range(3):
            mover = to_move(players)
            seq = mover.send(mover.legal()[0])
            mover = to_move(players)
            draft = {"target": "black_dice"} if mover.view["phase"] == "defence" else {}
            asked = answer(mover.request("POST", "/advice", json={"draft": draft}))["advice"]

            given = [
                each.reach(seq).messages[-1].get("advice") for each in (first, second, watcher)
            ]

            assert given == [*(asked if each is mover else None for each in players), None]


def test_advice_comes_only_if_asked_for_and_not_again_with_chat(server):
    players = start_game(server)
    mover = to_move(players)
    (rival,) = (player for player in players if player is not mover)
    with rival.connect() as plain, rival.connect(advice=True) as eager:
        mover.send(mover.legal()[0])
        seq = mover.do("chat", text="Your turn.")

        assert ["advice" in message for message in plain.reach(seq).messages] == [False] * 4
        assert ["advice" in message for message in eager.reach(seq).messages[-2:]] == [True, False]


def test_whoever_comes_back_gets_the_log_from_his_last_line_if_there_is_one(server):
    players = start_game(server)
    play(players, until=lambda view: view["round"] == 1)
    log = players[0].get("/log")["log"]

    for log_from, lines in ((log[5]["seq"], log[5:]), (log[-1]["seq"], log[-1:]), (9999, None)):
        with players[0].connect(log_from=log_from) as socket:
            assert socket.log == (lines or log)
            assert socket.messages[0]["log_from"] == (lines and log_from)


def test_a_spectator_who_is_not_admitted_gets_no_line_by_naming_one(server):
    host, _ = start_game(server, options={"spectators": False})

    with host.spectator().connect(log_from=host.seq) as socket:
        assert (socket.log, socket.messages[0]["log_from"]) == ([], None)


def test_a_socket_to_another_path_is_told_that_there_is_nothing(server):
    with connect(f"ws://127.0.0.1:{server.port}/api/rooms", proxy=None) as connection:
        assert json.loads(connection.recv(PATIENCE))["code"] == "not_found"
        with pytest.raises(ConnectionClosed) as closed:
            connection.recv(PATIENCE)

    assert closed.value.rcvd.code == 4404
