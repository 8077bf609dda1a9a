"""Muting, blocking, reporting and banning."""

import json
import os

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.players import moderation
from app.rooms import ChatLine
from app.rooms.commands import chat
from app.store.tables import ratings
from tests.players.people import Person, abandoned_game, find, names_at, seat, start
from tests.support.players import Refused

LISTED = {"listed": True}


@pytest.fixture
def troyes(server, monkeypatch):
    monkeypatch.setattr(os, "environ", dict(os.environ))  # a command passes its flags on in it

    def run(*arguments):
        return CliRunner().invoke(main, [*arguments, "--database-url", server.database_url])

    return run


def avoid(person, other, how="blocked"):
    person.ask("PUT", f"/me/avoided/{other.id}", how=how)


def shown_to(person):
    return [each["room"] for each in person.get("/tables")["tables"]]


def sit(person, room):
    person.ask("POST", f"/rooms/{room}/seats", name=person.name)


@pytest.mark.parametrize("host_blocks", [True, False])
def test_after_a_block_either_way_two_are_never_seated_together(people, host_blocks):
    ann, bob, *_ = people
    blocker, blocked = (ann, bob) if host_blocks else (bob, ann)
    past = abandoned_game(ann, bob)
    avoid(blocker, blocked)
    room = find(ann)

    assert room not in shown_to(bob)
    assert find(bob) != room
    for attempt in (
        lambda: sit(bob, room),
        lambda: sit(bob, seat(ann)[0].room),
        lambda: ann.ask("POST", "/invitations", player=bob.id, room=room),
        lambda: ann.at(past).do("rematch"),
    ):
        with pytest.raises(Refused, match="kept_apart"):
            attempt()

    blocker.ask("DELETE", f"/me/avoided/{blocked.id}")
    sit(bob, room)
    assert names_at(ann, room) == ["Ann", "Bob"]


def test_a_block_parts_two_in_a_lobby_hides_an_invitation_and_lets_a_game_go_on(people):
    ann, bob, cid, _ = people
    abandoned_game(ann, bob)
    own, theirs, playing = seat(ann, bob), seat(bob, ann, cid), start(ann, bob)
    bob.ask("POST", "/invitations", player=ann.id, room=seat(bob)[0].room)

    avoid(ann, bob)

    assert names_at(ann, own[0].room) == ["Ann"]
    assert names_at(bob, theirs[0].room) == ["Bob", "Cid"]
    assert playing[0].view["status"] == "playing"
    assert ann.get("/me/tables")["invitations"] == []


def test_a_mute_is_remembered_keeps_nobody_apart_and_is_not_told(people):
    ann, bob, cid, _ = people
    avoid(ann, bob, "muted")
    room = find(ann)

    assert find(bob) == room
    assert ann.get("/me/avoided")["avoided"] == [{"player": bob.id, "name": "Bob", "how": "muted"}]
    assert [(p["player"], p["how"]) for p in ann.at(room).get("/people")["people"]] == [
        (bob.id, "muted")
    ]
    assert bob.at(room).get("/people")["people"][0]["how"] is None
    assert ann.id not in json.dumps(bob.get("/me/data"))
    with pytest.raises(Refused, match="unauthorized"):
        cid.at(room).get("/people")
    bob.ask("DELETE", "/me")
    assert ann.get("/me/avoided")["avoided"] == []


def test_blocks_and_a_ban_follow_someone_who_takes_their_games_to_another_player(people, troyes):
    ann, bob, cid, heir = people
    avoid(ann, bob), avoid(bob, cid), avoid(bob, heir), troyes("ban", bob.id)

    bob.ask("POST", "/devices", code=heir.short_code(), bring_games=True)

    assert [each["player"] for each in heir.get("/me/avoided")["avoided"]] == [cid.id]
    with pytest.raises(Refused, match="kept_apart"):
        seat(ann, heir)
    with pytest.raises(Refused, match="banned"):
        find(heir)


def test_a_guest_s_seat_in_a_lobby_does_not_become_that_of_someone_who_is_blocked(people):
    ann, bob, *_ = people
    avoid(ann, bob)
    guest = seat(ann)[0].spectator().invite("Eve")

    held = [{"room": guest.room, "token": guest.token}]
    assert bob.ask("POST", "/me/seats", seats=held)["rooms"] == []


def test_a_league_keeps_blocked_players_apart(people):
    ann, *others = people
    for other in others[:2]:
        avoid(ann, other)
    for _ in range(3):
        league = ann.ask("POST", "/leagues", name="Club", rounds=1, table_size=2)["league"]
        for each in people:
            each.ask("POST", f"/leagues/{league}/members")
        tables = ann.ask("POST", f"/leagues/{league}/start")["rounds"][0]["tables"]
        assert {ann.id, others[2].id} in [set(table["players"]) for table in tables]


def test_the_host_reads_a_report_with_the_chat_that_the_server_heard(people, troyes):
    ann, bob, cid, _ = people
    own, theirs = start(ann, bob)
    own.do("chat", text="Good luck")
    theirs.do("chat", text="You fool")
    for _ in range(2):
        own.post("/reports", member=1, text="Insults")

    printed = troyes("reports").output
    (report,) = json.loads(troyes("reports", "--json", "--clear").output)

    assert f"About: {bob.id} (Bob)\n  Why:   Insults\n  Chat:  Bob: You fool\n" in printed
    assert (report["player"], report["chat"]) == (ann.id, ["Bob: You fool"])
    assert troyes("reports").output == "There are no reports.\n"
    for sender, body, code in (
        (cid.at(own.room), {"member": 1, "text": "x"}, "unauthorized"),
        (own, {"member": 0, "text": "x"}, "no_such_seat"),
        (own, {"member": 9, "text": "x"}, "no_such_seat"),
        (own, {"member": 1, "text": "x" * 501}, "bad_text"),
        (own, {"member": 1, "text": "\x1b[2J"}, "bad_text"),
    ):
        with pytest.raises(Refused, match=code):
            sender.post("/reports", **body)


def reported_chat(troyes, sender, member):
    sender.post("/reports", member=member, text="Insults")
    (report,) = json.loads(troyes("reports", "--json", "--clear").output)
    return report["chat"]


def test_someone_who_spoke_and_left_can_be_reported_and_blocked(people, troyes):
    ann, bob, cid, _ = people
    own, rude, silent = seat(ann, bob, cid, options=LISTED)
    rude.do("chat", text="You fool"), rude.do("leave"), silent.do("leave")

    (gone,) = own.get("/people")["people"]

    assert (gone["name"], gone["player"], gone["left"]) == ("Bob", bob.id, True)
    assert reported_chat(troyes, own, gone["member"]) == ["Bob: You fool"]
    assert bob.id not in json.dumps(own.spectator().get("/log"))
    with pytest.raises(Refused, match="no_such_seat"):
        own.post("/reports", member=2, text="Said nothing")


@pytest.mark.parametrize("lines_name_their_member", [True, False])
def test_a_report_holds_what_that_person_wrote_whatever_their_name_and_colour(
    people, troyes, monkeypatch, lines_name_their_member
):
    if not lines_name_their_member:  # as earlier releases stored them
        monkeypatch.setattr(chat, "ChatLine", lambda *fields: ChatLine(*fields[:6]))
    ann, bob, cid, _ = people
    own, rude = seat(ann, bob, options=LISTED)
    rude.do("chat", text="You fool"), rude.do("leave")
    cid.ask("POST", f"/rooms/{own.room}/seats", name="Bob")
    cid.at(own.room).do("chat", text="Hello")
    bob.ask("POST", f"/rooms/{own.room}/seats", name="Angel")
    rude.do("chat", text="Who, me?")

    listed = [(each["member"], each["left"]) for each in own.get("/people")["people"]]

    assert listed == [(2, False), (3, False), (1, True)]
    assert reported_chat(troyes, own, 2) == ["Bob: Hello"]
    assert reported_chat(troyes, own, 3) == ["Bob: You fool", "Angel: Who, me?"]


def test_blocks_and_reports_have_limits(server, people, monkeypatch, troyes):
    ann, bob, cid, _ = people
    monkeypatch.setattr(moderation, "MOST_AVOIDED", 1)
    monkeypatch.setattr(moderation, "MOST_REPORTS", 1)
    own, *_ = start(ann, bob, cid)
    avoid(ann, bob, "muted"), avoid(ann, bob), own.post("/reports", member=1, text="Rude")

    for attempt, code in (
        (lambda: avoid(ann, cid), "too_large"),
        (lambda: own.post("/reports", member=2, text="Rude"), "too_large"),
        (lambda: avoid(ann, ann), "malformed"),
        (lambda: avoid(ann, Person(server, "", {"player": "%00", "token": ""})), "not_found"),
    ):
        with pytest.raises(Refused, match=code):
            attempt()
    troyes("reports", "--clear")


def test_a_banned_player_is_out_of_everything_public_until_the_ban_is_lifted(
    server, people, troyes
):
    ann, bob, cid, dee = people

    async def settle_rating():
        row = {"mu": 30, "sigma": 3, "games": 10, "is_settled": True}
        async with server.registry.services.store.database.transaction() as connection:
            await connection.execute(
                ratings.insert(), row | {"player": bob.id, "played_at": server.clock.now()}
            )

    def leaders():
        return [each["player"] for each in ann.get("/leaderboard")["leaders"]]

    server.call(settle_rating)
    theirs, (open_table,), private = find(bob, 3), seat(ann, options=LISTED), seat(bob, ann)[0]
    assert find(dee, 3) == theirs

    assert troyes("ban", bob.id).output == f"Banned {bob.id} (Bob)\n"

    assert bob.id in troyes("ban").output
    assert bob.id not in leaders()
    assert theirs not in shown_to(ann)
    assert find(cid, 3) == find(dee, 3) != theirs
    for attempt in (
        lambda: find(bob),
        lambda: shown_to(bob),
        lambda: sit(bob, open_table.room),
        lambda: seat(bob, options=LISTED),
        lambda: private.do("set_options", options=LISTED),
        lambda: bob.at(theirs).do("chat", text="Hey"),
        lambda: bob.at(open_table.room).do("chat", text="Hey", name="Eve"),
    ):
        with pytest.raises(Refused, match="banned") as refused:
            attempt()
        assert refused.value.status == 403
    private.do("chat", text="Among friends")
    private.do("start")

    troyes("ban", bob.id, "--lift")
    assert bob.id in leaders()
    assert troyes("ban", "nobody").exit_code == 1
