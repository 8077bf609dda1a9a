"""Find me a game."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.open_tables import finding
from app.store import Unavailable
from app.web.limits import rates
from tests.players.people import Person, find, names_at, seat
from tests.support.in_process import InProcess
from tests.support.players import Player, Refused


def rooms_of(person):
    return [each["room"] for each in person.get("/me/tables")["tables"]]


def test_two_who_ask_alike_meet_and_pressing_again_changes_nothing(server, people):
    ann, bob, cid, dee = people
    found = ann.ask("POST", "/tables/find", table_size=2)
    room = found["room"]
    assert Player(server, room, found["token"]).view["you"] == 0
    assert find(ann) == room
    assert room not in (find(cid, size=3), find(dee, pace="slow"))

    assert find(bob) == room

    assert ann.at(room).view["status"] == "playing"
    assert find(ann) == find(bob) == room
    assert rooms_of(ann) == rooms_of(bob) == [room]
    ann.at(room).do("resign")
    assert find(ann) != room
    dee.ask("DELETE", f"/me/tables/{rooms_of(dee)[0]}")


def test_another_size_gives_up_the_first_seat_and_a_leaver_can_come_back(people):
    ann, bob, *_ = people
    room = find(ann, 3)
    assert find(bob, 3) == room

    other = find(bob, 4)
    assert rooms_of(bob) == [other]

    assert find(bob, 3) == room
    assert rooms_of(bob) == [room]
    ann.at(room).do("remove", seat=1)
    assert find(bob, 3) != room


@pytest.mark.parametrize("has_begun", [False, True])
def test_the_token_that_a_search_gives_holds_a_seat_that_was_adopted(server, people, has_begun):
    ann, bob, cid, _ = people
    room = find(ann, 3)
    assert find(bob, 3) == room
    bob.at(room).do("leave")
    guest = ann.at(room).spectator().invite("Bob")
    bob.ask("POST", "/me/seats", seats=[{"room": room, "token": guest.token}])
    if has_begun:
        assert find(cid, 3) == room

    found = bob.ask("POST", "/tables/find", table_size=3)

    assert found["room"] == room
    assert Player(server, room, found["token"]).view["you"] == 1


@pytest.mark.parametrize("change", [{"listed": False}, {"pace": "slow"}])
def test_a_new_search_leaves_a_table_alone_that_was_put_to_another_use(people, change):
    ann, bob, *_ = people
    room = find(ann, 3)
    ann.at(room).do("set_options", options=change)
    bob.ask("POST", f"/rooms/{room}/seats", name="Bob")

    assert find(ann, 3) != room
    assert names_at(bob, room) == ["Ann", "Bob"]


def test_a_host_s_listed_table_is_found_unless_its_deal_is_fixed_or_a_bot_sits(people):
    ann, bob, cid, dee = people
    options = {"listed": True, "table_size": 3}
    seat(ann, seed="known", options=options)
    seat(bob, options=options)[0].do("add_bot", level="easy")
    (plain,) = seat(cid, options=options)

    assert find(dee, 3) == plain.room


def test_nobody_is_seated_with_someone_who_has_gone(server, people):
    ann, bob, cid, dee = people
    deserted = find(dee, 3)
    server.skip(61)
    room = find(ann, 3)
    assert deserted != room == find(bob, 3)
    server.skip(61)
    bob.at(room).post("/wait")

    assert find(cid, 3) == room

    assert names_at(bob, room) == ["Bob", "Cid"]
    assert bob.at(room).view["status"] == "lobby"


def test_a_search_that_was_cut_short_is_finished_by_the_next(people, monkeypatch):
    ann, bob, *_ = people
    room = find(ann)

    async def fail(*_):
        raise Unavailable("cut")

    with monkeypatch.context() as patched, pytest.raises(Refused, match="unavailable"):  # noqa: PT012
        patched.setattr(finding, "_sit_down", fail)
        find(bob)

    assert find(bob) == room
    assert names_at(bob, room) == ["Ann", "Bob"]


@pytest.mark.parametrize(("size", "pace"), [(2, "live"), (3, "slow"), (4, "live")])
def test_twelve_who_press_at_once_on_two_servers_fill_whole_tables(pair, size, pace):
    people = [Person(pair.one, f"P{number}") for number in range(12)]
    presses = [each.on(server) for each in people for server in (pair.one, pair.other)]

    with ThreadPoolExecutor(len(presses)) as threads:
        rooms = list(threads.map(lambda each: find(each, size, pace), presses))

    assert rooms[::2] == rooms[1::2]
    assert [rooms_of(each) for each in people] == [[room] for room in rooms[::2]]
    assert set(Counter(rooms[::2]).values()) == {size}
    assert {Player(pair.other, room).view["status"] for room in rooms} == {"playing"}


def test_many_who_press_at_once_on_one_server_fill_whole_tables(server, people):
    with ThreadPoolExecutor(8) as threads:
        rooms = list(threads.map(find, people * 2))

    assert rooms[:4] == rooms[4:]
    assert sorted(Counter(rooms[:4]).values()) == [2, 2]


@pytest.mark.parametrize("body", [{"table_size": 5}, {"table_size": 2, "pace": "x"}, {"size": 2}])
def test_a_wish_that_cannot_be_is_refused(people, body):
    with pytest.raises(Refused, match=r"malformed.*(size|pace)"):
        people[0].ask("POST", "/tables/find", **body)


def test_each_new_route_has_a_rate(monkeypatch):
    for name in ("SEARCHES", "WAITS", "REPORTS", "OWN_CHANGES"):
        monkeypatch.setattr(rates, name, getattr(rates, name)._replace(burst=1, per_second=1e-3))
    with InProcess(rate_limits=True) as server:
        ann, bob = Person(server, "Ann"), Person(server, "Bob")
        room = seat(ann, bob)[0].room
        for method, path, body in (
            ("POST", "/tables/find", {"table_size": 2}),
            ("POST", f"/rooms/{room}/wait", {}),
            ("POST", f"/rooms/{room}/reports", {"member": 1, "text": "Rude"}),
            ("PUT", f"/me/avoided/{bob.id}", {"how": "muted"}),
        ):
            ann.ask(method, path, **body)
            with pytest.raises(Refused, match="rate_limited"):
                ann.ask(method, path, **body)
