"""Archer, Chivalry and Diplomat: cubes that are aimed at events."""

import pytest

from app.rules.facts import CubesLost, Shot, VolleyBegan
from app.rules.moves import Aim, Pass, Recruit
from tests.rules.position import activate, position, reroll


def armed(card, dice, **holdings):
    """Heresy takes white dice only, to show that these cubes go on an event of any colour."""
    game = position().with_activity(card, spaces="A").with_event("heresy", dice=("white",))
    return game.give("A", dice, **holdings)


@pytest.mark.parametrize(("value", "hit"), [(1, False), (2, False), (3, True), (6, True)])
def test_an_archer_hits_on_3_or_more(value, hit):
    game = armed("archer", "R1").will_roll(archer=[value]).play("A", activate("archer", dice="R1"))
    assert game.facts[1:] == [VolleyBegan(0, "archer", 1, 1, must_roll=True), Shot(0, value, hit)]
    assert (game.turn, game.state.phase) == (("A", "aim") if hit else ("B", "action"))


def test_each_hit_is_placed_before_the_next_roll_on_any_event_for_1_influence():
    game = armed("archer", "R4").will_roll(archer=[1, 3, 5, 2])
    game.play("A", activate("archer", dice="R4"))
    assert [shot.value for shot in game.told(Shot)] == [1, 3]
    assert [shot.value for shot in game.play("A", Aim("heresy")).told(Shot)] == [5]
    assert [shot.value for shot in game.play("A", Aim("marauding")).told(Shot)] == [2]
    assert (game.cubes("heresy"), game.cubes("marauding"), game.influence["A"]) == ("A", "A", 2)
    assert (game.turn, game.state.phase, game.state.volley) == ("B", "action", None)


@pytest.mark.parametrize("move", [reroll("R6"), Recruit(), Pass()])
def test_nothing_can_change_an_archers_roll_and_a_hit_must_be_placed(move):
    game = armed("archer", "R1 R6", influence=9).will_roll(archer=[3])
    assert game.play("A", activate("archer", dice="R1")).refusal("A", move) == "wrong_phase"
    assert game.refusal("A", Aim("war")) == "no_such_event"
    assert game.legal("A") == [Aim("marauding"), Aim("heresy")]


def test_chivalry_puts_a_cube_for_each_red_die_left_and_each_activation_chooses_its_event():
    game = armed("chivalry", "R2 R1 R1 R1 Y1").give("B", "R6")
    game.play("A", activate("chivalry", dice="R2"))
    assert game.play("A", Aim("heresy")).cubes("heresy") == "AAA"
    assert game.play("A", Aim("marauding")).cubes("marauding") == "AAA"
    assert (game.influence["A"], game.dice("A"), game.turn) == (6, "R1 R1 R1 Y1", "B")


def test_chivalry_with_no_red_die_left_yields_nothing():
    game = armed("chivalry", "R2 Y1").play("A", activate("chivalry", dice="R2"))
    assert (game.turn, game.cubes("heresy"), game.told(VolleyBegan)) == ("B", "", [])


def test_cubes_for_which_no_banner_is_free_are_lost_and_earn_no_influence():
    game = armed("chivalry", "R1 R2 R2 R2").with_event("heresy", "B", rewards=(4, 1), banners=3)
    game.play("A", activate("chivalry", dice="R1")).play("A", Aim("heresy"))
    assert (game.influence["A"], game.vp, game.trophies("A")) == (2, {"A": 4, "B": 1}, ["heresy"])
    assert (game.told(CubesLost), game.cubes("marauding")) == ([CubesLost(0, 1)], "")


def test_a_diplomat_pays_for_all_activations_before_the_first_cube_is_placed():
    game = armed("diplomat", "R6", influence=2).play("A", activate("diplomat", dice="R6"))
    assert game.influence["A"] == 0
    game.play("A", Aim("heresy")).play("A", Aim("marauding"))
    assert (game.cubes("heresy"), game.cubes("marauding"), game.influence["A"]) == ("A", "A", 2)
    assert game.turn == "B", "the influence that came back buys no third cube"


def test_a_diplomat_needs_influence():
    game = armed("diplomat", "R6")
    assert game.refusal("A", activate("diplomat", dice="R6")) == "too_little_influence"


def test_when_only_one_event_can_take_the_cubes_they_go_there_by_themselves():
    game = armed("diplomat", "R3", influence=3).with_event("heresy", banners=1)
    game.play("A", activate("diplomat", dice="R3")).play("A", Aim("heresy"))
    assert (game.cubes("marauding"), game.turn) == ("AA", "B")


def test_countered_marauding_takes_no_more_cubes_of_the_same_action():
    game = armed("diplomat", "R3", influence=3).with_event("marauding", banners=1).with_event("war")
    game.play("A", activate("diplomat", dice="R3")).play("A", Aim("marauding"))
    assert game.play("A", Aim("war")).refusal("A", Aim("marauding")) == "marauding_closed"
    assert game.legal("A") == [Aim("heresy"), Aim("war")]


def test_marauding_stays_open_until_it_is_countered():
    game = armed("diplomat", "R2", influence=2).play("A", activate("diplomat", dice="R2"))
    assert game.play("A", Aim("marauding")).play("A", Aim("marauding")).cubes("marauding") == "AA"


def test_with_no_event_left_to_take_them_the_cubes_are_lost():
    game = position().with_activity("diplomat", "A")
    game.with_event("marauding", rewards=(2, 1), banners=1)
    game.give("A", "R3", influence=3).play("A", activate("diplomat", dice="R3"))
    assert (game.vp["A"], game.influence["A"], game.turn) == (3, 1, "B")
    assert game.told(CubesLost) == [CubesLost(0, 1)] * 2


def test_the_cubes_of_the_rounds_last_die_are_placed_before_the_round_ends():
    game = position(spare_die=False).with_activity("diplomat", "A").with_event("war")
    game.give("A", "R1", influence=1).play("A", activate("diplomat", dice="R1"))
    assert game.with_building("palace", "N").state.round == 1
    assert (game.play("A", Aim("war")).state.round, game.cubes("war")) == (2, "A")
