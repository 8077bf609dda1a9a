import asyncio
import json
from unittest.mock import patch

import pytest

from app.records.review import jobs, judging
from app.web.limits import rates
from app.workers import WorkerLost
from tests.players.people import Person
from tests.records.files import saved_again_on_windows
from tests.rooms.scripts import abandon, follow, script
from tests.support.commands import troyes
from tests.support.in_process import InProcess
from tests.support.players import Refused, answer, start_game
from tests.support.programs import wait_until

SEED, STEPS, _ = script(2, "deal 0")
MOVES = next(n for n, step in enumerate(STEPS, 1) if "acted" in step.facts)
"""Up to the first action."""


@pytest.fixture(autouse=True)
def _little_effort(monkeypatch):
    monkeypatch.setattr(judging, "EFFORT", judging.Effort(0, 0, 2, 2))


@pytest.fixture(scope="module")
def here():
    with InProcess() as running:
        yield running


def ended(server, moves=MOVES, **body):
    players = start_game(server, seed=SEED, **body)
    follow(players, STEPS[:moves])
    abandon(players)
    return players


def complete(server, review):
    def look():
        response = server.http.get(f"/api/reviews/{review}")
        return response.status_code != 202 and answer(response)

    return wait_until(look, "the review")


@pytest.fixture(scope="module")
def game(here):
    return ended(here)


@pytest.fixture
def review(here, game):
    return complete(here, game[0].get("/review")["review"])


def post(server, review, path, **body):
    return answer(server.http.post(f"/api/reviews/{review['review']}/{path}", json=body))


def test_it_is_closed_until_the_game_ends_and_then_to_whoever_may_not_watch(here):
    players = start_game(here, seed=SEED, options={"spectators": False})
    with pytest.raises(Refused, match="not_finished"):
        players[0].get("/review")

    players[1].do("resign")

    with pytest.raises(Refused, match="no_spectators"):
        players[0].spectator().get("/review")
    empty = complete(here, players[0].get("/review")["review"])
    assert (empty["moves"], empty["accuracy"]) == ([], [100, 100])


def test_it_has_an_entry_for_each_move_of_the_record(game, review):
    record = game[0].get("/record")

    assert game[1].request("GET", "/review").json() == review
    told = [(each["seat"], each["move"]) for each in review["moves"]]
    assert told == [(each["seat"], each["move"]) for each in record["moves"]]
    for each in review["moves"]:
        assert sum(each["chances"]) == pytest.approx(1)
        assert each["loss"] >= 0
        assert (each["best"] == each["move"]) == (each["loss"] == 0)
    assert all(0 < accuracy < 100 for accuracy in review["accuracy"])


def test_a_file_gets_the_same_review_once_and_so_does_the_command(here, game, review, tmp_path):
    file = game[0].request("GET", "/record").content
    first, again = (
        answer(here.http.post("/api/reviews", content=each))["review"]
        for each in (file, saved_again_on_windows(file))
    )
    (path := tmp_path / "game.json").write_bytes(file)

    assert first == again
    assert complete(here, first) == review | {"review": first}
    printed = json.loads(troyes("review", path, "--json").stdout)
    assert printed | {"review": review["review"]} == review
    summary = troyes("review", path).stdout
    assert f"{review['accuracy'][0]:8.0f}" in summary
    assert summary.count("Better: ") == sum(map(len, review["costliest"]))
    with pytest.raises(Refused, match="bad_record"):
        answer(here.http.post("/api/reviews", content=file[:500]))

    here.skip(jobs.FILES_KEPT_FOR + 1)
    here.call(here.app.state.reviews._expire)
    assert here.http.get(f"/api/reviews/{first}").status_code == 404
    assert here.http.get(f"/api/reviews/{review['review']}").status_code == 200


def test_another_move_is_previewed_and_judged(here, review):
    position = MOVES - 1
    advice = post(here, review, "advice", position=position, draft={})
    best = review["moves"][position]["best"]

    passed = post(
        here, review, "attempts", position=position, move=advice["offers"]["pass"]["move"]
    )

    assert passed["verdict"] in ("mistake", "blunder")
    assert post(here, review, "attempts", position=position, move=best)["verdict"] == "best"


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("attempts", {"position": 0, "move": {"type": "pass"}}, "illegal"),
        ("attempts", {"position": MOVES, "move": {"type": "pass"}}, "malformed"),
        ("advice", {"position": -1, "draft": {}}, "malformed"),
        ("advice", {"position": MOVES + 1, "draft": {}}, "malformed"),
        ("games", {"position": 0, "seat": 2, "name": "Anne"}, "no_such_seat"),
        ("games", {"position": 0, "seat": 0, "name": " "}, "bad_name"),
        ("games", {"position": 0, "seat": 0, "name": "Anne", "level": "best"}, "malformed"),
    ],
)
def test_bad_requests_are_refused(here, review, path, body, code):
    with pytest.raises(Refused, match=code):
        post(here, review, path, **body)


def test_a_practice_game_goes_on_from_the_position_and_counts_in_no_history(here, game, review):
    anne, before = Person(here, "Anne"), game[0].view
    seat = 1 - STEPS[MOVES].seat
    body = {"position": MOVES, "seat": seat, "name": "Anne", "level": "random", "key": "k" * 32}
    room, again = (anne.ask("POST", f"/reviews/{review['review']}/games", **body) for _ in "12")
    table = anne.at(room["room"])

    assert again == room
    view = table.wait_for(lambda view: view["turn"] == seat)  # the bot has moved by itself
    assert (view["practice"], view["you"], view["round"]) == (True, seat, 1)
    assert view["seed_hash"] != before["seed_hash"]
    assert view["players"][seat]["characters"] == game[seat].view["players"][seat]["characters"]
    assert table.get("/replay")["opening"]["view"]["dice"] == before["dice"]
    assert [each["room"] for each in anne.get("/me/tables")["tables"]] == [room["room"]]

    table.do("resign")

    assert anne.get("/me/games")["games"] == anne.get("/me/tables")["tables"] == []
    with pytest.raises(Refused, match="practice game has no file"):
        table.get("/record")
    assert complete(here, table.get("/review")["review"])["moves"][0]["seat"] == 1 - seat


def test_it_goes_on_after_a_restart_and_goes_with_its_room(database_url, monkeypatch):
    async def stop_after_one_slice(self, work=jobs.Reviews._work_a_slice):
        return await work(self) and await asyncio.Event().wait()

    with monkeypatch.context() as patched:
        patched.setattr(jobs, "SLICE", 0)
        patched.setattr(jobs.Reviews, "_work_a_slice", stop_after_one_slice)
        with InProcess(database_url) as first:
            player = ended(first, moves=3)[0]
            begun = player.request("GET", "/review")
            assert (begun.status_code, begun.json()["total"]) == (202, 3)
            wait_until(lambda: player.get("/review")["done"] == 1, "one move")

    with InProcess(database_url) as second:
        review = begun.json()["review"]
        assert len(complete(second, review)["moves"]) == 3

        second.call(second.registry.services.store.directory.delete, player.room)

        assert second.http.get(f"/api/reviews/{review}").status_code == 404


def test_only_new_reviews_count_against_the_rate(monkeypatch):
    monkeypatch.setattr(rates, "NEW_REVIEWS", rates.NEW_REVIEWS._replace(burst=1))
    with InProcess(rate_limits=True) as limited:
        one, other = (ended(limited, moves=0)[0] for _ in "12")

        assert one.get("/review")["review"] == one.get("/review")["review"]
        with pytest.raises(Refused, match="rate_limited"):
            other.get("/review")


def test_a_seat_that_resigned_has_no_chance_from_then_on(here):
    seed, steps, _ = script(3, "deal 0")
    players = start_game(here, 3, seed=seed)
    follow(players, steps[:1])
    players[steps[0].seat].do("resign")
    follow(players, steps[1:2])
    players[steps[1].seat].do("resign")

    moves = complete(here, players[0].get("/review")["review"])["moves"]

    assert [each["chances"][steps[0].seat] > 0 for each in moves] == [True, False]


def test_a_review_whose_worker_keeps_dying_says_so_and_is_finished_later(here):
    def after_a_pause():
        here.clock.skip(60)
        here.call(here.app.state.reviews._work_a_slice)
        return player.request("GET", "/review")

    player = ended(here, moves=1)[0]
    with patch.object(here.registry.services.workers, "run", side_effect=WorkerLost):
        wait_until(lambda: after_a_pause().status_code == 503, "the failure")

    wait_until(lambda: after_a_pause().status_code == 200, "the review")
