"""The bots play by the numbers of their game's edition."""

from random import Random

import pytest
from msgspec.structs import replace

from app import bots, rules
from app.bots.yields import relative_yield
from app.rules.cards.numbers import Amounts
from tests.rules.position import position


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_follows_a_corrected_yield(level):
    def chosen(sculptor, goldsmith):
        game = position(round=4, spare_die=False).with_event("marauding", dice=())
        game.give("A", dice="Y6", characters=["urbain_iv", "henry_i"])
        game.give("B", characters=["le_florentin", "chretien_de_troyes"])
        game.with_activity("sculptor", "A", divisor=6, effect=Amounts(vp=sculptor))
        game.with_activity("goldsmith", "A", divisor=6, effect=Amounts(vp=goldsmith, deniers=1))
        return bots.choose(level, rules.view(game.state, 0), Random(0)).activity

    assert (chosen(9, 1), chosen(1, 9)) == ("sculptor", "goldsmith")


def test_a_bot_weighs_a_trade_by_what_it_now_yields():
    usual = rules.EDITIONS[1].activities["artisan"].effect

    assert relative_yield("artisan", usual) == 1
    assert relative_yield("artisan", replace(usual, deniers=12)) == 2
    assert relative_yield("artisan", replace(usual, cost=2)) < 1
