"""What the network is shown agrees with the rules."""

from random import Random

import numpy as np
import pytest

from app import rules
from app.bots.master.inputs import NAMES, Inputs
from app.bots.master.judge import Judge, odds_for, outcomes
from app.bots.master.network import trained
from app.rules import scoring
from app.rules.facts import Conceded, Defended
from app.rules.moves import Reroll
from tests.rules.position import position
from tests.rules.positions_in_play import positions

GAMES = [(1, "effort"), (2, "effort"), (3, "secrets"), (4, "modules")]


def shown(game, seat=0):
    rows, _ = Inputs(game, odds_for(rules.view(game, 0)))([game])
    return dict(zip(NAMES, rows[0, seat].tolist(), strict=True))


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_the_score_so_far_is_the_rules_own_count(players, seed):
    *games, finished = positions(players, seed)
    inputs = Inputs(finished, odds_for(rules.view(finished)))
    compared = 0
    for game, scores in zip(games, inputs(games).scores.tolist(), strict=True):
        for owner, score in zip(game.contenders, scores, strict=True):
            line = scoring.score(game, owner)
            # The count forgives a penalty that a side has too few VP to pay.
            is_solvent = line.during_game + line.events + line.tradesmen + line.cathedral > 0
            if is_solvent and not game.sides[owner].pass_money:
                assert score == pytest.approx(line.total), line
                compared += 1
    assert compared > 5


@pytest.mark.parametrize(("players", "seed"), GAMES)
def test_an_outcome_reads_like_the_position_that_the_move_really_leads_to(players, seed):
    compared = 0
    for game in positions(players, seed)[:-1:3]:
        judge = Judge(game, odds_for(rules.view(game, 0)), trained())
        move = Random(0).choice(judge.options(game, wide=True)).move
        following, facts = rules.apply(game, game.turn, move)
        automatic = any(
            isinstance(fact, Conceded | Defended) and fact.owner != game.turn for fact in facts
        )
        if not (rules.bars_undo(facts) or automatic or outcomes(game, move)[0].volley):
            assert not isinstance(move, Reroll)
            expected, real = judge.inputs([*outcomes(game, move), following]).rows
            assert np.array_equal(expected, real), move
            compared += 1
    assert compared > 0


def test_activations_follow_an_edited_divisor():
    def in_hand(divisor):
        game = position().give("A", dice="Y6 Y6").with_activity("sculptor", "A", divisor=divisor)
        return shown(game.state)["in hand: sculptor"]

    assert in_hand(2) == 3 * in_hand(6) > 0


def test_dice_are_within_reach_only_for_those_who_can_pay():
    def total(deniers):
        game = position(spare_die=False).give("A", dice="Y3", deniers=deniers)
        return 8 * shown(game.give("B", dice="Y6 Y5").state)["yellow total within reach"]

    assert [total(deniers) for deniers in (1, 2, 4, 8, 12)] == [3, 6, 9, 11, 14]


def test_the_odds_of_the_characters_are_what_the_viewer_can_know():
    game = positions(2, "effort")[0]

    odds = odds_for(rules.view(game, 0))

    assert {name for name in odds if odds[name] == 1} == set(game.sides[0].characters)
    assert sorted(odds.values()) == [0.5] * 4 + [1] * 2
    assert set(odds_for(rules.view(game)).values()) == {4 / 6}
