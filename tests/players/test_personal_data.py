import json

import pytest
from sqlalchemy import select

from app.players import background
from app.store import Unavailable
from app.store.rows import unpack
from app.store.tables import deletions, metadata
from tests.players.people import Person, abandoned_game, seat, sign_in, start
from tests.rooms.scripts import abandon
from tests.support.commands import troyes
from tests.support.in_process import InProcess
from tests.support.players import Player, Refused, start_game
from tests.support.programs import PATIENCE, wait_until
from tests.support.prompts import finish


@pytest.fixture(autouse=True)
def deleting_waits_for_the_erasure(monkeypatch):
    monkeypatch.setattr(background, "_WAIT_FOR_ERASURE", PATIENCE)


def tables_holding(server, *words):
    async def search():
        found = set()
        for table in metadata.sorted_tables:
            for row in await server.registry.services.store.database.read(select(table)):
                packed = row._asdict().get("packed")
                text = str([*row, *(unpack(packed) if packed else ())])
                if any(word in text for word in words):
                    found.add(table.name)
        return found

    return server.call(search)


def finish_deletions(server):
    def are_done():
        server.skip(61)
        server.call(server.app.state.player_jobs.erase_deleted)
        return not server.call(server.registry.services.store.database.read, select(deletions))

    # The server's own job may take a deletion first.
    wait_until(are_done, "the deletions to end")


def test_the_download_has_games_chat_and_rows_but_no_secret_and_nobody_elses(server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    room = abandoned_game(zoe, yves)
    zoe.at(room).do("chat", text="Well played")
    yves.at(room).do("chat", text="Thanks")
    zoe.ask("POST", "/me/recovery")

    data = zoe.get("/me/data")

    assert [game["room"] for game in data["games"]] == [room]
    assert [line["text"] for line in data["chat"][room]] == ["Well played"]
    assert [len(data["stored"][table]) for table in ("players", "devices", "codes")] == [1, 1, 1]
    assert [word for word in ("hash", yves.id, "Thanks") if word in json.dumps(data)] == []


def test_a_deleted_player_is_nowhere_and_their_games_stay_for_the_others(server):
    gone, yves = Person(server, "Quitterie"), Person(server, "Yves")
    over = start(gone, yves)
    over[0].do("chat", text="I live in Provins")
    over[1].do("chat", text="Good luck")
    scores, room = finish(over)["result"]["scores"], over[0].room
    private_link = Player(server, room, over[0].post("/seats", name="Quitterie")["token"])
    server.call(server.registry.services.store.journal.pack, room, server.clock.now())
    over[0].do("chat", text="Provins again")
    running, lobby, left = start(gone, yves), seat(gone, yves), seat(yves, gone)
    left[1].do("chat", text="Back to Provins")
    left[1].do("leave")
    alone = start(gone, options={"solo": True})[0]
    adopted = start_game(server, name="Quitterie")
    adopted[0].do("chat", text="From Provins, before players")
    abandon(adopted)
    gone.ask("POST", "/me/seats", seats=[{"room": adopted[0].room, "token": adopted[0].token}])
    gone.ask("POST", "/invitations", player=yves.id, room=seat(gone)[0].room)
    gone.short_code()

    with over[0].connect() as socket:
        gone.ask("DELETE", "/me")
        assert socket.next("error")["reason"] == "signed_out"

    assert tables_holding(server, "Quitterie", "Provins") == set()
    for viewer in (over[1], running[1], lobby[1], left[0], adopted[1]):
        shown = json.dumps([viewer.get(), viewer.get("/log")])
        assert ("Quitterie" in shown, "Provins" in shown) == (False, False)
    assert [line["text"] for line in over[1].get("/log")["chat"]] == ["Good luck"]
    record = over[1].request("GET", "/record").content
    replay = server.http.post("/api/records/check", content=record).json()
    assert [player["name"] for player in replay["players"]] == ["Incognito", "Yves"]
    kept = next(game for game in yves.get("/me/games")["games"] if game["room"] == room)
    assert (kept["scores"], kept["players"][0]["name"]) == (scores, "Incognito")
    assert yves.get("/me/record")["rivals"] == []
    assert len(lobby[1].view["players"]) == 1
    assert running[1].view["players"][0]["stand_in"] == "resigned"
    for dead in (private_link, adopted[0], alone.spectator()):
        with pytest.raises(Refused, match=r"holds no seat|no such room"):
            dead.get()
    finish_deletions(server)
    assert tables_holding(server, gone.id) == set()


def test_the_download_and_the_deletion_cover_the_players_that_someone_was_before(database_url):
    with InProcess(database_url) as server:
        first, second, last = (Person(server, f"Aliénor {number}") for number in "123")
        yves = Person(server, "Yves")
        passed, left = abandoned_game(first, yves), seat(yves, first)[1]
        rated = start(first, yves, options={"rated": True, "move_time": 3600})[0]
        for each in (first.at(passed), left, rated):
            each.do("chat", text="From Sens")
        left.do("leave"), rated.do("resign")
        first.take_games_to(second).sign_out()
        second.at(passed).do("chat", text="Sens again")
        second.take_games_to(last)

        data = last.get("/me/data")
        last.ask("DELETE", "/me")

        assert [game["room"] for game in data["games"]] == [rated.room, passed]
        assert data["chat"].keys() == {passed, left.room, rated.room}
        assert [line["text"] for line in data["chat"][passed]] == ["From Sens", "Sens again"]
        assert tables_holding(server, "Aliénor", "Sens") == set()
        finish_deletions(server)
        assert tables_holding(server, first.id, second.id, last.id) == set()


def test_an_heir_neither_reads_nor_deletes_a_player_who_plays_on_elsewhere(server):
    lender, borrower = Person(server, "Isaut"), Person(server, "Perceval")
    at_home = sign_in(server, lender.short_code())
    at_home.name = lender.name
    lender.take_games_to(borrower)
    later = seat(at_home)[0]
    later.do("chat", text="Between us")

    assert borrower.get("/me/data")["chat"] == {}
    borrower.ask("DELETE", "/me")

    assert list(at_home.get("/me/data")["chat"]) == [later.room]


def test_games_can_be_taken_there_and_back(server):
    one, other = Person(server, "Mahaut"), Person(server, "Mahaut")
    spare = sign_in(server, one.short_code())
    one.take_games_to(other).sign_out()
    other.take_games_to(spare)

    spare.ask("DELETE", "/me")

    assert tables_holding(server, "Mahaut") == set()


def test_another_server_forgets_the_name_and_the_chat_that_it_had_in_memory(pair):
    gone, yves = Person(pair.one, "Quitterie"), Person(pair.one, "Yves")
    room = abandoned_game(gone, yves)
    gone.at(room).do("chat", text="Bye")
    far = yves.at(room).on(pair.other)
    assert len(far.get("/log")["chat"]) == 1

    gone.ask("DELETE", "/me")

    assert (far.get("/log")["chat"], far.view["players"][0]["name"]) == ([], "Incognito")


def test_a_deletion_that_was_cut_short_is_completed(server, monkeypatch):
    gone = Person(server, "Radegonde")
    abandoned_game(gone, Person(server, "Yves"))

    async def fail(*_):
        raise Unavailable("it did not answer in time")

    with monkeypatch.context() as broken:
        broken.setattr(server.registry.services.store.personal_data, "rewrite_journal", fail)
        gone.ask("DELETE", "/me")
    assert tables_holding(server, "Radegonde") == {"journal"}

    finish_deletions(server)

    assert tables_holding(server, "Radegonde", gone.id) == set()


def test_one_who_took_a_seat_by_a_claim_and_lost_it_does_not_erase_its_owner(server):
    yves, thief, witness = (Person(server, name) for name in ("Yves", "Thief", "Witness"))
    own, other = start(yves, witness)
    own.do("chat", text="Mine")
    claim = thief.ask("POST", f"/rooms/{own.room}/claims", seat=0)["claim"]
    own.do("confirm_claim", claim=claim)
    thief.at(own.room).do("chat", text="Stolen")
    own.post("/claims", seat=0)

    thief.ask("DELETE", "/me")

    assert (own.view["you"], other.view["players"][0]["name"]) == (0, "Yves")
    assert [line["text"] for line in other.get("/log")["chat"]] == ["Mine"]


def test_only_those_who_never_sat_down_and_stay_away_expire(database_url):
    with InProcess(database_url, lobby_expiry_days=99) as server:
        idle, visitor, *sitters = (Person(server, name) for name in "ABCDE")
        abandoned_game(*sitters[:2])
        seat(sitters[2])
        server.skip(29 * 24 * 3600)
        visitor.get("/me")
        server.skip(2 * 24 * 3600)

        server.call(server.app.state.player_jobs.expire)

        assert tables_holding(server, idle.id) == set()
        assert [person.get("/me")["name"] for person in (visitor, *sitters)] == [*"BCDE"]


def test_the_host_lists_renames_and_deletes_players(server):
    def players(*flags):
        return troyes("players", "--database-url", server.database_url, *flags)

    rude = Person(server, "Malapris")
    abandoned_game(rude, Person(server, "Yves"))

    (line,) = (line for line in players().stdout.splitlines() if rude.id in line)
    assert line.split()[2:] == ["1", "0", "1", "Malapris"]
    assert "blank" in players("--rename", rude.id, " ").stderr
    assert "no player 'typo'" in players("--delete", rude.id, "--delete", "typo").stderr
    players("--rename", rude.id, "Poli")
    assert rude.get("/me")["name"] == "Poli"

    players("--delete", rude.id)
    finish_deletions(server)

    assert rude.id not in [each["player"] for each in json.loads(players("--json").stdout)]
    assert tables_holding(server, "Malapris", rude.id) == set()
