from itertools import groupby

import pytest

from app.bots.evaluation import Evaluation
from app.bots.ranking import rank
from app.bots.weights import Situation, fitted
from app.rules import scoring
from tests.rules.position import position
from tests.rules.positions_in_play import positions


@pytest.mark.parametrize("players", [1, 2, 4])
def test_what_it_remembers_never_changes_a_verdict(players):
    for _, games in groupby(positions(players, "memory")[:-1], key=lambda game: game.round):
        first, *others = games
        seasoned = Evaluation(first, 0, fitted())
        for game in (game for game in others[::2] if game.pile == first.pile):
            for option in rank(game, seasoned)[::4]:
                fresh = Evaluation(first, 0, fitted())

                assert seasoned(option.after) == pytest.approx(fresh(option.after))


def test_once_a_solo_game_is_decided_it_gives_the_rules_own_margin():
    end = positions(1, "memory")[-1].copy()
    player, king = (scoring.score(end, owner).total for owner in end.contenders)

    assert Evaluation(end, 0, fitted())(end) == player - king


def test_a_decided_game_counts_no_loss_below_0_vp():
    game = position(players=2, round=4, spare_die=False).give("A", vp=10).state

    assert Evaluation(game, 0, fitted())(game) == (10 - 6) - 0


def test_a_rivals_hidden_character_counts_by_its_chance_of_being_in_play():
    game = position(players=3).give("A", characters=["urbain_iv"])
    game.give("B", characters=["henry_i"]).give("C", characters=["thibaut_ii"])

    odds = Evaluation(game.state, 0, fitted()).odds

    assert odds.pop("urbain_iv") == 1
    assert set(odds.values()) == {2 / 5}


def test_a_trade_is_worth_less_when_its_card_is_corrected_to_a_higher_divisor():
    def worth(divisor):
        game = position().with_activity("merchant", spaces="A", divisor=divisor).state
        return Evaluation(game, 0, fitted())(game)

    assert worth(2) > worth(4) > worth(8)


def test_every_weight_is_for_a_circumstance_that_exists():
    situation = Situation(players=2, rounds_left=1, is_rival=False)

    named = {name for row in fitted().rows.values() for name in row}

    assert named == situation.lasting().keys() | situation.passing().keys()
