from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from dataclasses import replace

import pytest

from tests.chaos.club_audit import faults_in
from tests.chaos.run import run_chaos


@pytest.fixture(scope="module")
def report(postgres):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(run_chaos, moves=300, kills=6, tables=2).result()


def test_through_kills_nobody_is_seated_twice_and_each_game_counts_once(report):
    assert report.is_clean, report
    assert report.leagues >= 1
    assert report.games_finished >= 1

    for name, damaged in _damaged(report.evidence):
        assert name in faults_in(damaged), "the audit must notice this"


def _damaged(evidence):
    for table, rows in evidence.rows.items():
        if rows:
            yield table, replace(evidence, rows=evidence.rows | {table: rows[1:]})
    results = evidence.rows["results"]
    yield "results", replace(evidence, rows=evidence.rows | {"results": [*results, results[0]]})
    yield "seats", replace(evidence, rows=evidence.rows | {"seats": results[:1]})
    yield "order", replace(evidence, rows=evidence.rows | {"rated_results": []})
    yield "histories", replace(evidence, histories={})
    yield "adopted", replace(evidence, adopted=evidence.adopted[1:])

    league = deepcopy(evidence.leagues[0])
    first, second, *_ = league["rounds"][0]["tables"]
    first["players"].append(second["players"][0])
    yield "seating", replace(evidence, leagues=[league])
    league["rounds"].append(league["rounds"][-1])
    yield "rounds", replace(evidence, leagues=[league])
