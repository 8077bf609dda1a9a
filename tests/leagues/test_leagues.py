import asyncio
import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.store import Unavailable, leagues
from tests.leagues.club import Club
from tests.players.people import Person
from tests.support.players import Refused
from tests.support.programs import wait_until


def rooms_of(person):
    return [table["room"] for table in person.get("/me/tables")["tables"]]


def test_a_league_seats_its_players_and_runs_by_itself(server):
    club = Club(server, "ABCDEFG", rounds=2, table_size=4, options={"bonus": True})
    assert club.view["status"] == "open"

    first = club.start()["rounds"][0]["tables"]

    assert sorted(len(table["players"]) for table in first) == [3, 4]
    for table in first:
        for seat, player in enumerate(table["players"]):
            view = club.people[player].at(table["room"]).view
            assert (view["status"], view["you"], view["league"]) == ("playing", seat, club.id)
            assert view["options"]["bonus"]
            assert rooms_of(club.people[player]) == [table["room"]]
    assert rooms_of(club.organiser) == []

    club.finish_round()
    someone = next(iter(club.people.values()))
    wait_until(lambda: rooms_of(someone), "round 2, with nobody looking at the league")
    club.finish_round()

    assert club.view["status"] == "finished"
    assert sum(club.points().values()) == 2 * 7 * 3
    assert [*club.points().values()] == sorted(club.points().values(), reverse=True)
    assert [each["status"] for each in someone.get("/me/leagues")["leagues"]] == ["finished"]


def test_nobody_has_two_byes_or_meets_twice_and_the_start_is_shared(server):
    club, starts = Club(server, "ABC", rounds=3), Counter()
    club.start()
    for _ in range(3):
        (table,) = club.tables
        view = club.people[table["players"][0]].at(table["room"]).view
        starts[table["players"][view["start_player"]]] += 1
        club.finish_round()

    assert {each["bye"] for each in club.view["rounds"]} == club.people.keys()
    assert len(starts) >= 2
    assert sum(club.points().values()) == 3 * 12


def test_pressing_twice_has_one_effect(server):
    club = Club(server, "ABC", hold_rounds=True)
    next(iter(club.people.values())).ask("POST", f"{club.path}/members")

    assert club.start() == club.start()
    club.finish_round()
    assert len(club.start()["rounds"]) == 1
    assert club.do("open_round", round=2) == club.do("open_round", round=2)
    assert (len(club.view["rounds"]), len(club.view["members"])) == (2, 3)


def test_a_keyed_retry_makes_one_league(server):
    person, body = Person(server, "O"), {"name": "C", "rounds": 1, "table_size": 3, "key": "k" * 16}

    assert person.ask("POST", "/leagues", **body) == person.ask("POST", "/leagues", **body)
    assert len(person.get("/me/leagues")["leagues"]) == 1


def test_a_held_round_waits_and_cannot_open_early(server):
    club = Club(server, hold_rounds=True)
    club.start()
    with pytest.raises(Refused, match="not_finished"):
        club.do("open_round", round=2)

    club.finish_round()

    assert len(club.view["rounds"]) == 1
    assert club.organiser.get("/me/leagues")["leagues"][0]["needs_you"]
    assert len(club.do("hold_rounds", hold=False)["rounds"]) == 2


def test_a_latecomer_waits_to_be_admitted_and_a_leaver_loses_their_game(server):
    club = Club(server)
    (winner, leaver), room = (
        (table := club.start()["rounds"][0]["tables"][0])["players"],
        table["room"],
    )
    late = Person(server, "Late")
    club.people[late.id] = late

    assert club.status_of_joining(late) == 202
    assert late.id not in club.points()
    club.do("admit", player=late.id)
    club.do("drop", player=leaver)

    assert club.people[winner].at(room).view["result"]["winners"] == [0]
    club.finish_round()
    seated = {player for table in club.tables for player in table["players"]}
    assert seated == club.people.keys() - {leaver}
    assert club.points()[leaver] == 0
    assert club.status_of_joining(club.people[leaver]) == 202


def test_leaving_as_a_round_opens_does_not_resign_unasked(server):
    club = Club(server)
    late = next(iter(club.people.values()))
    club.do("leave", by=club.join("Eve"), resign=False)
    club.start()

    with pytest.raises(Refused, match="already_started"):
        club.do("leave", by=late, resign=False)

    assert [member["status"] for member in club.view["members"]] == ["playing"] * 4
    assert [table["result"] for table in club.tables] == [None, None]


def test_a_stuck_game_is_ended_as_a_draw_and_can_be_corrected(server):
    club = Club(server, "ABC", rounds=1, table_size=3)
    (table,) = club.start()["rounds"][0]["tables"]
    with pytest.raises(Refused, match="not_finished"):
        club.do("correct", room=table["room"], places=[1, 2, 3])

    assert club.do("end_game", room=table["room"])["status"] == "finished"
    assert set(club.points().values()) == {3}
    with pytest.raises(Refused, match="needs 3 places"):
        club.do("correct", room=table["room"], places=[1, 2])
    club.do("correct", room=table["room"], places=[4, 1, 4])

    result = club.tables[0]["result"]
    assert (result["places"], result["corrected"]) == ([2, 1, 2], True)
    assert [club.points()[player] for player in table["players"]] == [1.5, 6, 1.5]


def test_only_the_organiser_runs_it_and_only_its_own_tables(server):
    club, other = Club(server), Club(server)
    member = next(iter(club.people.values()))
    with pytest.raises(Refused, match="not_organiser"):
        member.ask("POST", f"{club.path}/start")
    room, foreign = (each.start()["rounds"][0]["tables"][0]["room"] for each in (club, other))

    for command in (
        {"type": "drop", "player": member.id},
        {"type": "admit", "player": member.id},
        {"type": "pass_role", "player": member.id},
        {"type": "end_game", "room": room},
        {"type": "correct", "room": room, "places": [1, 2]},
        {"type": "hold_rounds", "hold": True},
    ):
        with pytest.raises(Refused, match="not_organiser"):
            club.do(by=member, **command)
    with pytest.raises(Refused, match="not_found"):
        club.do("end_game", room=foreign)
    with pytest.raises(Refused, match="malformed"):
        member.at(room).do("call_off")
    with pytest.raises(Refused, match="nobody_to_confirm"):
        member.at(room).spectator().post("/claims", seat=0)

    assert club.do("pass_role", player=member.id) == club.do("pass_role", player=member.id)
    with pytest.raises(Refused, match="not_organiser"):
        club.do("end_game", room=room)
    assert club.do("end_game", by=member, room=room)["organiser"] == member.id


def test_it_goes_on_when_the_organiser_a_player_and_a_room_are_deleted(server):
    club = Club(server)
    one, other = club.start()["rounds"][0]["tables"]
    club.finish(one)
    gone = club.people.pop(one["players"][0])

    for person in (gone, club.organiser):
        person.ask("DELETE", "/me")
    server.call(server.registry.services.store.directory.delete, other["room"])

    view = club.view
    assert view["organiser"] in club.people
    assert {"player": gone.id, "name": None, "status": "dropped"} in view["members"]
    assert view["rounds"][0]["tables"][1]["result"]["abandoned"]
    assert {*view["rounds"][1]["tables"][0]["players"], view["rounds"][1]["bye"]} == {*club.people}


def test_one_who_was_turned_away_is_rid_of_the_league(server):
    club = Club(server)
    club.do("drop", player=(early := club.join("Early")).id)
    club.do("leave", by=early)
    assert early.get("/me/leagues")["leagues"] == []
    assert club.status_of_joining(early) == 202
    club.start()
    club.do("drop", player=(late := club.join("Late")).id)

    members = club.do("leave", by=late)["members"]

    assert late.id not in [member["player"] for member in members]
    assert late.get("/me/leagues")["leagues"] == []


@pytest.mark.parametrize("command", ["admit", "pass_role"])
def test_a_deleted_member_is_neither_admitted_nor_made_organiser(server, command):
    club = Club(server)
    club.start()
    gone = next(iter(club.people.values()))
    gone.ask("DELETE", "/me")

    with pytest.raises(Refused, match="not_found"):
        club.do(command, player=gone.id)

    assert club.view["organiser"] == club.organiser.id


def test_it_ends_when_too_few_are_left(server):
    club = Club(server, "ABC", rounds=5, table_size=3)
    club.start()

    for person in list(club.people.values())[:2]:
        club.do("leave", by=person)

    assert (club.view["status"], len(club.view["rounds"])) == ("finished", 1)
    with pytest.raises(Refused, match="league_over"):
        club.join("Late")


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"name": " "}, "bad_name"),
        ({"name": "x" * 61}, "at most 60"),
        ({"rounds": 0}, "1 to 20 rounds"),
        ({"table_size": 5}, "2, 3 or 4"),
        ({"options": {"solo": True}}, "no solo"),
        ({"options": {"rated": True}}, "no time limit"),
    ],
)
def test_a_bad_choice_is_named(server, body, refusal):
    with pytest.raises(Refused, match=refusal):
        Person(server, "O").ask(
            "POST", "/leagues", **{"name": "C", "rounds": 3, "table_size": 4} | body
        )


def test_it_takes_from_3_to_64(server):
    club = Club(server, "AB", table_size=4)
    with pytest.raises(Refused, match="too_few_players"):
        club.start()
    for number in range(62):
        club.join(f"P{number}")
    with pytest.raises(Refused, match="league_full"):
        club.join("One more")

    assert [len(table["players"]) for table in club.start()["rounds"][0]["tables"]] == [4] * 16


def test_a_name_stays_text_in_the_spreadsheet(server):
    names = {"=1+1": "'=1+1", "@x": "'@x", "1/2": "'1/2", 'Zoé, "Z"': 'Zoé, "Z"', "a;=1": "a;'=1"}
    club = Club(server, names)

    file = server.http.get(f"/api{club.path}/standings.csv").content

    assert file.startswith(b"\xef\xbb\xbf")
    lines = csv.DictReader(io.StringIO(file.decode("utf-8-sig")))
    assert [line["name"] for line in lines] == list(names.values())


def test_a_round_that_fails_half_way_seats_nobody(server, monkeypatch):
    club, insert_room, made = Club(server), leagues.insert_room, []

    async def fail_at_the_second(*arguments):
        if made:
            raise Unavailable("the server died")
        made.append(await insert_room(*arguments))

    with monkeypatch.context() as patched:
        patched.setattr(leagues, "insert_room", fail_at_the_second)
        with pytest.raises(Refused, match="unavailable"):
            club.start()

    assert [rooms_of(person) for person in club.people.values()] == [[]] * 4
    assert len(club.start()["rounds"]) == 1


def test_many_readers_pair_a_round_once(server, monkeypatch):
    club, workers, pairings = Club(server), server.registry.services.workers, []
    club.start()

    async def run_slowly(work, *_):
        pairings.append(work)
        await asyncio.sleep(0.5)
        return work()

    monkeypatch.setattr(workers, "run", run_slowly)
    club.finish_round()
    with ThreadPoolExecutor(10) as threads:
        rounds = [*threads.map(lambda _: len(club.view["rounds"]), range(10))]

    assert (rounds, len(pairings)) == ([2] * 10, 1)


def test_racing_servers_open_each_round_once(pair):
    club, servers = Club(pair.one, "ABCDEF", rounds=3), [pair.one, pair.other] * 3
    with ThreadPoolExecutor(9) as threads:
        [*threads.map(lambda at: club.organiser.on(at).ask("POST", f"{club.path}/start"), servers)]
        for number in range(1, 4):
            assert len(club.view["rounds"]) == number
            seated = {player: [t["room"]] for t in club.tables for player in t["players"]}
            assert {id: rooms_of(person) for id, person in club.people.items()} == seated
            [*threads.map(club.finish, club.tables)]
            [*threads.map(lambda at: club.organiser.on(at).get(club.path), servers)]

    assert club.view["status"] == "finished"
