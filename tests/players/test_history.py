import pytest
from sqlalchemy import event

from app.store.tables import results
from tests.players.people import Person, abandoned_game, finished_game, seat, start
from tests.support.in_process import InProcess
from tests.support.players import Refused


def store_games(server, games):
    """Each is a list of seats: a player or a level, and a place. They all end at one instant."""
    rows = [
        {
            "room": server.registry.services.tokens.room_id(str(games), number),
            "seat": index,
            "player": who.id if isinstance(who, Person) else None,
            "bot": None if isinstance(who, Person) else who,
            "name": "Someone",
            "colour": "blue",
            "score": 40 - (place or 9),
            "place": place,
            "won": place == 1,
            "ended_at": 1_700_000_000.123,
        }
        for number, game in enumerate(games)
        for index, (who, place) in enumerate(game)
    ]

    async def insert():
        async with server.registry.services.store.database.transaction() as connection:
            await connection.execute(results.insert(), rows)

    server.call(insert)


def test_finished_games_come_newest_first_with_their_scores_and_winners(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    room, result = finished_game(zoe, yves)
    later = abandoned_game(yves, zoe)
    start(zoe, yves)

    last, first = zoe.get("/me/games")["games"]

    assert (last["room"], last["you"], last["winners"], last["place"]) == (later, 1, [], None)
    assert (first["room"], first["you"]) == (room, 0)
    assert (first["scores"], first["winners"]) == (result["scores"], result["winners"])
    assert [seat["name"] for seat in first["players"]] == ["Zoé", "Yves"]
    assert Person(server, "Zoé").get("/me/games") == {"games": [], "next": None}


def test_pages_miss_nothing_though_games_ended_at_one_instant(server):
    zoe = Person(server, "Zoé")
    store_games(server, [[(zoe, 1), ("easy", 2)]] * 45)

    pages = [zoe.get("/me/games")]
    while pages[-1]["next"]:
        pages.append(zoe.get(f"/me/games?before={pages[-1]['next']}"))

    assert [len(page["games"]) for page in pages] == [20, 20, 5]
    assert len({game["room"] for page in pages for game in page["games"]}) == 45
    for query in ("before=1-%00", "limit=0", "limit=101", "limit=x"):
        with pytest.raises(Refused, match="malformed"):
            zoe.get(f"/me/games?{query}")


def test_a_history_is_read_through_indexes_alone():
    with InProcess() as server:
        zoe, asked = Person(server, "Zoé"), []
        database = server.registry.services.store.database

        @event.listens_for(database.engine.sync_engine, "before_cursor_execute")
        def note(_connection, _cursor, statement, values, *_):
            if statement.startswith("SELECT") and "FROM results" in statement:
                asked.append((statement, values))

        async def plans():
            async with database.transaction() as connection:
                explain = connection.exec_driver_sql
                return [[*await explain(f"EXPLAIN QUERY PLAN {s}", v)] for s, v in asked]

        zoe.get(f"/me/games?before=1.5-{zoe.id}")
        zoe.get("/me/record")
        steps = [row[-1] for plan in server.call(plans) for row in plan]

    assert any("results_by_player (player=? AND (ended_at,room)<(?,?))" in step for step in steps)
    assert [step for step in steps if step.startswith("SCAN") and "anon" not in step] == []


def test_a_record_counts_each_game_once_against_each_rival_and_each_level(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    store_games(
        server,
        [
            [(zoe, 2), (yves, 3), ("hard", 1), ("hard", 4)],
            [(zoe, 1), (yves, 1), ("easy", 3)],
            [(yves, 1), (zoe, 2), (None, 3)],
            [(zoe, 1), (yves, 2)],
            [(zoe, None), (yves, None)],
        ],
    )
    yves.ask("PATCH", "/me", name="  Yves   le Grand ")

    record = zoe.get("/me/record")

    assert (record["played"], record["won"], record["king"]) == (4, 2, None)
    assert [tuple(rival.values()) for rival in record["rivals"]] == [
        (yves.id, "Yves le Grand", 2, 1, 1),
        (None, "Someone", 1, 0, 0),
    ]
    assert {tuple(each.values()) for each in record["levels"]} == {
        ("easy", 1, 0, 0),
        ("hard", 0, 0, 1),
    }
    assert sorted(each["score"] for each in record["scores"]) == [38, 38, 39, 39]


def test_the_best_game_against_the_king_is_the_one_with_the_widest_lead(server):
    zoe = Person(server, "Zoé")
    games = dict(finished_game(zoe, seed=seed, options={"solo": True}) for seed in "ab")

    best = max(games, key=lambda room: games[room]["margin"])

    assert len({result["margin"] for result in games.values()}) == 2
    assert zoe.get("/me/record")["king"] == {
        "room": best,
        "score": games[best]["scores"][0],
        "margin": games[best]["margin"],
    }


def test_others_learn_only_a_name_and_a_rating(server):
    zoe = Person(server, "Zoé")

    assert server.http.get(f"/api/players/{zoe.id}").json() == {
        "name": "Zoé",
        "rating": None,
        "rated_games": 0,
    }
    assert server.http.get("/api/players/%00").status_code == 404
    seat_token = zoe.ask("POST", "/rooms", name="Zoé")["token"]
    for token in (zoe.id, seat_token):
        for path in ("tables", "games", "record", "devices", "data"):
            headers = {"Authorization": f"Bearer {token}"}
            assert server.http.get(f"/api/me/{path}", headers=headers).status_code == 401


def test_a_past_rival_is_invited_until_they_sit_down_or_decline(server, monkeypatch):
    zoe, yves, stranger = (Person(server, name) for name in ("Zoé", "Yves", "Xavier"))
    abandoned_game(zoe, yves)
    told = []
    monkeypatch.setattr(server.registry.notifications, "send", lambda *sent: told.append(sent[:2]))
    first, second = seat(zoe)[0].room, seat(zoe)[0].room

    zoe.ask("POST", "/invitations", player=yves.id, room=first)
    assert yves.get("/me/tables")["invitations"] == [
        {"room": first, "player": zoe.id, "name": "Zoé"}
    ]
    yves.ask("DELETE", f"/me/tables/{first}")
    zoe.ask("POST", "/invitations", player=yves.id, room=first)
    assert yves.get("/me/tables")["invitations"] == []

    zoe.ask("POST", "/invitations", player=yves.id, room=second)
    assert len(yves.get("/me/tables")["invitations"]) == 1
    yves.at(second).post("/seats", name="Yves")
    assert yves.get("/me/tables")["invitations"] == []

    assert [(to, sent.type, sent.room) for to, sent in told] == [(yves.id, "invitation", first)]
    with pytest.raises(Refused, match="no game with this player"):
        stranger.ask("POST", "/invitations", player=yves.id, room=seat(stranger)[0].room)
    with pytest.raises(Refused, match="at which you sit"):
        yves.ask("POST", "/invitations", player=zoe.id, room=first)


def test_removing_a_table_leaves_its_lobby(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    host, _ = seat(zoe, yves)

    for _ in range(2):
        yves.ask("DELETE", f"/me/tables/{host.room}")

    assert yves.get("/me/tables")["tables"] == []
    assert [player["name"] for player in host.view["players"]] == ["Zoé"]


def test_one_who_only_meant_to_decline_or_to_leave_never_resigns(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    host, _ = seat(zoe, yves)
    path = f"/me/tables/{host.room}?intent="

    yves.ask("DELETE", path + "decline")
    host.do("start")
    yves.ask("DELETE", path + "decline")
    for intent, refusal in (("leave", "already_started"), ("laeve", "malformed")):
        with pytest.raises(Refused, match=refusal):
            yves.ask("DELETE", path + intent)

    assert host.view["status"] == "playing"


def test_removing_a_running_game_resigns_it_and_the_others_play_on(server):
    zoe, *others = (Person(server, name) for name in ("Zoé", "Yves", "Xavier"))
    room = start(zoe, *others)[0].room

    for _ in range(2):
        zoe.ask("DELETE", f"/me/tables/{room}")

    assert zoe.get("/me/tables")["tables"] == []
    (table,) = others[0].get("/me/tables")["tables"]
    assert [seat["resigned"] for seat in table["players"]] == [True, False, False]


def test_a_resignation_counts_as_a_result_but_not_as_a_score(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    start(zoe, yves)[0].do("resign")

    (game,), won, lost = yves.get("/me/games")["games"], *(p.get("/me/record") for p in (yves, zoe))

    assert ([seat["resigned"] for seat in game["players"]], game["winners"]) == ([True, False], [1])
    assert (won["won"], lost["rivals"][0]["behind"]) == (1, 1)
    assert won["scores"] == lost["scores"] == []
