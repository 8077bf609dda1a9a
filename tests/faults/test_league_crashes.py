from concurrent.futures import ThreadPoolExecutor

from tests.chaos.club import faults_in, run_club


def test_through_kills_nobody_is_seated_twice_and_each_game_counts_once(postgres):
    with ThreadPoolExecutor(1) as thread:
        league, rows = thread.submit(run_club, people=9, rounds=3).result()

    assert faults_in(league, rows) == []
    for table, kept in rows.items():
        if kept:
            assert table in faults_in(league, rows | {table: kept[1:]}), "a loss must be noticed"
    assert faults_in(league, rows | {"results": [*rows["results"], rows["results"][0]]})
