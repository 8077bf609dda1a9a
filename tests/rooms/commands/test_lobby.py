from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.players import Refused, create_room, seat_players, start_game

KEY = "made-up-by-the-client"


def names(player):
    return [seat["name"] for seat in player.view["players"]]


def test_the_creator_is_the_host_and_friends_sit_in_order(server):
    host, guest = seat_players(server, 2)

    view = guest.view
    assert (view["status"], view["you"], view["host"], view["turn"]) == ("lobby", 1, 0, None)
    assert [(p["name"], p["colour"]) for p in view["players"]] == [
        ("Aliénor", "blue"),
        ("Bernard", "green"),
    ]
    assert view["url"] == f"{server.url}/r/{host.room}"
    assert not view["fixed_deal"]
    assert create_room(server, seed="known").spectator().view["fixed_deal"]


def test_creating_and_joining_again_with_the_same_key_change_nothing(server):
    host, again = create_room(server, key=KEY), create_room(server, key=KEY)
    guest = host.invite("Bernard", key=KEY)
    host.do("start")

    assert (again.room, again.token) == (host.room, host.token)
    assert host.invite("Bernard", key=KEY).token == guest.token != host.token
    assert names(host) == ["Aliénor", "Bernard"]
    assert create_room(server, "Another", key=KEY).room != host.room


def test_of_ten_who_race_for_three_seats_exactly_three_sit(server):
    host = create_room(server)

    def join(number):
        return host.request("POST", "/seats", json={"name": f"Racer {number}"}).status_code

    with ThreadPoolExecutor(10) as threads:
        assert sorted(threads.map(join, range(10))) == [201] * 3 + [409] * 7


def test_only_the_host_starts_once_and_with_a_rival(server):
    host = create_room(server)
    with pytest.raises(Refused, match="too_few_players"):
        host.do("start")
    guest = host.invite("Bernard")
    with pytest.raises(Refused, match="not_host"):
        guest.do("start")

    host.do("start")

    with pytest.raises(Refused, match="already_started"):
        host.do("start")
    with pytest.raises(Refused, match="already_started"):
        host.invite("Latecomer")


@pytest.mark.parametrize("name", ["Aliénor", "<b>'; --", "مريم", "👩‍👩‍👧", "x" * 24])
def test_a_name_is_kept_as_typed_even_if_another_has_it(server, name):
    assert names(create_room(server).invite(name)) == ["Aliénor", name]


def test_a_name_is_trimmed_or_refused_with_the_reason(server):
    host = create_room(server, "  Zoe\u0301 \n B ")
    assert names(host) == ["Zoé B"]

    for name, reason in [
        ("", "blank"),
        (" \u200b\u3164", "blank"),
        ("x" * 500, "too_long"),
        ("a\0b", "control"),
        ("a\u202eb", "control"),
    ]:
        with pytest.raises(Refused, match="bad_name") as refusal:
            host.invite(name)
        assert refusal.value.error["reason"] == reason


def test_a_player_renames_himself_and_takes_a_colour_that_no_person_has(server):
    host, guest = seat_players(server, 2)
    host.do("add_bot", level="random")

    guest.do("rename", name="Bertrand")
    guest.do("choose_colour", colour="orange")

    assert [p["colour"] for p in host.view["players"]] == ["blue", "orange", "green"]
    assert names(host)[1] == "Bertrand"
    with pytest.raises(Refused, match="colour_taken"):
        guest.do("choose_colour", colour="blue")


def test_when_the_host_leaves_the_next_person_is_host_and_open_sockets_follow(server):
    host = create_room(server)
    host.do("add_bot", level="random")
    guest = host.invite("Bernard")
    with host.connect() as leaver, guest.connect() as stayer:
        seq = leaver.send({"type": "leave"}, id="bye")

        assert {"type": "unseated", "reason": "left"} in leaver.messages
        assert leaver.view == host.spectator().view
        assert stayer.reach(seq).view == guest.view
    assert (guest.view["you"], guest.view["host"]) == (1, 1)
    assert host.send({"type": "leave"}, id="bye", seq=0) == seq


def test_the_first_to_sit_in_an_emptied_room_is_its_host(server):
    host = create_room(server)
    host.do("leave")

    assert host.spectator().view["host"] is None
    assert host.spectator().invite("Bernard").view["host"] == 0


def test_the_host_removes_a_person_or_a_bot(server):
    host, guest = seat_players(server, 2)
    host.do("add_bot", level="random")
    with pytest.raises(Refused, match="not_host"):
        guest.do("remove", seat=2)
    with pytest.raises(Refused, match="no_such_seat"):
        host.do("remove", seat=-1)

    host.do("remove", seat=2)
    host.do("remove", seat=1)

    assert names(host) == ["Aliénor"]
    with pytest.raises(Refused, match="unauthorized") as refusal:
        guest.get()
    assert refusal.value.error["reason"] == "removed"


def test_the_host_sets_options_until_the_game_begins(server):
    host, guest = seat_players(server, 2, options={"undo": False})
    host.do("set_options", options={"bonus": True, "move_time": 86400})
    for sender, options, code in [
        (guest, {"undo": True}, "not_host"),
        (host, {"move_time": 59}, "bad_option"),
        (host, {"solo": True}, "bad_option"),
        (host, {"bonnus": True}, "malformed"),
    ]:
        with pytest.raises(Refused, match=code):
            sender.do("set_options", options=options)

    host.do("start")

    options = guest.view["options"]
    assert (options["undo"], options["move_time"], guest.view["bonus"]) == (False, 86400, True)
    with pytest.raises(Refused, match="already_started"):
        host.do("set_options", options={"undo": True})


def test_each_server_follows_what_is_done_in_the_lobby_on_the_other(pair):
    host = create_room(pair.one)
    guest = host.on(pair.other).invite("Bernard")
    with guest.connect() as socket:
        host.do("set_options", options={"hints": True})
        guest.do("rename", name="Bertrand")
        host.do("add_bot", level="easy")
        socket.reach(host.do("leave"))

        assert socket.view == guest.on(pair.one).view
    assert (socket.view["host"], socket.view["hints"]) == (0, True)
    assert names(guest) == ["Bertrand", "Colin"]


def test_an_empty_seed_is_refused(server):
    with pytest.raises(Refused, match="malformed"):
        create_room(server, seed="")


def test_a_solo_room_has_one_seat_and_starts_with_it(server):
    host = create_room(server, options={"solo": True})
    with pytest.raises(Refused, match="room_full"):
        host.invite("Bernard")

    host.do("start")

    assert (host.view["solo"], host.view["turn"]) == (True, 0)


def test_a_table_closed_to_spectators_shows_them_who_sits_and_nothing_of_the_game(server):
    host, _ = seat_players(server, 2, options={"spectators": False})
    outsider = host.spectator()
    with outsider.connect() as socket:
        host.do("start")
        socket.reach(host.do("chat", text="Just us."))

    assert socket.view == outsider.view
    assert (socket.view["status"], socket.view["admitted"]) == ("playing", False)
    assert names(outsider) == ["Aliénor", "Bernard"]
    assert "dice" not in socket.view
    assert socket.log == socket.chat == []
    for path in ("/log", "/record"):
        with pytest.raises(Refused, match="no_spectators"):
            outsider.get(path)


def test_one_request_says_where_it_is_your_turn(server):
    players, waiting = start_game(server), create_room(server)
    seats = [
        {"room": players[1].room, "token": players[1].token},
        {"room": "a" * 16},
        {"room": waiting.room, "token": "ended"},
    ]

    playing, lobby = server.http.post("/api/overview", json={"seats": seats}).json()["rooms"]

    assert (playing["status"], playing["you"]) == ("playing", 1)
    assert playing["turn"] == players[0].view["turn"]
    assert [seat["name"] for seat in playing["players"]] == ["Aliénor", "Bernard"]
    assert (lobby["room"], lobby["status"], lobby["you"]) == (waiting.room, "lobby", None)


def test_a_shared_device_hears_of_the_turn_of_any_of_its_seats(server):
    seats = [{"room": player.room, "token": player.token} for player in start_game(server)]

    for asked in (seats, seats[::-1]):
        [room] = server.http.post("/api/overview", json={"seats": asked}).json()["rooms"]
        assert room["you"] == room["turn"] is not None
