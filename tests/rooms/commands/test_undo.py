import random
from contextlib import ExitStack

import pytest

from tests.rooms.scripts import follow, logged, make_a_move, script, script_up_to
from tests.support.players import Refused, start_game, to_move


def test_a_move_is_taken_back_on_any_server_and_the_log_says_so(pair):
    mover = to_move(start_game(pair.one))
    before = mover.view
    moved_at = make_a_move(mover)
    assert mover.view["undo"] == before["you"]

    assert mover.on(pair.other).do("undo") == moved_at + 1

    assert mover.view == before
    assert logged(mover, "undone") == [{"type": "undone", "seat": before["you"], "move": moved_at}]


def test_moves_in_a_row_are_taken_back_one_by_one_as_far_as_a_rivals(server):
    players = start_game(server)
    first = to_move(players)
    make_a_move(first)
    second = to_move(players)  # in snake order, he places twice
    views = []
    for _ in range(2):
        views.append(second.view)
        make_a_move(second)

    for view in reversed(views):
        second.do("undo")
        assert second.view | {"undo": None} == view | {"undo": None}

    assert second.view["undo"] is None
    for player in players:
        with pytest.raises(Refused, match="cannot_undo"):
            player.do("undo")


def test_nobody_undoes_anothers_move_or_his_own_once_another_has_moved(server):
    players = start_game(server)
    first = to_move(players)
    make_a_move(first)
    second = to_move(players)
    with pytest.raises(Refused, match="cannot_undo"):
        second.do("undo")

    make_a_move(second)

    with pytest.raises(Refused, match="cannot_undo"):
        first.do("undo")


@pytest.mark.parametrize("fact", ["rerolled", "shot", "round_began", "game_ended"])
def test_undo_is_no_peephole_at_chance_or_at_hidden_cards(server, fact):
    seed, steps = script_up_to(fact)
    players = start_game(server, seed=seed)

    follow(players, steps)

    mover = players[steps[-1].seat]
    assert mover.view["undo"] is None
    with pytest.raises(Refused, match="cannot_undo"):
        mover.do("undo")


def test_a_double_click_on_undo_takes_back_one_move(server):
    players = start_game(server)
    make_a_move(to_move(players))
    mover = to_move(players)
    make_a_move(mover)
    seq = make_a_move(mover)

    mover.send({"type": "undo"}, seq=seq)

    with pytest.raises(Refused, match="stale"):
        mover.send({"type": "undo"}, seq=seq)


def test_a_table_can_turn_undo_off(server):
    mover = to_move(start_game(server, options={"undo": False}))
    make_a_move(mover)

    assert mover.view["undo"] is None
    with pytest.raises(Refused, match="cannot_undo"):
        mover.do("undo")


@pytest.mark.parametrize(("count", "deal"), [(1, 0), (2, 0), (3, 2), (4, 3)])
def test_undo_and_redo_at_random_points_never_change_a_games_end(pair, count, deal):
    seed, steps, end = script(count, f"deal {deal}")
    players = start_game(pair.one, count, seed=seed, options={"solo": count == 1})
    rng, done, undone = random.Random(deal), 0, 0
    with ExitStack() as stack:
        servers = [pair.one, pair.other] * 2
        sockets = [
            stack.enter_context(p.on(s).connect())
            for p, s in zip(players, servers[:count], strict=True)
        ]
        last = sockets[0]
        while done < len(steps):
            if last.view["undo"] is not None and rng.random() < 0.35:
                last = sockets[last.view["undo"]].reach(last.seq)
                last.send({"type": "undo"})
                done, undone = done - 1, undone + 1
            else:
                last = sockets[steps[done].seat].reach(last.seq)
                last.send(steps[done].move)
                done += 1

    assert undone > 0
    assert last.view == players[last.view["you"]].view
    final = players[0].spectator().view
    assert final == final | end | {"players": final["players"]}
    assert final["players"] == [
        a | b for a, b in zip(final["players"], end["players"], strict=True)
    ]
