from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from app.leagues.league import League, Match, Outcome, Round
from app.leagues.seating import order_of_play
from app.leagues.standings import points_for, standings
from app.rooms import Options


def league_of(players, *rounds):
    return League(
        id="l",
        name="Club",
        origin="",
        seed="s",
        organiser="O",
        planned_rounds=9,
        table_size=4,
        options=Options(),
        holds_rounds=False,
        members=dict.fromkeys(players, "playing"),
        rounds=rounds,
    )


def won_in_order(players, scores=(30, 20)):
    return Match(players, tuple(players), 0, Outcome((1, 2), scores))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2, 3, 4), [6, 4, 2, 0]),
        ((3, 1, 2), [0, 6, 3]),
        ((2, 1), [0, 6]),
        ((1, 1, 3, 4), [5, 5, 2, 0]),
        ((1, 2, 2), [6, Fraction(3, 2), Fraction(3, 2)]),
        ((1, 1, 1, 1), [3, 3, 3, 3]),
    ],
)
def test_every_table_gives_three_points_a_head(places, points):
    assert points_for(places) == points
    assert sum(points) == 3 * len(places)


def test_the_opponents_points_break_a_tie_before_vp_do():
    first = Round((won_in_order("AB"), won_in_order("CD", (60, 10))), bye="E")
    second = Round((won_in_order("BE"),))

    table = standings(league_of("ABCDE", first, second))

    assert [(each.player, each.rank, each.points) for each in table] == [
        ("B", 1, 6),
        ("A", 2, 6),
        ("E", 3, 6),
        ("C", 4, 6),
        ("D", 5, 0),
    ]


def test_those_who_are_level_on_everything_share_a_rank():
    table = standings(league_of("ABCD", Round((won_in_order("AB"), won_in_order("CD")))))

    assert [(each.player, each.rank) for each in table] == [("A", 1), ("C", 1), ("B", 3), ("D", 3)]


@pytest.mark.parametrize("players", ["AB", "ABC", "ABCD"])
def test_the_start_is_shared_out(players):
    league, starters = league_of(players), Counter()
    for number in range(2 * len(players)):
        order = order_of_play(league, list(players))
        starters[order[0]] += 1
        seat = number % len(players)
        match = Match("", tuple(order[-seat:] + order[:-seat]), seat)
        league = replace(league, rounds=(*league.rounds, Round((match,))))

        assert max(starters.values()) - min(starters[each] for each in players) <= 1
