import pytest

from tests.rooms.scripts import logged, make_a_move
from tests.rooms.visits import in_turn_order
from tests.support.players import Refused, create_room

BANK = {"start": 600, "increment": 30}


def about(*seconds):
    return pytest.approx(list(seconds), abs=4)


def banks_of(*players):
    return [players[0].view["banks"]["left"][player.seat] for player in players]


def time_left(player):
    return [player.view["deadline"] - player.server.clock.now()]


def test_a_move_costs_the_time_that_it_took_and_earns_the_increment(server):
    first, second = in_turn_order(server, time_bank=BANK)
    server.skip(100)

    make_a_move(first)

    assert banks_of(first, second) == about(530, 600)
    assert time_left(second) == about(600)


def test_undoing_gives_up_the_increment_and_costs_the_next_player_nothing(server):
    first, second = in_turn_order(server, time_bank=BANK)
    server.skip(100)
    make_a_move(first)
    server.skip(50)

    first.do("undo")

    assert banks_of(first, second) == about(500, 600)
    assert time_left(first) == about(500)


def test_with_an_empty_bank_a_bot_makes_that_move_and_the_increment_is_left(server):
    first, second = in_turn_order(server, time_bank=BANK)

    server.skip(601)

    assert logged(first, "timed_out") == [{"type": "timed_out", "seat": first.seat}]
    assert banks_of(first, second) == about(30, 600)


def test_the_time_for_a_move_still_holds_beside_a_bank(server):
    first, _ = in_turn_order(server, time_bank=BANK, move_time=120)

    assert time_left(first) == about(120)


@pytest.mark.parametrize("bank", [{"start": 59}, {"start": 10**9}, {"increment": -1}])
def test_a_bank_out_of_range_is_refused(server, bank):
    with pytest.raises(Refused, match="bad_option"):
        create_room(server, options={"time_bank": BANK | bank})


def test_an_outage_is_given_back(server):
    first, second = in_turn_order(server, time_bank=BANK)
    server.skip(100)

    server.registry.services.downtime += 5000
    server.skip(5000)

    assert time_left(first) == about(500)
    make_a_move(first)
    assert banks_of(first, second) == about(530, 600)
