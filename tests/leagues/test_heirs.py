"""Leagues follow someone who takes their games along to another player."""

from tests.leagues.club import Club
from tests.players.people import Person


def statuses(club):
    return {member["player"]: member["status"] for member in club.view["members"]}


def test_the_heir_has_the_place_the_points_and_the_next_table(server):
    club, heir = Club(server), Person(server, "Heir")
    club.finish(table := club.start()["rounds"][0]["tables"][0])
    old, club.people[heir.id] = club.people[table["players"][0]], heir

    old.take_games_to(heir)
    club.finish_round()

    assert (club.points()[heir.id], old.id in statuses(club)) == (6, False)
    assert [each["league"] for each in heir.get("/me/leagues")["leagues"]] == [club.id]
    assert len(heir.get("/me/tables")["tables"]) == 1


def test_the_heir_of_an_organiser_organises(server):
    club, heir = Club(server), Person(server, "Heir")

    club.organiser.take_games_to(heir)

    view = heir.ask("POST", f"{club.path}/start")
    assert (view["organiser_name"], heir.id in statuses(club)) == ("Heir", False)


def test_an_heir_who_waits_to_be_admitted_takes_the_place_that_plays(server):
    club = Club(server)
    old = club.people[club.start()["rounds"][0]["tables"][0]["players"][0]]
    heir = club.join("Heir")

    old.take_games_to(heir)

    assert statuses(club) == dict.fromkeys(club.people.keys() - {old.id}, "playing")
    assert club.tables[0]["players"][0] == heir.id


def test_two_who_have_both_played_do_not_add_up_their_points(server):
    club = Club(server, hold_rounds=True)
    old, heir = (club.people[each["players"][0]] for each in club.start()["rounds"][0]["tables"])
    club.finish_round()

    old.take_games_to(heir)

    assert [club.points()[each.id] for each in (old, heir)] == [6, 6]
    assert [statuses(club)[each.id] for each in (old, heir)] == ["dropped", "playing"]
