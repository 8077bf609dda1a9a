import pytest

from app.players.devices import label_of
from app.store.devices import MOST_DEVICES
from tests.players.people import Person, abandoned_game, seat, sign_in, start
from tests.support.in_process import InProcess
from tests.support.players import Refused

KEY = "a key of sixteen or more"
OWN_PAGE = {"Origin": "http://testserver"}


def test_a_short_code_signs_one_device_in_however_it_is_typed(server):
    zoe = Person(server, "Zoé")
    room, code = seat(zoe)[0].room, zoe.short_code()

    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')} "
    phone = sign_in(server, typed, key=KEY)

    assert (phone.id, phone.at(room).view["you"]) == (zoe.id, 0)
    assert sign_in(server, code, key=KEY).token == phone.token != zoe.token
    assert [each["current"] for each in phone.get("/me/devices")["devices"]] == [False, True]
    with pytest.raises(Refused, match="wrong, used or expired"):
        sign_in(server, code)


def test_a_short_code_ends_with_time_with_the_next_one_and_with_a_sign_out(server):
    zoe = Person(server, "Zoé")
    phone = sign_in(server, zoe.short_code())
    for end in (
        lambda: server.skip(601),
        zoe.short_code,
        lambda: zoe.ask("DELETE", f"/me/devices/{phone.device}"),
    ):
        code = phone.short_code()
        end()
        with pytest.raises(Refused, match="expired"):
            sign_in(server, code)


def test_a_recovery_code_brings_all_back_until_another_is_made(server):
    zoe = Person(server, "Zoé")
    room = abandoned_game(zoe, Person(server, "Yves"))
    assert zoe.get("/me/devices")["recovery_made_at"] is None
    code = zoe.ask("POST", "/me/recovery")["code"]
    zoe.short_code()
    zoe.ask("DELETE", f"/me/devices/{zoe.device}")
    server.skip(3600)

    sign_in(server, code)
    back = sign_in(server, code)

    assert [game["room"] for game in back.get("/me/games")["games"]] == [room]
    assert back.get("/me/devices")["recovery_made_at"]
    back.ask("POST", "/me/recovery")
    with pytest.raises(Refused, match="wrong"):
        sign_in(server, code)


def test_one_device_too_many_signs_out_the_one_unseen_for_longest(server):
    zoe = Person(server, "Zoé")
    code = zoe.ask("POST", "/me/recovery")["code"]

    *_, last = (sign_in(server, code) for _ in range(MOST_DEVICES))

    assert len(last.get("/me/devices")["devices"]) == MOST_DEVICES
    with pytest.raises(Refused, match="no player's"):
        zoe.get("/me")


def test_signing_a_device_out_closes_its_sockets_on_every_server_and_no_others(pair):
    zoe = Person(pair.one, "Zoé")
    phone, room = sign_in(pair.one, zoe.short_code()), seat(zoe)[0].room
    Person(pair.one, "Someone else").ask("DELETE", f"/me/devices/{zoe.device}")

    with (
        phone.at(room).connect() as near,
        phone.at(room).on(pair.other).connect() as far,
        zoe.at(room).on(pair.other).connect() as own,
    ):
        zoe.ask("DELETE", f"/me/devices/{phone.device}")

        for socket in (near, far):
            assert socket.next("error")["reason"] == "signed_out"
            assert socket.connection._session.receive()["code"] == 4401
        own.send({"type": "chat", "text": "Still here"})
    with pytest.raises(Refused, match="no player's"):
        phone.at(room).get()


def test_a_browser_that_was_signed_out_is_told_once(server):
    zoe = Person(server, "Zoé")
    server.http.post("/api/devices", json={"code": zoe.short_code()}, headers=OWN_PAGE)
    browser = zoe.get("/me/devices")["devices"][1]["device"]

    zoe.ask("DELETE", f"/me/devices/{browser}")

    assert [server.http.get("/api/me?optional=true").status_code for _ in "12"] == [401, 204]


@pytest.mark.parametrize("brings", [True, False])
def test_a_device_that_was_another_player_can_bring_its_games(server, brings):
    laptop, phone, yves = (Person(server, name) for name in ("Zoé", "Zoé", "Yves"))
    over, running = abandoned_game(phone, yves), start(phone, yves)[0].room
    both = start(laptop, phone)[0].room

    phone.ask("POST", "/devices", code=laptop.short_code(), bring_games=brings)

    tables = {table["room"]: table["you"] for table in laptop.get("/me/tables")["tables"]}
    assert tables == ({both: 0, running: 0} if brings else {both: 0})
    assert [game["room"] for game in laptop.get("/me/games")["games"]] == [over] * brings
    with pytest.raises(Refused, match="no player's"):
        phone.get("/me")


def test_guessing_is_limited_and_then_even_the_right_code_must_wait():
    with InProcess(rate_limits=True) as server:
        code = Person(server, "Zoé").short_code()

        tried = [*(f"AAAAA-{number:05}" for number in range(20)), code]
        answers = [server.http.post("/api/devices", json={"code": each}) for each in tried]

    assert [each.status_code for each in answers] == [401] * 20 + [429]


@pytest.mark.parametrize(
    ("user_agent", "label"),
    [
        ("Mozilla/5.0 (Linux; Android 14) Chrome/120.0 Mobile Safari/537.36", "Chrome, Android"),
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17 like Mac OS X) Safari/604.1", "Safari, iPhone"),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/120.0 Safari/537.36 Edg/120.0", "Edge, Windows"),
        ("curl/8.5", None),
    ],
)
def test_a_device_is_known_by_its_browser_and_system(user_agent, label):
    assert label_of(user_agent) == label
