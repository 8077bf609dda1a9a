import random
import statistics
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update
from typer.testing import CliRunner

from app.cli import main
from app.players import ratings
from app.store import Unavailable, tables
from app.store.ratings import Ratings
from tests.players.people import Person, seat, start
from tests.rooms.scripts import abandon
from tests.support.in_process import InProcess
from tests.support.players import Refused, answer, to_move
from tests.support.stores import with_store

RATED = {"rated": True, "move_time": 3600}


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def server(request):
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else None
    with InProcess(url) as running:
        yield running


def game_of(people, options=RATED):
    return start(*people, options=options)


def beat(winner, loser):
    (seats := game_of([winner, loser]))[1].do("resign")
    return seats


def rating_of(person):
    return person.get(f"/players/{person.id}")


def rows_of(server, table):
    query = select(table).order_by(*table.primary_key)
    return with_store(server.database_url, lambda store: store.database.read(query))


def test_a_win_raises_a_rating_once_and_a_loss_lowers_it(server):
    winner, loser = Person(server, "A"), Person(server, "B")
    assert (rating_of(winner)["rating"], rating_of(winner)["rated_games"]) == (None, 0)

    seats = beat(winner, loser)
    seats[0].do("chat", text="Well played")
    seats[0].do("rematch")

    assert rating_of(winner)["rating"] > 1500 > rating_of(loser)["rating"]
    assert rating_of(winner)["rated_games"] == rating_of(loser)["rated_games"] == 1
    up, down = seats[0].get("/ratings")["changes"]
    assert up["change"] == -down["change"] == pytest.approx(rating_of(winner)["rating"] - 1500)
    assert winner.get("/me/rating")["curve"] == [up]
    assert up["provisional"]


def test_an_unrated_or_abandoned_game_counts_for_nobody(server):
    people = [Person(server, name) for name in "AB"]

    game_of(people, {})[1].do("resign")
    abandon(game_of(people))

    assert [rating_of(person)["rating"] for person in people] == [None, None]


def test_whoever_a_bot_played_for_is_last_whatever_the_score(server):
    people = [Person(server, name) for name in "AB"]
    seats = game_of(people)
    seats[0].do("hand_over")
    while (view := seats[1].wait_for(lambda view: view["turn"] != 0))["status"] == "playing":
        legal = seats[1].legal()
        seats[1].send(next((move for move in legal if move["type"] == "pass"), legal[0]))

    assert view["result"]["winners"] == [0]
    assert rating_of(people[0])["rating"] < 1500 < rating_of(people[1])["rating"]


@pytest.mark.parametrize(
    ("options", "body", "obstacle"),
    [
        ({"rated": True}, {}, "no_time_limit"),
        (RATED | {"hints": True}, {}, "hints"),
        (RATED, {"seed": "mine"}, "seed"),
        (RATED, {"cards": "[activities.merchant]\nhire = 1"}, "cards"),
        (RATED, {}, "bot"),
        (RATED, {}, "guest"),
    ],
)
def test_the_lobby_says_why_a_table_cannot_be_rated(server, options, body, obstacle):
    host, _ = seat(Person(server, "A"), Person(server, "B"), options=options, **body)
    if obstacle == "bot":
        host.do("add_bot", level="easy")
    if obstacle == "guest":
        host.spectator().invite("C")

    assert host.view["rating_obstacles"] == [obstacle]
    with pytest.raises(Refused, match="cannot be rated"):
        host.do("start")
    host.do("set_options", options={"rated": False})
    host.do("start")


def test_a_rated_game_gives_no_hint_and_takes_no_claim(server):
    seats = game_of([Person(server, name) for name in "AB"])

    with pytest.raises(Refused, match="no_hints"):
        to_move(seats).get("/hint")
    with pytest.raises(Refused, match="nobody_to_confirm"):
        seats[0].spectator().post("/claims", seat=1)


def test_the_leaderboard_has_the_settled_who_played_lately(database_url):
    with InProcess(database_url) as server:
        strong, weak, new = (Person(server, name) for name in ("Strong", "Weak", "New"))
        for _ in range(ratings.SETTLES_AFTER):
            assert strong.get("/leaderboard")["leaders"] == []
            beat(strong, weak)
        beat(new, strong)

        assert [each["name"] for each in new.get("/leaderboard")["leaders"]] == ["Strong", "Weak"]
        server.skip(ratings.ACTIVE_FOR + 1)
        assert answer(server.http.get("/api/leaderboard"))["leaders"] == []


def test_a_rebuild_comes_out_the_same_even_after_a_deletion(server, monkeypatch):
    rng, people = random.Random(1), [Person(server, name) for name in "ABCD"]
    for _ in range(6):
        for each in game_of(rng.sample(people, rng.randint(2, 4)))[1:]:
            each.do("resign")
    rating_of(people[0])
    people[0].ask("DELETE", "/me")
    before = rows_of(server, tables.ratings), rows_of(server, tables.rated_results)

    async def spoil(store):
        async with store.database.transaction() as connection:
            await connection.execute(update(tables.ratings).values(mu=0))

    with_store(server.database_url, spoil)
    monkeypatch.setenv("TROYES_DATABASE_URL", server.database_url)
    with ThreadPoolExecutor(1) as thread:
        ran = thread.submit(CliRunner().invoke, main, ["rebuild-ratings"]).result()

    assert ran.exit_code == 0, ran.output
    assert (rows_of(server, tables.ratings), rows_of(server, tables.rated_results)) == before
    assert people[0].id not in str(before)


def test_a_game_counts_once_when_one_server_fails_and_two_race(postgres, monkeypatch):
    url, count = postgres.new_database(), Ratings._count

    async def fail_before_the_commit(*arguments):
        await count(*arguments)
        raise Unavailable("the server died")

    with InProcess(url) as one, InProcess(url, beside=one) as other:
        people = [Person(one, name) for name in "AB"]
        with monkeypatch.context() as patched:
            patched.setattr(Ratings, "_count", fail_before_the_commit)
            for _ in range(3):
                beat(*people)
            with pytest.raises(Refused, match="unavailable"):
                rating_of(people[0])
        with ThreadPoolExecutor(6) as threads:
            seen = threads.map(lambda at: people[0].on(at).get("/me/rating"), [one, other] * 3)
            curves = [[game["rating"] for game in each["curve"]] for each in seen]

        assert rating_of(people[0])["rated_games"] == 3
        assert curves == [sorted(set(curves[0]))] * 6


@pytest.mark.parametrize("seed", range(10))
def test_thirty_games_each_order_players_by_their_true_strength(seed):
    """A score is a strength (spread 5 VP between players) plus luck (9 VP between two)."""
    rng = random.Random(seed)
    strengths = [rng.gauss(0, 5) for _ in range(60)]
    skills = [ratings.MODEL.newcomer] * 60
    for _ in range(30):
        size, order = rng.choice((2, 3, 4)), rng.sample(range(60), 60)
        for table in (order[first : first + size] for first in range(0, 60, size)):
            scores = [round(rng.gauss(strengths[each], 9 / 2**0.5)) for each in table]
            places = [1 + sum(other > score for other in scores) for score in scores]
            for each, new in zip(
                table, ratings.rate([skills[e] for e in table], places), strict=True
            ):
                skills[each] = new

    def ranks(values):
        return [sorted(values).index(value) for value in values]

    correlation = statistics.correlation(ranks(strengths), ranks([skill.mu for skill in skills]))
    assert correlation >= 0.85
