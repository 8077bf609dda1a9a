import pytest
from sqlalchemy import select

from app import rules
from app.records.errors import RecordError
from app.records.reading import read_record
from app.rooms import Caller, Request, ResignSeat, place_of, result_of
from app.store.tables import results
from tests.rooms.scripts import follow, make_a_move, script
from tests.rooms.visits import in_turn_order
from tests.support.players import Refused, start_game


def stored(player, *columns):
    query = select(*(results.c[name] for name in columns)).where(results.c.room == player.room)
    read = player.server.registry.services.store.journal._database.read
    return [tuple(row) for row in player.server.call(read, query.order_by(results.c.seat))]


def exported(player):
    return player.request("GET", "/record").content


def test_of_two_players_the_other_wins_at_once(server):
    quitter, rival = start_game(server)

    quitter.do("resign")
    quitter.do("resign")

    view = rival.view
    assert (view["status"], view["abandoned"], view["resigned"]) == ("finished", False, [0])
    assert view["result"]["winners"] == [1]
    assert stored(rival, "place", "won", "resigned") == [(2, False, True), (1, True, False)]
    replay = read_record(exported(rival))
    assert (replay.resigned, replay.result["winners"]) == ((0,), [1])
    with pytest.raises(Refused, match="not_playing"):
        rival.do("resign")


@pytest.mark.parametrize("resigned", [b"[]", b"[1]", b"[0,0]", b"[0,1]", b"[7]"])
def test_a_record_whose_resignations_were_changed_is_refused(server, resigned):
    quitter, _ = start_game(server)
    quitter.do("resign")

    with pytest.raises(RecordError) as refusal:
        read_record(exported(quitter).replace(b'"resigned": [0]', b'"resigned": ' + resigned))

    assert refusal.value.reason in {"unfinished", "wrong_result", "bad_field"}


def test_of_three_a_bot_plays_on_and_whoever_resigned_comes_last_with_the_most_vp(server):
    scripts = (script(3, f"deal {number}") for number in range(9))
    seed, steps, end = next(
        s for s in scripts if s.steps[-1].seat not in s.end["result"]["winners"]
    )
    [best] = end["result"]["winners"]
    players = start_game(server, 3, seed=seed, cards="")
    last_own = max(index for index, step in enumerate(steps) if step.seat == best)
    follow(players, steps[: last_own + 1])

    players[best].do("resign")
    for command in ("take_back", "hand_over", "vote_abandon"):
        with pytest.raises(Refused, match="not_playing"):
            players[best].do(command)
    follow(players, steps[last_own + 1 :])

    result = players[0].view["result"]
    assert result["scores"] == end["result"]["scores"]
    assert result["winners"] != []
    assert best not in result["winners"]
    assert stored(players[0], "place", "won")[best] == (3, False)
    assert read_record(exported(players[0])).result == result


def test_a_seat_can_be_resigned_for_its_holder_and_a_result_counts_the_bots_moves(server):
    late, rival = in_turn_order(server, move_time=60)
    server.skip(61)
    for command in ("move", "undo", "move"):
        make_a_move(rival) if command == "move" else rival.do("undo")

    room = server.registry.rooms[late.room]
    server.call(room.submit, Request(ResignSeat(late.seat), Caller()))

    rows = stored(late, "moves", "moves_by_bot", "resigned")
    assert (rows[late.seat], rows[rival.seat]) == ((1, 1, True), (1, 0, False))


def test_the_first_to_resign_comes_last_and_a_solo_player_loses_to_the_king():
    result = rules.Result((40, 10, 30, 10), winners=(0,), lines=())
    solo = result_of(rules.new_game(1, "seed")[0], resigned=[0], abandoned=False)

    assert [place_of(result, [2, 0], seat) for seat in range(4)] == [3, 1, 4, 1]
    assert (solo.winners, place_of(solo, [0], 0)) == ((), 2)
