import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Player, Refused, create_room, play, start_game, to_move


def test_the_same_id_gets_the_same_answer_and_has_no_second_effect(server):
    mover = to_move(start_game(server))
    move, seq = mover.legal()[0], mover.seq

    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda _: mover.send(move, id="once", seq=seq), range(4)))

    assert answers == [seq + 1] * 4
    assert mover.seq == seq + 1


def test_the_same_id_with_another_command_is_refused_but_another_seat_may_use_it(server):
    host, guest = start_game(server)
    host.send({"type": "chat", "text": "one"}, id="1")

    with pytest.raises(Refused, match="id_reused"):
        host.send({"type": "chat", "text": "two"}, id="1")
    guest.send({"type": "chat", "text": "two"}, id="1")


def test_a_move_is_stale_once_the_game_has_changed_or_if_its_seq_is_yet_to_come(server):
    players = start_game(server)
    old = players[0].seq
    mover = to_move(players)
    mover.send(mover.legal()[0])
    mover = to_move(players)

    for seq in (old, mover.seq + 1):
        with pytest.raises(Refused, match="stale") as refusal:
            mover.send(mover.legal()[0], seq=seq)
        assert refusal.value.status == 409


def test_chat_is_never_stale_and_makes_no_move_stale(server):
    mover = to_move(start_game(server))
    seq = mover.seq

    mover.send({"type": "chat", "text": "Hmm."}, seq=0)

    assert mover.send(mover.legal()[0], seq=seq) == seq + 2


def test_only_the_seat_to_move_has_moves_and_can_make_one(server):
    players = start_game(server)
    mover = to_move(players)
    move, before = mover.legal()[0], mover.get()
    rival = players[1 - players.index(mover)]
    impostor = Player(server, mover.room, create_room(server).token)

    assert rival.legal() == rival.spectator().legal() == []
    for sender, code in [
        (rival, "not_your_turn"),
        (rival.spectator(), "unauthorized"),
        (impostor, "unauthorized"),
    ]:
        with pytest.raises(Refused, match=code):
            sender.send(move, seq=before["seq"])
    assert mover.get() == before


def test_an_illegal_move_is_refused_with_the_rules_reason(server):
    mover = to_move(start_game(server))

    with pytest.raises(Refused, match="illegal") as refusal:
        mover.do("pass")

    assert refusal.value.error["reason"] == "wrong_phase"
    assert refusal.value.error["details"] == {"phase": "placement"}


JUNK = [
    b"",
    b"null",
    b"{",
    b'{"id": "\xff", "seq": 1, "command": {"type": "undo"}}',
    b'{"id": "\\ud800", "seq": 1, "command": {"type": "undo"}}',
    b'{"id": "", "seq": 1, "command": {"type": "undo"}}',
    b'{"id": "a", "seq": "1", "command": {"type": "undo"}}',
    b'{"id": "a", "seq": 1, "command": {"type": "cheat"}}',
    b'{"id": "a", "seq": 1, "command": {"type": "reroll", "die": 1.5}}',
    b'{"id": "a", "seq": 1, "extra": ' + b"[" * 50_000,
]


def test_junk_is_malformed_and_leaves_the_room_as_it_was(server):
    mover = to_move(start_game(server))
    before = mover.get()

    for junk in JUNK:
        response = mover.request("POST", "/commands", content=junk)
        assert (response.status_code, response.json()["error"]["code"]) == (400, "malformed")
    assert mover.request("POST", "/commands", content=b" " * 2_000_000).status_code == 413
    assert mover.get() == before


def test_junk_on_a_socket_gets_an_error_and_the_socket_goes_on(server):
    mover = to_move(start_game(server))
    with mover.connect() as socket:
        for junk in JUNK:
            socket.connection.send(junk)
            assert socket.next("error")["code"] == "malformed"
        with pytest.raises(Refused, match="malformed"):
            socket.send({"type": "cheat"})

        socket.write({"type": "ping"})
        assert socket.next("pong")["seq"] == socket.seq


def test_a_senders_patch_comes_before_his_ack(server):
    mover = to_move(start_game(server))
    with mover.connect() as socket:
        assert socket.send(mover.legal()[0]) == socket.seq


@pytest.mark.parametrize("room", ["a" * 16, "%00", "short"])
def test_an_unknown_room_is_not_found(server, room):
    with pytest.raises(Refused, match="not_found"):
        Player(server, room).get()
    with pytest.raises(Refused, match="not_found"):
        Player(server, room).connect()


def test_a_wrong_token_is_refused_and_not_taken_for_a_spectator(server):
    stranger = Player(server, create_room(server).room, "guess")

    with pytest.raises(Refused, match="unauthorized"):
        stranger.get()
    with pytest.raises(Refused, match="unauthorized"):
        stranger.connect()


def test_advice_is_the_same_by_socket_and_by_http_and_its_moves_are_accepted(server):
    mover = to_move(start_game(server))
    with mover.connect() as socket:
        socket.write({"type": "advice", "id": "a", "draft": {}})
        advice = socket.next("advice")["advice"]

    assert advice == mover.post("/advice", draft={})["advice"]
    mover.send(next(offer["move"] for offer in advice["offers"].values() if "move" in offer))


def test_secrets_stay_on_the_server_until_the_end(server):
    players = start_game(server, 3, seed="the-secret-seed")
    with players[0].connect() as own, players[0].spectator().connect() as watcher:
        play(players, until=lambda view: view["round"] == 2)
        own.reach(players[0].seq), watcher.reach(players[0].seq)

    assert [p["vp"] is None for p in own.view["players"]] == [False, True, True]
    assert [p["characters"] is None for p in own.view["players"]] == [False, True, True]
    assert {(p["vp"], p["characters"]) for p in watcher.view["players"]} == {(None, None)}
    heard = json.dumps(own.messages + watcher.messages)
    assert not any(secret in heard for secret in ["the-secret-seed", *(p.token for p in players)])
    with pytest.raises(Refused, match="not_finished"):
        players[0].get("/record")
