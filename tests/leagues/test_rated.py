"""What an organiser can and cannot do to ratings."""

import pytest

from tests.leagues.club import Club
from tests.support.players import Refused


@pytest.fixture
def club(server):
    """Two rated tables of two. The organiser plays."""
    club = Club(server, "ABC", rounds=1, options={"rated": True, "move_time": 3600})
    club.people[club.organiser.id] = club.organiser
    club.organiser.ask("POST", f"{club.path}/members")
    club.start()
    return club


def table_of(club, own):
    return next(each for each in club.tables if (club.organiser.id in each["players"]) == own)


def rated_games(club, table):
    return [club.organiser.get(f"/players/{each}")["rated_games"] for each in table["players"]]


def test_a_game_ended_by_a_drop_counts_in_the_league_but_not_in_ratings(club):
    winner, dropped = (table := table_of(club, own=False))["players"]

    club.do("drop", player=dropped)

    assert (club.points()[winner], rated_games(club, table)) == (6, [0, 0])


def test_dropping_the_rival_neither_wins_nor_voids_the_organisers_game(club):
    table = table_of(club, own=True)
    (rival,) = set(table["players"]) - {club.organiser.id}

    club.do("drop", player=rival)
    assert table_of(club, own=True)["result"] is None
    club.do("drop", player=club.organiser.id)

    assert club.organiser.get("/me/rating")["now"]["rating"] < 1500
    assert club.points()[rival] == 6


def test_only_someone_at_another_table_can_end_the_organisers_game(club):
    room, neutral = table_of(club, own=True)["room"], table_of(club, own=False)["players"][0]

    with pytest.raises(Refused, match="your own rated game"):
        club.do("end_game", room=room)
    club.do("pass_role", player=neutral)
    club.do("end_game", by=club.people[neutral], room=room)

    assert table_of(club, own=True)["result"]["abandoned"]
