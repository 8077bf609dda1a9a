"""The immediate activities, one by one. With a divisor of 1, a die of 2 gives two activations."""

import pytest

from app.rules.facts import Changed, Paid
from app.rules.moves import FromBuilding, FromRecruiting, Pass
from tests.rules.position import activate, position


def employed(card, dice, players=3, **holdings):
    return position(players).with_activity(card, spaces="A").give("A", dice, **holdings)


def purse(game):
    return game.deniers["A"], game.influence["A"], game.vp["A"]


@pytest.mark.parametrize(
    ("card", "colour", "deniers", "influence", "vp"),
    [
        ("artisan", "Y", +6, -1, 0),
        ("merchant", "Y", +2, 0, 0),
        ("innkeeper", "Y", -1, +1, 0),
        ("journeyman", "Y", -3, 0, +2),
        ("goldsmith", "Y", +2, 0, +1),
        ("sculptor", "Y", 0, 0, +1),
        ("pilgrimage", "W", 0, 0, +2),
        ("hunting", "R", 0, +3, 0),
        ("mercenary", "R", +3, 0, 0),
        ("troubadour", "R", 0, -3, +2),
    ],
)
@pytest.mark.parametrize("times", [1, 3])
def test_each_activation_trades_as_the_card_says(card, colour, deniers, influence, vp, times):
    die = f"{colour}{times}"
    game = employed(card, die, deniers=10, influence=10).play("A", activate(card, dice=die))
    assert purse(game) == (10 + deniers * times, 10 + influence * times, vp * times)
    assert {(fact.owner, fact.cause) for fact in game.told(Changed)} == {(0, card)}


@pytest.mark.parametrize(
    ("card", "die", "holdings", "after"),
    [
        ("artisan", "Y6", {"influence": 2}, (12, 0, 0)),
        ("innkeeper", "Y6", {"deniers": 2}, (0, 2, 0)),
        ("journeyman", "Y6", {"deniers": 8}, (2, 0, 4)),
        ("troubadour", "R6", {"influence": 8}, (0, 2, 4)),
    ],
)
def test_only_the_activations_that_can_be_paid_for_are_taken(card, die, holdings, after):
    game = employed(card, die, **holdings)
    assert game.refusal("A", activate(card, dice=die, times=3)) == "times_out_of_range"
    assert purse(game.play("A", activate(card, dice=die))) == after


def test_a_card_whose_cost_cannot_be_paid_once_cannot_be_used():
    game = employed("troubadour", "R6", influence=2)
    assert game.refusal("A", activate("troubadour", dice="R6")) == "too_little_influence"
    assert game.details == {"needed": 3, "held": 2}


def test_what_is_left_after_the_dice_and_the_fee_pays_for_the_activations():
    game = position().with_activity("journeyman", hire=4).give("B", dice="Y6")
    game.give("A", deniers=8, supply=1)
    assert game.refusal("A", activate("journeyman", dice="B:Y6")) == "too_poor"
    assert game.details == {"needed": 2 + 4 + 3, "held": 8}
    game.give("A", deniers=14).play("A", activate("journeyman", dice="B:Y6"))
    assert purse(game) == (2, 0, 4)


def test_what_is_left_after_recruiting_the_tradesman_pays_for_the_activations():
    game = position().with_activity("artisan", hire=1).give("A", dice="Y6", influence=2, deniers=1)
    move = activate("artisan", dice="Y6", origin=FromRecruiting())
    assert game.refusal("A", move) == "too_little_influence"
    assert purse(game.give("A", influence=4).play("A", move)) == (12, 0, 0)


@pytest.mark.parametrize(("choice", "deniers"), [("palace", 4), ("bishopric", 12), (None, 12)])
def test_the_miller_brings_2_for_each_citizen_standing_in_the_one_building_chosen(choice, deniers):
    game = employed("miller", "Y2").with_building("palace", "AB", expelled="A")
    game.with_building("bishopric", "AAA/B").with_building("city_hall", "AAAA")
    assert game.play("A", activate("miller", dice="Y2", choice=choice)).deniers["A"] == deniers


def test_the_miller_takes_the_better_building_once_his_own_citizen_has_left_it():
    game = position().with_activity("miller").give("A", dice="Y1")
    game.with_building("palace", "AA").with_building("bishopric", "AA")
    game.play("A", activate("miller", dice="Y1", origin=FromBuilding("bishopric", 0)))
    assert game.deniers["A"] == 4


def test_only_the_miller_offers_a_choice_and_city_hall_is_none():
    game = employed("miller", "Y2").with_activity("merchant", "A")
    assert game.refusal("A", activate("miller", dice="Y2", choice="city_hall")) == "no_such_choice"
    assert game.refusal("A", activate("merchant", dice="Y2", choice="palace")) == "no_such_choice"


def test_an_activation_that_yields_nothing_may_be_taken():
    game = employed("miller", "Y2").play("A", activate("miller", dice="Y2"))
    assert (purse(game), game.dice("A"), game.turn) == ((0, 0, 0), "", "B")


@pytest.mark.parametrize("dice", ["R3 W2 Y2", "R6 R1", "Y6 Y1", "W6 W1"])
def test_a_pilgrimage_takes_a_group_of_mixed_colours_or_of_any_one(dice):
    game = position().with_activity("pilgrimage", "A", divisor=7).give("A", dice)
    assert game.play("A", activate("pilgrimage", dice=dice)).vp["A"] == 2


@pytest.mark.parametrize(
    ("left", "rival", "vp"),
    [
        ("R1 Y1", "W6", {"A": 4, "B": 0}),
        ("R1", "Y1", {"A": 4, "B": 4}),
        ("R6", "Y1 W1", {"A": 0, "B": 4}),
        ("", "", {"A": 0, "B": 0}),
    ],
)
def test_a_procession_gives_2_vp_to_all_with_the_most_dice_left_the_neutral_aside(left, rival, vp):
    game = employed("procession", f"W2 {left}", players=2).give("B", rival).give("N", "R1 R1 R1")
    assert game.play("A", activate("procession", dice="W2")).vp == vp


def test_a_player_who_has_passed_still_competes_in_a_procession():
    game = position().with_activity("procession", "B").give("A", "R1").give("B", "W1")
    assert game.play("A", Pass()).play("B", activate("procession", dice="W1")).vp["A"] == 2


@pytest.mark.parametrize(("columns", "vp"), [(["A"], 0), (["AA", "BN"], 2), (["AAA", "ABA"], 4)])
def test_the_glassblower_gives_half_ones_cathedral_cubes_rounded_down_each_time(columns, vp):
    game = employed("glassblower", "W2").with_cathedral(*columns)
    assert game.play("A", activate("glassblower", dice="W2")).vp["A"] == vp


def test_the_tax_collector_takes_1_for_each_citizen_of_others_standing_in_city_hall():
    game = employed("tax_collector", "R2").give("B", deniers=9).give("C", deniers=9)
    game.with_building("city_hall", "AB/BN/NN", expelled="CN").with_building("palace", "CN")
    game.play("A", activate("tax_collector", dice="R2"))
    assert game.deniers == {"A": 4 + 6, "B": 5, "C": 9}
    assert game.facts[1:] == [
        Paid(1, 0, 4, "tax_collector"),
        Changed(0, "deniers", 6, "tax_collector"),
    ]


def test_a_rival_is_taxed_as_far_as_his_purse_goes_with_no_penalty():
    game = employed("tax_collector", "R3").with_building("city_hall", "BB/CA")
    game.give("B", deniers=1, vp=5).give("A", deniers=2)
    game.play("A", activate("tax_collector", dice="R3"))
    assert (game.deniers, game.vp["B"]) == ({"A": 3, "B": 0, "C": 0}, 5)
    assert game.told(Paid) == [Paid(1, 0, 1, "tax_collector")]


def test_the_price_of_a_rivals_die_is_in_his_purse_before_he_is_taxed():
    game = employed("tax_collector", "", players=2, deniers=2).with_building("city_hall", "B")
    game.give("B", dice="R6").play("A", activate("tax_collector", dice="B:R6"))
    assert game.deniers == {"A": 2, "B": 0}


def test_the_captain_gives_1_vp_for_each_event_with_a_cube_of_ones_own_marauding_too():
    game = employed("captain", "R2").with_event("marauding", "A").with_event("war", "BAA")
    game.with_event("heresy", "BN").play("A", activate("captain", dice="R2"))
    assert game.vp["A"] == 4


@pytest.mark.parametrize(
    ("left", "b", "c", "vp"),
    [
        ("R5", "R2 R2 Y6", "", [4, 0, 0]),
        ("R2 R2", "R4", "R3", [4, 4, 0]),
        ("R3 W6", "R4", "R4", [0, 0, 0]),
        ("Y6", "", "", [0, 0, 0]),
        ("R1", "", "", [4, 0, 0]),
    ],
    ids=["alone ahead", "tied ahead", "behind", "no red die", "one red die"],
)
def test_a_joust_gives_2_vp_for_the_highest_red_total_left_the_neutral_aside(left, b, c, vp):
    game = employed("joust", f"R2 {left}").give("B", b).give("C", c).give("N", "R6 R6")
    assert list(game.play("A", activate("joust", dice="R2")).vp.values()) == vp


def test_the_baker_brings_1_denier_for_each_yellow_die_left_in_all_districts():
    game = employed("baker", "Y2 Y5 R5").give("B", "Y1 W1 W1").give("N", "Y6")
    assert game.play("A", activate("baker", dice="Y2")).deniers["A"] == 2 * 3


@pytest.mark.parametrize("fullest", ["A", "C", "N"])
def test_a_banquet_gives_the_highest_count_of_red_dice_left_in_any_one_district(fullest):
    game = employed("banquet", "R2").give("B", "R6 R6 Y1 Y1").give(fullest, "R1 R1 R1")
    assert game.play("A", activate("banquet", dice="R2")).vp == {"A": 2 * 3, "B": 0, "C": 0}
