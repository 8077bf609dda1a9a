"""The public list, and tables that start by themselves."""

from unittest.mock import AsyncMock

import pytest

from app.open_tables import waiting
from app.open_tables.waiting import note_attended
from app.store.tables import open_tables
from tests.players.people import Person, seat, start
from tests.rooms.scripts import abandon
from tests.support.in_process import InProcess
from tests.support.players import Refused, answer, create_room, to_move
from tests.support.prompts import finish

LISTED = {"listed": True}


def listed(server):
    return {each["room"]: each for each in answer(server.http.get("/api/tables"))["tables"]}


def index_row(server, room):
    query = open_tables.select().where(open_tables.c.room == room)
    return server.call(server.registry.services.store.database.read, query)


def test_a_table_shows_from_when_it_is_listed_until_its_game_ends(server):
    ann, bob = Person(server, "Ann"), Person(server, "Bob")
    host, guest = seat(ann, bob, options={"bonus": True})
    assert host.room not in listed(server)

    host.do("set_options", options=LISTED)
    table = listed(server)[host.room]
    assert (table["status"], table["free_seats"], table["you"]) == ("lobby", 2, None)
    assert [each["name"] for each in table["players"]] == ["Ann", "Bob"]
    assert (table["options"]["bonus"], table["options"]["pace"]) == (True, "live")
    assert [each["you"] for each in bob.get("/tables")["tables"] if each["room"] == host.room] == [
        1
    ]

    host.do("start")
    assert listed(server)[host.room]["status"] == "playing"
    assert host.view["claimable"] == []
    abandon([host, guest])
    assert not index_row(server, host.room)

    host.do("rematch")
    assert host.view["rematch"] not in listed(server)


def test_a_table_that_is_full_closed_emptied_or_unlisted_does_not_show(server):
    full, emptied, unlisted = (create_room(server, options=LISTED) for _ in range(3))
    for name in "BCD":
        full.invite(name)
    emptied.do("leave")
    unlisted.do("set_options", options={"listed": False})
    closed, _ = start(
        Person(server, "A"), Person(server, "B"), options=LISTED | {"spectators": False}
    )

    assert not any(index_row(server, each.room) for each in (full, emptied, unlisted, closed))
    assert full.view["status"] == "lobby"
    full.do("remove", seat=3)
    assert listed(server)[full.room]["free_seats"] == 1


def test_an_ordinary_move_leaves_the_index_alone():
    with InProcess(poll_interval=1000) as server:
        seats = start(Person(server, "A"), Person(server, "B"), options=LISTED)
        before = index_row(server, seats[0].room)
        server.skip(5)

        mover = to_move(seats)
        mover.send(mover.legal()[0])

        assert index_row(server, mover.room) == before != []


def test_a_live_table_shows_while_its_people_are_there_and_a_slow_one_waits(server, monkeypatch):
    # The server's own notes would take the skipped minute for a moment.
    monkeypatch.setattr(waiting, "note_attended", AsyncMock())
    gone, connected, elsewhere = (create_room(server, options=LISTED) for _ in range(3))
    slow = create_room(server, options=LISTED | {"pace": "slow"})
    stalled, moving = (
        start(Person(server, "A"), Person(server, "B"), options=LISTED) for _ in range(2)
    )

    with connected.connect(), gone.spectator().connect():
        server.skip(61)
        assert elsewhere.post("/wait") == {"status": "lobby", "free_seats": 3}
        mover = to_move(moving)
        mover.send(mover.legal()[0])
        server.call(note_attended, server.registry, server.clock.now() - 30)

    shown = listed(server).keys()
    assert {connected.room, elsewhere.room, slow.room, mover.room} <= shown
    assert not {gone.room, stalled[0].room} & shown
    with pytest.raises(Refused, match="unauthorized"):
        gone.spectator().post("/wait")


def test_a_slow_table_starts_by_itself_when_full_and_calls_those_who_waited(server, monkeypatch):
    called = []
    monkeypatch.setattr(
        server.registry, "notify", lambda _, seat, news: called.append((seat, news))
    )
    host = create_room(server, options=LISTED | {"pace": "slow"})
    host.invite("B"), host.invite("C")
    assert host.view["starts_by_itself"]

    host.invite("D")

    assert host.view["status"] == "playing"
    assert [(seat, news.type) for seat, news in called] == [(n, "table_full") for n in range(3)]


@pytest.mark.slow
def test_a_game_that_started_by_itself_has_a_record_with_everyone(server):
    seats = seat(Person(server, "A"), Person(server, "B"), options={"table_size": 2})
    finish(seats)

    assert [each["name"] for each in seats[0].get("/replay")["players"]] == ["A", "B"]


def test_a_full_table_that_cannot_be_rated_starts_once_it_can(server):
    host, _ = seat(
        Person(server, "A"), Person(server, "B"), options={"table_size": 2, "rated": True}
    )
    with pytest.raises(Refused, match="room_full"):
        host.spectator().invite("C")

    host.do("set_options", options={"move_time": 600})

    assert host.view["status"] == "playing"


@pytest.mark.parametrize("size", [1, 2, 5])
def test_a_size_that_cannot_be_is_refused(server, size):
    host = create_room(server)
    host.invite("B"), host.invite("C")

    with pytest.raises(Refused, match="bad_option") as refused:
        host.do("set_options", options={"table_size": size})
    assert refused.value.error["reason"] == "table_size"


def test_a_private_server_has_nothing_public():
    with InProcess(public=False) as server:
        ann = Person(server, "Ann")
        for method, path in (("GET", "/tables"), ("GET", "/leaderboard"), ("POST", "/tables/find")):
            with pytest.raises(Refused, match="This server is private") as refused:
                ann.ask(method, path, table_size=2)
            assert refused.value.status == 404
        with pytest.raises(Refused, match="bad_option"):
            seat(ann, options=LISTED)
        assert server.http.get("/leaderboard").status_code == 404
        assert '"troyes-public" content="no"' in server.http.get("/").text
