import random
from collections import Counter
from itertools import combinations

import pytest

from app.leagues.pairing import Costs, Field, pair, table_sizes


def rounds_of(people, table_size, count, seed="a league"):
    """Each round's field and tables, with random results in between."""
    rng = random.Random(f"{seed} {people} {table_size}")
    points, met, rested = dict.fromkeys(range(people), 0), Counter(), set()
    for number in range(count):
        order = sorted(points, key=lambda each: -points[each])
        index = {each: position for position, each in enumerate(order)}
        field = Field(
            [points[each] for each in order],
            table_size,
            {tuple(sorted((index[a], index[b]))): times for (a, b), times in met.items()},
            {index[each] for each in rested},
            seed=f"{seed} {number}",
        )
        yield field, (tables := pair(field))
        for table in ([order[each] for each in table] for table in tables):
            met.update(combinations(sorted(table), 2))
            rested.update(table if len(table) == 1 else ())
            for place, each in enumerate(rng.sample(table, len(table))):
                points[each] += 12 - 12 * place // max(len(table) - 1, 1)


def every_round(people, sizes):
    if not people:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(people[1:], size - 1):
            left = [each for each in people[1:] if each not in others]
            for tables in every_round(left, rest):
                yield [[people[0], *others], *tables]


def rematches(field, tables):
    return sum(field.meetings.get(two, 0) for table in tables for two in combinations(table, 2))


@pytest.mark.slow
@pytest.mark.parametrize("people", range(3, 65))
def test_every_size_is_seated_once_at_even_tables_with_no_needless_rematch(people):
    for table_size in (2, 3, 4):
        for field, tables in rounds_of(people, table_size, 2):
            played = [len(table) for table in tables if len(table) > 1]

            assert sorted(each for table in tables for each in table) == list(range(people))
            assert max(played) - min(played) <= 1
            assert max(played) <= table_size
            assert len(tables) - len(played) == (table_size == 2 and people % 2)
            assert not any(table[0] in field.had_bye for table in tables if len(table) == 1)
            if len(tables) >= table_size:
                assert rematches(field, tables) == 0


@pytest.mark.slow
@pytest.mark.parametrize("table_size", [2, 3, 4])
@pytest.mark.parametrize("people", range(3, 11))
def test_a_small_round_is_the_best_of_all_possible_ones(people, table_size):
    for field, tables in rounds_of(people, table_size, 5):
        possible = list(every_round(list(range(people)), [len(table) for table in tables]))
        allowed = [
            each for each in possible if all(len(t) > 1 or t[0] not in field.had_bye for t in each)
        ]

        assert rematches(field, tables) == min(rematches(field, each) for each in allowed)
        assert Costs(field).of(tables) == min(map(Costs(field).of, possible))


def test_people_of_like_standing_meet_unless_they_already_have():
    points = [24, 24, 12, 12, 0, 0]

    assert pair(Field(points, 2, {})) == [[0, 1], [2, 3], [4, 5]]
    assert [4, 5] in (tables := pair(Field(points, 2, {(0, 1): 1})))
    assert [0, 1] not in tables


def test_a_bye_goes_to_the_last_who_has_had_none():
    assert pair(Field([24, 12, 12, 6, 0], 2, {}))[-1] == [4]
    assert pair(Field([24, 12, 12, 6, 0], 2, {}, had_bye={4}))[-1] == [3]


def test_three_play_together_once_each_has_had_a_bye():
    byes = [tables[-1] for _, tables in rounds_of(3, 2, 4)]

    assert [len(table) for table in byes] == [1, 1, 1, 3]


def test_people_who_are_kept_apart_get_a_rematch_instead():
    met = {(0, 2): 2, (1, 3): 2, (0, 3): 1, (1, 2): 1}

    assert pair(Field([0] * 4, 2, met, kept_apart={(0, 1)})) == [[0, 3], [1, 2]]


@pytest.mark.parametrize(
    ("people", "table_size", "sizes"),
    [(5, 4, [3, 2]), (9, 4, [3, 3, 3]), (11, 4, [4, 4, 3]), (4, 3, [2, 2]), (5, 2, [2, 2, 1])],
)
def test_tables_are_as_few_as_their_size_allows(people, table_size, sizes):
    assert table_sizes(people, table_size, may_rest=True) == sizes
