import os
import random
import signal
import sys

import pytest
from msgspec.structs import replace

from app import rules
from app.rooms.commands.lobby import with_newcomer
from app.rooms.model.card_sets import loaded
from app.rooms.model.due_jobs import DueJob, due_jobs, pause_after
from app.rooms.model.state import State, UndoableMove
from app.rooms.model.table import Options, Table
from app.settings import Settings
from tests.rooms.scripts import make_a_move
from tests.support.players import Refused, create_room, start_game, to_move
from tests.support.server import Server, workers_of


def against_bots(server, bots=1, **body):
    host = create_room(server, seed="bots", **body)
    for _ in range(bots):
        host.do("add_bot", level="random")
    host.do("start")
    return host


def test_bots_play_a_whole_game_with_each_move_made_once_by_one_of_two_servers(pair):
    host, rng = against_bots(pair.one, bots=2), random.Random(0)
    with host.connect() as one, host.on(pair.other).connect() as other:
        while one.read_until(lambda s: s.view["turn"] in (0, None)).view["turn"] == 0:
            one.reach(rng.choice([one, other]).reach(one.seq).send(rng.choice(host.legal())))
        other.reach(one.seq)

    assert one.view == other.view == host.view
    assert one.view["status"] == "finished"
    moves = [line["seq"] for line in one.log if line["seat"] is not None]
    assert moves == list(range(moves[0], one.seq + 1))
    assert {line["seat"] for line in one.log} == {None, 0, 1, 2}


def test_only_the_host_adds_bots_of_a_known_level_to_free_seats(server):
    host = create_room(server)
    guest = host.invite("Turlupin")
    with pytest.raises(Refused, match="not_host"):
        guest.do("add_bot", level="random")
    with pytest.raises(Refused, match="malformed"):
        host.do("add_bot", level="unbeatable")

    host.do("add_bot", level="random")
    host.do("add_bot", level="random")

    seats = host.view["players"]
    assert [seat["bot"] for seat in seats] == [None, None, "random", "random"]
    assert len({seat["name"] for seat in seats}) == 4
    with pytest.raises(Refused, match="room_full"):
        host.do("add_bot", level="random")


def test_a_bot_pauses_and_for_longer_after_a_move_that_can_be_taken_back():
    table = with_newcomer(Table("http://x", "seed", False, Options()), "Aliénor")
    table = with_newcomer(table, "Gautier", bot="random")
    game = replace(rules.new_game(2, "seed")[0], turn=1)
    state = State(table, loaded(rules.BUILT_IN), game, game_changed_at=100)
    settings = Settings(bot_pause=1, undo_pause=3)

    assert due_jobs(state, pause_after(state, settings)) == [DueJob(101, "bot_move")]
    undoable = replace(state, undoable=(UndoableMove(5, 0, 4, None),))
    assert due_jobs(undoable, pause_after(undoable, settings)) == [DueJob(103, "bot_move")]


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the worker through Linux's /proc.")
def test_a_game_goes_on_by_itself_after_its_bots_worker_is_killed():
    with Server() as server:
        host = against_bots(server)
        for _ in range(2):  # by then the bot has moved, whoever began
            host.wait_for(lambda view: view["turn"] == 0)
            make_a_move(host)
        host.wait_for(lambda view: view["turn"] == 0)
        workers = workers_of(server)
        assert workers

        for pid in workers:
            os.kill(pid, signal.SIGKILL)

        for _ in range(2):
            make_a_move(host)
            host.wait_for(lambda view: view["turn"] == 0)


def test_someone_alone_with_bots_gets_a_hint_that_they_can_play(pair):
    host = against_bots(pair.one)
    assert host.wait_for(lambda view: view["turn"] == 0)["hints"]

    hint = host.get("/hint")

    assert hint == host.get("/hint")
    host.send(hint["command"], seq=hint["seq"])


def test_among_people_hints_are_off_unless_the_table_allows_them(pair):
    with pytest.raises(Refused, match="no_hints"):
        to_move(start_game(pair.one)).get("/hint")

    mover = to_move(start_game(pair.one, options={"hints": True}))
    assert mover.get("/hint")["command"] in mover.legal()
    with pytest.raises(Refused, match="unauthorized"):
        mover.spectator().get("/hint")
    make_a_move(mover)
    with pytest.raises(Refused, match="not_your_turn"):
        mover.get("/hint")
