"""The delayed activities, and what their cubes do to a group."""

import pytest

from app.rules.facts import CubesStored
from app.rules.moves import FromActivity, Pass, read_move
from tests.rules.position import activate, build, farm, fight, place, position

COLOURS = {
    "blacksmith": "Y",
    "militiaman": "Y",
    "tithe": "W",
    "monk": "W",
    "priest": "W",
    "apprenticeship": "W",
    "confession": "W",
    "templar": "W",
    "prior": "W",
}


def holding(card, dice="", players=2, **holdings):
    """A has a cube on the card. War takes red dice, and a cube for each point."""
    game = position(players).with_event("war", dice=("red",), banners=30)
    return game.with_activity(card, cubes="A").give("A", dice, supply=1, **holdings)


@pytest.mark.parametrize(("card", "colour"), COLOURS.items())
def test_a_delayed_card_gets_a_cube_for_each_activation(card, colour):
    game = position().with_activity(card, "A", cubes="B", divisor=3).give("A", f"{colour}6")
    game.play("A", activate(card, dice=f"{colour}6"))
    assert (game.cubes(card), game.facts[1:]) == ("AAB", [CubesStored(0, card, 2)])


def test_using_a_cube_spends_one_of_ones_own():
    game = position().with_activity("priest", cubes="AABB").give("A", "Y1")
    assert game.play("A", farm(dice="Y1", cube="priest")).cubes("priest") == "ABB"
    assert game.facts[0].group.cube == "priest"


@pytest.mark.parametrize("cube", ["priest", "merchant", "monk", "no such card"])
def test_a_cube_that_one_does_not_have_cannot_be_used(cube):
    game = position().with_activity("priest", "A", cubes="B").with_activity("merchant", "A")
    assert game.give("A", "Y1").refusal("A", farm(dice="Y1", cube=cube)) == "no_cube"


def test_a_group_never_takes_two_cubes():
    with pytest.raises(ValueError, match="cube"):
        read_move({"type": "farm", "dice": [0], "cube": ["priest", "tithe"]})


def test_cubes_stay_usable_in_later_rounds_and_when_the_tradesman_has_left():
    game = position().with_activity("priest", "A", cubes="A").give("A", "Y1")
    game.play("A", place(dice="Y1", origin=FromActivity("priest")))
    game.will_roll(workforce=[1], black=[6, 6]).everyone_passes().play("B", Pass())
    purse = game.deniers["A"]
    assert game.play("A", farm(dice="Y1", cube="priest")).facts[0].times == 2
    assert game.deniers["A"] == purse + 2 + 10


@pytest.mark.parametrize(
    ("card", "dice"),
    [
        ("blacksmith", "Y1"),
        ("blacksmith", "R1 Y1"),
        ("militiaman", "W1"),
        ("militiaman", "R1 Y1"),
        ("tithe", "W1"),
        ("priest", "R1"),
        ("priest", "W1 Y1"),
        *((card, dice) for card in ("monk", "templar", "prior") for dice in ("W1 W1", "Y1", "R1")),
    ],
)
def test_a_cube_changes_only_the_kind_of_group_that_its_card_names(card, dice):
    game = holding(card, dice).with_activity("pilgrimage", "A")
    assert game.refusal("A", activate("pilgrimage", dice=dice, cube=card)) == "cube_does_not_fit"
    assert game.details == {"activity": card}


@pytest.mark.parametrize(
    ("card", "dice", "total"),
    [
        ("blacksmith", "R1", 6),
        ("blacksmith", "R6 R2 R1", 14),
        ("militiaman", "Y6 Y2 Y1", 9),
        ("templar", "W4", 8),
        ("apprenticeship", "R1 R6 R2", 15),
        ("confession", "R6 R5", 15),
    ],
)
def test_a_cube_makes_this_red_total(card, dice, total):
    game = holding(card, dice).play("A", fight("war", dice=dice, cube=card))
    assert len(game.cubes("war")) == total


def test_a_group_that_counts_as_another_colour_no_longer_counts_as_its_own():
    militia, monk = holding("militiaman", "Y6"), holding("monk", "W6")
    assert militia.refusal("A", farm(dice="Y6", cube="militiaman")) == "wrong_colour"
    assert monk.refusal("A", build(dice="W6", cube="monk")) == "wrong_colour"


def test_a_priest_adds_3_to_each_yellow_die_even_past_6():
    game = holding("priest", "Y2 Y4 Y5").play("A", farm(dice="Y2 Y4 Y5", cube="priest"))
    assert (game.facts[0].group.values, game.deniers["A"]) == ((5, 7, 8), 10)


def test_a_monk_makes_three_yellow_dice_of_one_white_die_bought_for_2():
    game = holding("monk", deniers=2).give("B", "W5").play("A", farm(dice="B:W5", cube="monk"))
    assert (game.facts[0].group.values, game.deniers) == ((5, 5, 5), {"A": 7, "B": 2})


def test_a_templar_makes_two_red_dice_of_one_white_die_bought_for_2():
    game = holding("templar", deniers=2).give("B", "W5")
    game.play("A", fight("war", dice="B:W5", cube="templar"))
    assert (game.facts[0].group.values, game.deniers) == ((5, 5), {"A": 0, "B": 2})


@pytest.mark.parametrize(
    ("dice", "price"),
    [
        ("Y1 B:Y1 N:Y1", 0),
        ("B:Y1 C:Y1 N:Y1", 0),
        ("B:Y1 B:Y1", 4),
        ("B:Y1 B:Y1 C:Y1", 6),
        ("Y1", 0),
    ],
)
def test_a_tithe_frees_one_die_of_each_other_district_and_others_cost_as_usual(dice, price):
    game = holding("tithe", "Y1", players=3, deniers=price).give("B", "Y1 Y1").give("C", "Y1")
    game.give("N", "Y1").play("A", farm(dice=dice, cube="tithe"))
    assert game.deniers == {"A": len(dice.split()) // 2, "B": price, "C": 0}


def test_a_tithe_frees_only_one_neutral_die():
    game = holding("tithe", deniers=11).give("N", "Y1 Y1 Y1")
    assert game.refusal("A", farm(dice="N:Y1 N:Y1 N:Y1", cube="tithe")) == "too_poor"
    assert game.details == {"needed": 12, "held": 11}


@pytest.mark.parametrize(
    ("card", "die"),
    [
        ("blacksmith", "R1"),
        ("priest", "Y1"),
        *((card, die) for card in ("apprenticeship", "confession") for die in ("R1", "W1", "Y1")),
        ("apprenticeship", "R5"),
    ],
)
def test_a_die_whose_value_was_changed_places_no_citizen(card, die):
    assert holding(card, die).refusal("A", place(dice=die, cube=card)) == "altered_dice"


@pytest.mark.parametrize("card", ["apprenticeship", "confession"])
def test_dice_whose_values_were_changed_do_not_build(card):
    assert holding(card, "W1").refusal("A", build(dice="W1", cube=card)) == "altered_dice"


@pytest.mark.parametrize("card", ["monk", "templar", "prior"])
def test_a_multiplied_die_is_not_one_die_and_places_no_citizen(card):
    assert holding(card, "W1").refusal("A", place(dice="W1", cube=card)) == "one_die_only"


def test_a_tithed_die_places_a_citizen_for_free():
    game = holding("tithe").give("B", "Y2").play("A", place(dice="B:Y2", cube="tithe"))
    assert game.building("city_hall") == "../A./.."


def test_a_militiamans_yellow_die_places_a_citizen_in_the_palace():
    game = holding("militiaman", "Y2").play("A", place(dice="Y2", cube="militiaman"))
    assert game.building("palace") == ".A...."


@pytest.mark.parametrize(("card", "total"), [("apprenticeship", 15), ("confession", 12)])
def test_a_mixed_group_takes_apprenticeship_or_confession_and_only_for_a_pilgrimage(card, total):
    game = holding(card, "R1 W2 Y3").with_activity("pilgrimage", "A")
    assert game.refusal("A", fight("marauding", dice="R1 W2 Y3", cube=card)) == "mixed_colours"
    assert game.play("A", activate("pilgrimage", dice="R1 W2 Y3", cube=card)).vp["A"] == 2 * total


def test_a_cube_may_help_to_use_its_own_card():
    game = position().with_activity("confession", "A", cubes="A", divisor=3).give("A", "W4")
    game.play("A", activate("confession", dice="W4", cube="confession"))
    assert game.cubes("confession") == "AA"


def test_a_prior_builds_two_cubes_with_one_white_die_bought_for_2():
    game = holding("prior", deniers=2).with_cathedral("", "", "", "B").give("B", "W4")
    game.play("A", build(dice="B:W4", cube="prior"))
    assert (game.cathedral[3], game.vp["A"], game.influence["A"]) == ("BAA", 2, 4)
    assert game.deniers == {"A": 0, "B": 2}


def test_a_prior_builds_only_in_a_column_with_two_free_levels():
    game = holding("prior", "W1").with_cathedral("BB")
    assert game.refusal("A", build(dice="W1", cube="prior")) == "column_full"
