"""Lessons over HTTP, a player's progress, and what a room does for a beginner."""

import pytest

from tests.support.in_process import InProcess
from tests.support.players import seat_players


@pytest.fixture
def server(database_url):
    with InProcess(database_url) as running:
        yield running


def play(server, lesson, *moves):
    return server.http.post(f"/api/lessons/{lesson}/play", json={"moves": moves})


def new_player(server):
    token = server.http.post("/api/players", json={"name": "Anne"}).json()["token"]
    server.http.cookies.clear()
    return {"authorization": f"Bearer {token}"}


def test_a_lesson_needs_no_player_and_says_why_it_refuses(server):
    task = play(server, "market").json()["beats"][-1]["task"]
    draft = {"dice": task["move"]["dice"]}
    advice = server.http.post("/api/lessons/market/advice", json={"draft": draft}).json()
    passing = {"type": "pass"}

    right = play(server, "market", advice["offers"][task["target"]]["move"]).json()
    wrong = play(server, "market", passing).json()
    refused = [
        play(server, "nothing"),
        play(server, "market", {"type": "farm", "dice": [99]}),
        play(server, "market", passing, passing),
        play(server, "market", *[passing] * 41),
    ]

    assert (right["wrong"], right["beats"][0]["say"]) == (False, "market.bought")
    assert (wrong["wrong"], wrong["beats"][0]["say"]) == (True, "market.buy.miss")
    codes = [each.json()["error"]["code"] for each in refused]
    assert codes == ["not_found", "illegal", "malformed", "malformed"]
    assert server.http.get("/api/lessons").json()["finished"] is None


def test_progress_is_kept_with_the_player_and_adds_up(server):
    anne, other = new_player(server), new_player(server)

    def finish(headers, *ids):
        return server.http.post("/api/lessons/finished", json={"finished": ids}, headers=headers)

    finish(anne, "market", "no such lesson")
    finish(anne, "market", "puzzle-1")

    assert server.http.get("/api/lessons", headers=anne).json()["finished"] == [
        "market",
        "puzzle-1",
    ]
    assert server.http.get("/api/lessons", headers=other).json()["finished"] == []
    assert finish({}, "market").status_code == 401


def test_the_lobby_sees_who_is_learning_until_the_start(server):
    host, guest = seat_players(server)

    for learning, seats in [(True, [1]), (True, [1]), (False, []), (True, [1])]:
        guest.do("set_learning", learning=learning)
        assert host.get()["view"]["learning"] == seats
    host.do("start")

    assert host.get()["view"]["learning"] == []


def test_the_placement_is_suggested_even_without_hints(server):
    players = seat_players(server)
    address = f"/api/rooms/{players[0].room}/placement"
    players[0].do("start")

    assert server.http.get(address).status_code == 401
    while (view := players[0].get()["view"])["phase"] == "placement":
        mover = players[view["turn"]]
        move = mover.get("/placement")["move"]
        mover.do(move.pop("type"), **move)

    late = server.http.get(address, headers={"authorization": f"Bearer {players[0].token}"})
    assert not view["hints"]
    assert late.json()["error"]["code"] == "not_playing"
