"""One server is killed with something under way in each of its rooms, and started again."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from app.rooms.model.entries import read_entry
from app.store import open_store
from tests.rooms.scripts import abandon, follow, logged, make_a_move, script
from tests.support.players import Player, create_room, seat_players, start_game, to_move
from tests.support.programs import wait_until
from tests.support.server import Server

FOREVER = 10_000


def from_the_store(server, question):
    """Asks the database, so that no server is made to look at a room."""

    async def ask():
        async with open_store(server.database_url) as store:
            return await question(store)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, ask()).result()


def entries_of(player):
    rows = from_the_store(player.server, lambda store: store.journal.rows(player.room))
    return [read_entry(row) for row in rows]


def in_turn_order(players):
    return players if players[0].view["turn"] == 0 else players[::-1]


def set_the_scenes(server, browser):
    rooms = SimpleNamespace(browser=browser)

    rooms.lobby = seat_players(server, 3, options={"bonus": True})
    rooms.lobby[1].do("choose_colour", colour="purple")
    rooms.lobby[2].do("chat", text="À tout de suite.")
    rooms.lobby[0].spectator().post("/claims", seat=2)

    rooms.undoer = to_move(start_game(server))
    rooms.before_move = rooms.undoer.view
    make_a_move(rooms.undoer)

    rooms.voters = start_game(server, 3)
    abandon(rooms.voters[:2])

    # In both, the answer to the move waits for the undo that may come.
    rooms.facing_a_bot, rival = in_turn_order(start_game(server))
    rival.do("hand_over")
    make_a_move(rooms.facing_a_bot)

    mover, rival = in_turn_order(start_game(server))
    rival.do("subscribe", subscription=browser.subscription)
    make_a_move(mover)
    rooms.push_key = server.http.get("/api/push-key").json()["key"]

    seed, steps, _ = script(2, "deal 0")
    rooms.finished = start_game(server, seed=seed, cards="")
    follow(rooms.finished, steps)
    rooms.finished[0].do("rematch")

    rooms.half_played = start_game(server, seed=seed, cards="")
    seq = follow(rooms.half_played, steps[:25])
    last = {"command": steps[25].move, "id": "last", "seq": seq}
    rooms.send_last = lambda: rooms.half_played[steps[25].seat].send(**last)
    rooms.last_stored_at, rooms.steps_left = rooms.send_last(), steps[26:]

    rooms.still = [*rooms.half_played, *rooms.lobby, rooms.undoer, *rooms.voters, *rooms.finished]
    rooms.seen = [(player.get(), player.get("/log")) for player in rooms.still]

    rooms.facing_a_bot.do("undo")
    rooms.moved_at = make_a_move(rooms.facing_a_bot)

    claimed = start_game(server)[0]
    opened = claimed.spectator().post("/claims", seat=1)
    rooms.claimant = Player(server, claimed.room, opened["token"])
    rooms.timed = start_game(server, options={"move_time": 1})[0]
    claimed.do("confirm_claim", claim=opened["claim"])
    return rooms


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def rooms(request, impatient, push_service, tmp_path_factory):
    on_postgres = request.param == "postgres"
    url = request.getfixturevalue("postgres").new_database() if on_postgres else None
    card_set = tmp_path_factory.mktemp("cards") / "box.toml"
    card_set.write_text("[activities.merchant]\nhire = 29")
    settings = impatient | {"undo_pause": FOREVER, "veto_time": 0.5, "card_set": card_set}
    with Server(url, **settings) as server:
        rooms = set_the_scenes(server, push_service.new_browser())
        server.kill()
        rooms.killed_at, rooms.timed_before = time.time(), entries_of(rooms.timed)
        deadline = rooms.timed_before[-1].clock.deadline
        wait_until(lambda: time.time() > deadline, "the move's time to pass")
        rooms.downtime = time.time() - rooms.killed_at
        server.settings |= {"undo_pause": 0, "pack_after": 0, "room_cache_time": 0}
        card_set.write_text("[activities.merchant]\nhire = 28")
        server.start()
        rooms.seen_after = [(player.get(), player.get("/log")) for player in rooms.still]
        yield rooms
        assert "Traceback" not in server.output


def test_seats_options_chat_claims_votes_and_a_rematch_are_as_they_were(rooms):
    assert rooms.seen_after == rooms.seen


def test_a_game_knows_its_last_command_again_and_is_played_to_its_end(rooms):
    assert rooms.send_last() == rooms.last_stored_at

    follow(rooms.half_played, rooms.steps_left)

    assert rooms.half_played[0].view["result"] == script(2, "deal 0").end["result"]


def test_a_room_keeps_the_servers_default_cards_after_those_have_changed(rooms):
    server = rooms.undoer.server
    holders = [
        rooms.undoer.view,
        create_room(server).view,
        server.http.get("/api/cards/default").json(),
    ]

    assert [held["cards"]["activities"]["merchant"]["hire"] for held in holders] == [29, 28, 28]
    assert server.http.get("/api/cards/built-in").json()["differences"] == []
    assert create_room(server, cards="").view["card_differences"] == []


def test_a_move_can_still_be_taken_back(rooms):
    rooms.undoer.do("undo")

    assert rooms.undoer.view == rooms.before_move


def test_a_bot_that_waited_for_an_undo_goes_on_in_a_room_that_nobody_opens(rooms):
    answers = wait_until(lambda: entries_of(rooms.facing_a_bot)[rooms.moved_at :], "the bot's move")

    assert answers[0].kind == "move"
    assert answers[0].at > rooms.killed_at


def test_a_confirmed_claim_is_granted(rooms):
    assert rooms.claimant.wait_for(lambda view: view["you"] is not None)["you"] == 1


def test_a_reminder_that_was_due_is_sent_with_the_key_of_the_first_start(rooms):
    rooms.browser.wait_for(1)

    assert rooms.browser.claims_signed_by(rooms.push_key)


def test_the_downtime_costs_nobody_time(rooms):
    earlier = len(rooms.timed_before)

    def next_move():
        return next((e for e in entries_of(rooms.timed)[earlier:] if e.kind == "move"), None)

    timed_out = wait_until(next_move, "a time-out")

    assert timed_out.at >= rooms.timed_before[-1].clock.deadline + rooms.downtime
    assert logged(rooms.timed, "timed_out")


def test_a_finished_game_is_packed_and_still_takes_chat(rooms):
    host = rooms.finished[0]

    def unpacked(store):
        return store.directory.unpacked(time.time(), limit=99)

    wait_until(lambda: host.room not in from_the_store(host.server, unpacked), "packing")
    log = host.get("/log")["log"]
    host.do("chat", text="Bien joué.")

    assert host.get("/log")["log"] == log
    assert [entry.chat.text for entry in entries_of(host) if entry.chat] == ["Bien joué."]
