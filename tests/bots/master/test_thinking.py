"""The master's moves, its reasons, and its comparisons."""

import subprocess
import sys
from random import Random

import pytest
from msgspec.structs import replace

from app import bots, rules
from app.bots import master
from app.bots.master import thinking
from app.bots.master.findings import Denial, Purpose
from app.bots.master.judge import Judge, lead
from app.bots.simulation import Simulation
from app.rules.facts import Changed
from app.rules.moves import Pass
from tests.bots.crowded import crowded
from tests.rules.position import activate, build, fight, position
from tests.rules.positions_in_play import positions
from tests.rules.random_games import NUMBER_PICKERS, card_set


def last_round(players=2):
    game = position(players, round=players + 2, spare_die=False).with_event("marauding", dice=())
    game.give("A", characters=["urbain_iv", "henry_i"][: 4 - players], vp=10)
    return game.give("B", characters=["le_florentin", "chretien_de_troyes"][: 4 - players], vp=10)


def hint(game):
    return master.advise(rules.view(game.state, 0), Random(0))


def a_rival_about_to_counter():
    game = last_round().give("A", dice="Y6", deniers=2).give("B", dice="R6")
    game.with_activity("sculptor", "A", divisor=2)
    game.with_event("war", "BBBB", (9, 0), banners=6, divisor=3, dice=("red",))
    return game.with_event("brigands.1", rewards=(0, 0), banners=5, divisor=6, dice=("red",))


def test_it_buys_the_die_that_a_rival_needs_and_says_so():
    game = a_rival_about_to_counter()
    (die,) = game.state.district(1)

    found = hint(game)

    assert found.move.dice == (die.id,)
    assert found.why.denies == Denial(1, Purpose("fight", "war"), die)
    assert found.why.deniers == -2


def test_it_claims_no_denial_where_the_rival_has_a_second_die_as_good():
    game = a_rival_about_to_counter().give("B", dice="R6")

    for alternative in master.compare(rules.view(game.state, 0), Random(0), others=5):
        denial = alternative.why.denies
        assert denial is None or denial.die is None


def test_it_says_what_a_move_gains():
    game = last_round().with_event("war", "AA", (6, 2), banners=4, divisor=3, dice=("red",))

    why = hint(game.give("A", dice="R6")).why

    assert (why.counters, why.vp, why.influence, why.character) == ("war", 8, 2, "henry_i")
    assert (why.prepares, why.denies, why.fights) == (None, None, None)
    assert why.lead > 5


def test_it_says_which_later_move_the_deniers_are_for():
    game = last_round().give("A", dice="Y4", deniers=0).give("N", dice="R6")
    game.with_event("war", "AA", (9, 2), banners=4, divisor=3, dice=("red",))
    game.give("B", deniers=0)

    why = hint(game).why

    assert (why.kind, why.deniers, why.prepares) == ("farm", 2, Purpose("fight", "war"))


def test_it_says_what_a_reroll_is_for():
    game = last_round().give("A", dice="Y1", influence=1).with_activity("sculptor", "A", divisor=2)

    why = hint(game).why

    assert (why.rerolls.value, why.prepares) == (1, Purpose("activate", "sculptor"))


def test_a_move_prepares_nothing_that_could_be_done_as_well_without_it():
    game = last_round().give("A", dice="Y6 W1").with_activity("sculptor", "A", divisor=2)

    assert hint(game).why.prepares is None


@pytest.mark.parametrize(("leader", "event"), [("B", "drought"), ("C", "war")])
def test_it_leaves_a_second_reward_to_the_rival_who_is_behind(leader, event):
    game = last_round(3).give("A", dice="R6").give("C", characters=["thibaut_ii"], vp=10)
    game.give(leader, vp=20)
    game.with_event("war", "AAB", (7, 5), banners=5, divisor=3, dice=("red",))
    game.with_event("drought", "AAC", (7, 5), banners=5, divisor=3, dice=("red",))
    log = [Changed(seat, "vp", game.state.sides[seat].vp, "war") for seat in range(3)]

    move = bots.choose("master", rules.view(game.state, 0), Random(0), log=log)

    assert move == game.move("A", fight(event, dice="R6"))


def test_a_lead_is_measured_mostly_against_the_best_rival():
    assert lead([30, 20], 0) == 10
    assert lead([30, 30, 30], 0) == 0
    assert -10 < lead([30, 40, 0], 0) < -5


def test_the_log_tells_everyones_vp():
    rng = Random(0)
    game, log = rules.new_game(3, "count")
    while game.round < 4:
        move = bots.choose("easy", rules.view(game, game.turn), rng)
        game, facts = rules.apply(game, game.turn, move)
        log += facts

    counted = master.counted(rules.view(game), log)

    assert [side.vp for side in counted.players] == [side.vp for side in game.sides[:3]]
    assert len({side.vp for side in counted.players}) > 1
    assert {side.characters for side in counted.players} == {None}


def test_in_an_endgame_a_comparison_is_exact():
    game = last_round().give("A", dice="Y6").with_activity("sculptor", "A", divisor=2)
    one_time = game.move("A", activate("sculptor", dice="Y6", times=1))

    best, worse = master.compare(rules.view(game.state, 0), Random(0), [one_time], others=1)

    assert best.move == game.move("A", activate("sculptor", dice="Y6"))
    assert (best.loss, worse.move, worse.loss, worse.noise) == (0, one_time, pytest.approx(2), 0)
    assert best.chances[0] > worse.chances[0]


def test_earlier_a_comparison_owns_to_its_noise_and_repeats():
    game = next(g for g in positions(2, "effort") if (g.round, g.phase) == (2, "action"))

    def compared():
        return master.compare(rules.view(game, game.turn), Random(0), [Pass()], steps=900)

    best, *others = compared()

    assert [best, *others] == compared()
    assert Pass() in [each.move for each in (best, *others)]
    assert all(each.noise > 0 for each in others)
    assert all(each.loss == pytest.approx(best.value - each.value) for each in others)


def test_an_illegal_move_is_not_compared():
    game = last_round().give("A", dice="Y6")

    with pytest.raises(rules.IllegalMove):
        master.compare(rules.view(game.state, 0), Random(0), [game.move("A", build(dice="Y6"))])


@pytest.mark.parametrize(("players", "seed"), [(1, "effort"), (3, "secrets")])
def test_chances_sum_to_one_and_end_with_the_winners(players, seed):
    games = positions(players, seed)
    for game in games[::15]:
        assert sum(master.chances(rules.view(game))) == pytest.approx(1)

    final = master.chances(rules.view(games[-1]))

    assert tuple(seat for seat in range(players) if final[seat]) == games[-1].result.winners


def test_a_lead_counts_for_more_as_the_game_goes_on():
    def chance(round):
        game = position(round=round).give("A", vp=18).give("B", vp=10).state
        return master.chances(rules.view(replace(game, open_scores=True)))[0]

    assert 0.5 < chance(1) < chance(4) < 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "kind"), list(zip([1, 2, 3, 1, 2], NUMBER_PICKERS, strict=True))
)
def test_its_moves_are_legal_with_every_module_and_the_strangest_cards(players, kind, monkeypatch):
    monkeypatch.setattr(thinking, "STEPS", 1)
    levels, modules = ["master", "easy", "easy"][:players], rules.MODULES * (players > 1)
    simulation = Simulation(levels, kind, card_set(kind, Random(kind)), True, True, modules)

    simulation.play_one()

    assert simulation.games == 1


@pytest.fixture
def judged(monkeypatch):
    seen, scores = [], Judge.scores
    monkeypatch.setattr(Judge, "scores", lambda j, games: seen.extend(games) or scores(j, games))
    return seen


def test_among_tens_of_thousands_of_moves_its_effort_stays_bounded(judged):
    game = crowded()

    rules.apply(game, game.turn, master.choose(rules.view(game, game.turn), Random(0)))

    assert len(judged) < 2 * thinking.STEPS


def test_past_its_deadline_it_answers_from_a_first_look(judged):
    game = a_rival_about_to_counter()

    master.choose(rules.view(game.state, 0), Random(0), deadline=0)

    at_a_glance = len(judged)
    hint(game)
    assert 0 < at_a_glance < len(judged) - at_a_glance


def test_importing_the_library_or_the_server_does_not_import_numpy():
    code = "import sys, troyes, app.cli, app.web.application; sys.exit('numpy' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_fight_that_does_not_counter_is_told_by_its_cubes():
    game = last_round().give("A", dice="R6")
    game.with_event("war", rewards=(6, 2), banners=4, divisor=3, dice=("red",))

    found = hint(game)

    assert found.move == game.move("A", fight("war", dice="R6"))
    assert (found.why.fights, found.why.cubes, found.why.counters) == ("war", 2, None)
