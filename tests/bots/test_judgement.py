"""Positions with one sensible answer."""

from random import Random

import pytest

from app import bots, rules
from app.bots import hard
from app.bots.evaluation import Evaluation
from app.rules.moves import Flip, Pass, Reroll
from tests.bots.crowded import crowded
from tests.rules.position import fight, position
from tests.rules.positions_in_play import positions

LAST = 4
every_level = pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
regulars = pytest.mark.parametrize("level", ["normal", "hard", "master"])


def last_round():
    game = position(round=LAST, spare_die=False).with_event("marauding", dice=())
    game.give("A", characters=["urbain_iv", "henry_i"], vp=10)
    return game.give("B", characters=["le_florentin", "chretien_de_troyes"], vp=10)


def move_of(level, game, deadline=None):
    return bots.choose(level, rules.view(game, game.turn), Random(0), deadline)


@every_level
def test_it_counters_an_event_that_its_die_can_finish(level):
    game = last_round().with_event("war", "AA", (6, 2), banners=4, divisor=3, dice=("red",))
    game.give("A", dice="R6")

    assert move_of(level, game.state) == game.move("A", fight("war", dice="R6"))


@every_level
def test_it_follows_the_numbers_of_an_edited_card(level):
    def chosen(sculptor, goldsmith):
        game = last_round().give("A", dice="Y6")
        game.with_activity("sculptor", "A", divisor=sculptor)
        return move_of(level, game.with_activity("goldsmith", "A", divisor=goldsmith).state)

    assert chosen(sculptor=1, goldsmith=6).activity == "sculptor"
    assert chosen(sculptor=6, goldsmith=1).activity == "goldsmith"


@regulars
def test_it_turns_low_dice_over_before_it_uses_them(level):
    game = last_round().give("A", dice="Y1 Y1 Y1", influence=4)
    game.with_activity("sculptor", "A", divisor=3)

    assert move_of(level, game.state) == Flip(game.ids("A", "Y1 Y1 Y1"))


@regulars
def test_it_rerolls_rather_than_lose_to_a_black_die(level):
    game = last_round().give("A", dice="R1", influence=1).with_black_dice(4)

    assert move_of(level, game.state) == Reroll(*game.ids("A", "R1"))


@every_level
def test_it_passes_rather_than_pay_for_a_die_that_earns_no_more_than_its_price(level):
    game = last_round().give("A", deniers=30).give("N", dice="Y2 Y2 Y3 Y1")

    assert move_of(level, game.state) == Pass()


def test_hard_first_buys_the_die_that_its_rival_needs():
    game = last_round().give("A", dice="Y6", deniers=2).give("B", dice="R6")
    game.with_activity("sculptor", "A", divisor=2)
    game.with_event("war", "BBBB", (9, 0), banners=6, divisor=3, dice=("red",))
    game.with_event("brigands.1", rewards=(0, 0), banners=5, divisor=6, dice=("red",))

    assert move_of("hard", game.state) == game.move("A", fight("brigands.1", dice="B:R6"))


def a_full_table():
    return next(
        game for game in positions(2, "effort") if (game.round, game.phase) == (3, "action")
    )


@pytest.fixture
def judged(monkeypatch):
    """The positions that have been judged."""
    seen, judge = [], Evaluation.__call__
    monkeypatch.setattr(Evaluation, "__call__", lambda e, game: seen.append(game) or judge(e, game))
    return seen


def test_hard_counts_its_effort_in_steps(judged, monkeypatch):
    def effort(steps):
        monkeypatch.setattr(hard, "STEPS", steps)
        judged.clear()
        move_of("hard", a_full_table())
        return len(judged)

    assert effort(500) == effort(500) < effort(2000)


@pytest.mark.parametrize(("level", "most"), [("normal", 500), ("hard", 4000)])
def test_among_tens_of_thousands_of_moves_its_effort_stays_bounded(level, most, judged):
    game = crowded()

    rules.apply(game, game.turn, move_of(level, game))

    assert len(judged) < most


def test_past_its_deadline_hard_answers_without_a_playout(judged):
    game = a_full_table()

    rules.apply(game, game.turn, move_of("hard", game, deadline=0))

    assert {after.turn for after in judged} == {game.turn}
