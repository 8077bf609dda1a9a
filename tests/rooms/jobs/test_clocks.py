from tests.rooms.scripts import abandon, logged, make_a_move
from tests.support.players import start_game, to_move
from tests.support.programs import wait_until


def test_each_move_gets_the_whole_time_and_undoing_buys_none(server):
    began = server.clock.now()
    players = start_game(server, options={"move_time": 3600})
    mover = to_move(players)
    assert began + 3599 < mover.view["deadline"] < server.clock.now() + 3601
    server.skip(1000)

    make_a_move(mover)
    assert mover.view["deadline"] >= began + 4599
    mover.do("undo")

    assert mover.view["deadline"] <= server.clock.now() + 2601


def test_when_time_runs_out_a_bot_makes_that_move_and_the_seat_stays_theirs(pair):
    players = start_game(pair.one, options={"move_time": 3600})
    with players[0].on(pair.other).connect():
        pair.one.skip(3610)
        wait_until(lambda: logged(players[0], "timed_out"), "a time-out")
    view = players[0].view
    abandon(players)

    [began], late = logged(players[0], "game_began"), players[0].get("/log")["log"][1]
    assert late["facts"][0] == {"type": "timed_out", "seat": began["start_player"]}
    assert "entered" in {fact["type"] for fact in late["facts"]}
    assert view["undo"] is None
    assert [seat["stand_in"] for seat in view["players"]] == [None, None]
    assert players[0].view["deadline"] is None


def test_without_the_option_there_is_no_deadline(server):
    assert start_game(server)[0].view["deadline"] is None
