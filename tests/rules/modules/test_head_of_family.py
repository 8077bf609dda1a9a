import pytest

from app import rules
from app.rules import Draft, moves
from app.rules.facts import Acted, WorkforceRolled
from tests.rules.position import (
    activate,
    build,
    defend,
    farm,
    fight,
    flip,
    place,
    position,
    reroll,
)


def family(players=2, **setting):
    return position(players, modules=["head_of_family"], **setting)


def test_each_player_but_not_the_neutral_side_rolls_one_with_no_citizen_and_no_wage():
    game = family(players=3).with_building("palace", "N").begin_round()

    (rolled,) = game.told(WorkforceRolled)
    assert [die.owner for die in rolled.dice if die.colour == "purple"] == [0, 1, 2]
    assert len({die.id for die in rolled.dice}) == 4
    assert game.deniers == {"A": 10, "B": 10, "C": 10}


def test_the_other_dice_fall_as_they_would_without_it():
    plain, with_it = (
        game.with_building("bishopric", "ABN/AB.").begin_round().state.dice
        for game in (position(), family())
    )
    assert with_it[:-2] == plain


def test_your_purple_4_and_a_rivals_yellow_5_farm_as_a_group_of_two():
    game = family().give("A", dice="P4", deniers=4).give("B", dice="Y5")

    game.play("A", farm(dice="P4 B:Y5"))

    assert game.deniers == {"A": 4, "B": 4}
    assert game.told(Acted)[0].group.cost == 4


def test_it_counts_towards_the_three_dice_of_a_group():
    game = family().give("A", dice="P4 Y1 Y2 Y3")
    assert game.refusal("A", farm(dice="P4 Y1 Y2 Y3")) == "too_many_dice"


@pytest.mark.parametrize("dice", ["P4 Y1 R2", "Y1 P4 R2", "Y1 R2 P4"])
def test_it_does_not_join_two_colours(dice):
    game = family().give("A", dice=dice)
    assert game.refusal("A", fight("marauding", dice=dice)) == "mixed_colours"


def test_it_takes_the_colour_of_its_group_and_no_other():
    game = family().give("A", dice="P4 R2")
    assert game.refusal("A", farm(dice="P4 R2")) == "wrong_colour"


def test_it_joins_a_pilgrimage_of_mixed_colours():
    game = family().with_activity("pilgrimage", "A", divisor=7).give("A", dice="P4 Y1 R2")
    assert game.play("A", activate("pilgrimage", dice="P4 Y1 R2")).vp["A"] == 2


@pytest.mark.parametrize(
    ("move", "colour"),
    [
        (farm(dice="P4"), "yellow"),
        (build(dice="P4"), "white"),
        (activate("hunting", dice="P4"), "red"),
        (fight("war", dice="P4"), "white"),
    ],
)
def test_alone_it_takes_the_colour_of_its_action(move, colour):
    game = family().with_activity("hunting", "A").with_event("war", dice=("white",))

    (acted,) = game.give("A", dice="P4").play("A", move).told(Acted)

    assert (acted.group.colour, acted.group.total) == (colour, 4)


@pytest.mark.parametrize(
    ("colour", "building", "after"),
    [
        ("red", "palace", "...A.."),
        ("white", "bishopric", ".../A.."),
        ("yellow", "city_hall", "../../A."),
    ],
)
def test_alone_it_places_a_citizen_in_the_building_whose_colour_is_named(colour, building, after):
    game = family().give("A", dice="P4", supply=1)
    assert game.refusal("A", place(dice="P4")) == "colour_needed"
    assert game.play("A", place(dice="P4", colour=colour)).building(building) == after


def test_no_other_die_takes_a_colour_by_being_named():
    game = family().give("A", dice="W4", supply=1)
    assert game.refusal("A", place(dice="W4", colour="red")) == "wrong_colour"


@pytest.mark.parametrize(
    ("cube", "dice", "colour", "total"),
    [
        ("priest", "P4 Y2", "yellow", 12),
        ("priest", "P4", "yellow", 7),
        ("monk", "P4", "yellow", 12),
        ("templar", "P4", "red", 8),
        ("militiaman", "P4 Y2", "red", 6),
        ("blacksmith", "P4", "red", 9),
        ("confession", "P4 Y2", "yellow", 10),
        ("apprenticeship", "P4", "red", 5),
    ],
)
def test_a_cube_treats_it_as_a_die_of_the_groups_colour(cube, dice, colour, total):
    game = family().with_activity(cube, cubes="A").give("A", dice=dice)

    (acted,) = game.play("A", fight("marauding", dice=dice, cube=cube, times=1)).told(Acted)

    assert (acted.group.colour, acted.group.total) == (colour, total)


def test_a_cube_for_one_colour_leaves_it_no_choice():
    game = family().with_activity("priest", cubes="A").with_activity("hunting", "A")
    game.give("A", dice="P4 R2")
    assert game.refusal("A", activate("hunting", dice="P4", cube="priest")) == "wrong_colour"
    assert (
        game.refusal("A", activate("hunting", dice="P4 R2", cube="priest")) == "cube_does_not_fit"
    )


def test_nobody_buys_it_not_even_with_the_tithe():
    game = family().with_activity("tithe", cubes="A").give("A", deniers=20).give("B", dice="P6")

    assert game.refusal("A", farm(dice="B:P6")) == "not_for_sale"
    assert game.refusal("A", farm(dice="B:P6", cube="tithe")) == "not_for_sale"
    (purple,) = game.ids("B", "P6")
    assert not any(purple in getattr(move, "dice", ()) for move in game.legal("A"))


def test_influence_rerolls_and_turns_it():
    game = family().give("A", dice="P1", influence=5).will_roll(reroll=[2])
    assert game.play("A", reroll("P1")).play("A", flip(dice="P2")).dice("A") == "P5"


def test_holding_only_a_purple_3_you_must_beat_a_black_6():
    game = family().give("A", dice="P3").with_black_dice(6)
    assert game.refusal("A", moves.Concede()) == "must_defend"
    assert game.play("A", defend(dice="P3")).influence["A"] == 1


def test_it_does_not_count_double_against_an_event():
    game = family().with_event("war", dice=("red",)).give("A", dice="P3")
    assert game.play("A", fight("war", dice="P3")).cubes("war") == "AAA"


@pytest.mark.parametrize(
    ("card", "die"), [("chivalry", "R1"), ("joust", "R1"), ("baker", "Y1"), ("banquet", "R1")]
)
def test_lying_in_a_district_it_has_no_colour(card, die):
    game = family().with_activity(card, "A").give("A", dice=f"P6 {die}")

    game.play("A", activate(card, dice=die))

    assert (game.vp["A"], game.deniers["A"], game.cubes("marauding")) == (0, 0, "")


def test_procession_counts_it():
    game = family().with_activity("procession", "A").give("A", dice="W1").give("B", dice="P1")
    assert game.play("A", activate("procession", dice="W1")).vp == {"A": 0, "B": 2}


def test_the_round_goes_on_while_a_player_who_has_not_passed_holds_theirs():
    game = family(spare_die=False).give("A", dice="Y2").give("B", dice="P1")
    game.play("A", farm(dice="Y2"))
    assert (game.state.round, game.turn) == (1, "B")


def test_the_round_ends_when_the_only_dice_left_are_those_of_players_who_passed():
    game = family(spare_die=False).give("A", dice="P2").give("B", dice="Y2")
    assert game.play("A", moves.Pass()).play("B", farm(dice="Y2")).state.round == 2


def test_picked_alone_it_is_offered_every_building_each_naming_its_colour():
    game = family().give("A", dice="P4", supply=1)

    offers = rules.advise(game.state, 0, Draft(game.ids("A", "P4"))).offers

    named = [offers[f"building:{name}"].move.colour for name in game.state.buildings]
    assert named == ["red", "white", "yellow"]
    assert offers["farm"].move
    assert offers["cathedral"].move


def test_a_suggestion_spares_it_when_another_die_does_as_well_and_never_names_a_rivals():
    game = family().give("A", dice="P4 R4", supply=1, deniers=9).give("B", dice="P6")

    def suggested(target):
        return rules.advise(game.state, 0, Draft(target=target)).dice

    assert suggested("building:palace") == game.ids("A", "R4")
    assert suggested("farm") == game.ids("A", "P4")
    game.play("A", farm(dice="P4")).play("B", moves.Pass())
    assert suggested("farm") == ()
