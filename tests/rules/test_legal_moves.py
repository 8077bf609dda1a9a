"""The list of legal moves, in positions small enough to work it out from the rules."""

from app.rules import citizens
from app.rules.legal_moves import picks
from app.rules.moves import (
    Activate,
    Build,
    Farm,
    Fight,
    Flip,
    FromActivity,
    FromBuilding,
    FromExpelled,
    FromRecruiting,
    FromSupply,
    Pass,
    Place,
    Recruit,
    Reroll,
)
from tests.rules.position import position


def quiet():
    """Marauding is out of any group's reach."""
    return position(spare_die=False).with_event("marauding", divisor=30)


def test_with_nothing_to_spend_a_player_can_only_pass_and_the_others_nothing():
    game = quiet().give("B", "Y6", influence=9)
    assert (game.legal("A"), game.legal("B")) == ([Pass()], [])


def test_each_action_is_listed_with_each_number_of_times():
    game = quiet().with_activity("merchant", divisor=2, hire=3).with_activity("monk")
    game.with_event("drought", dice=("yellow",), divisor=2).with_event("war", dice=("red",))
    assert game.give("A", "Y5", supply=1, deniers=3).legal("A") == [
        Activate("merchant", (0,), times=2),
        Activate("merchant", (0,), times=1),
        Fight("drought", (0,), times=2),
        Fight("drought", (0,), times=1),
        Farm((0,)),
        Place((0,)),
        Pass(),
    ]


def test_dice_are_listed_as_far_as_the_purse_goes_and_alike_ones_once():
    game = quiet().give("A", "W1 W1", deniers=4).give("B", "W1 W1")
    groups = [(0,), (2,), (0, 1), (0, 2)]
    assert game.legal("A") == [*map(Build, groups), Pass()]


def test_a_group_is_listed_plain_and_with_each_cube_that_fits_it():
    game = quiet().give("A", "W1").with_activity("tithe", cubes="A")
    game.with_activity("monk", cubes="A").with_activity("prior", cubes="B")
    assert game.legal("A") == [Build((0,)), Farm((0,), "monk"), Pass()]


def test_a_cube_is_listed_for_every_kind_of_action():
    game = quiet().give("B", "Y2").give("A", supply=1).with_event("drought", divisor=2)
    game.with_activity("tithe", cubes="A").with_activity("merchant", "A", divisor=2)
    assert game.legal("A") == [
        Activate("merchant", (0,), "tithe", times=1),
        Fight("drought", (0,), "tithe", times=1),
        Farm((0,), "tithe"),
        Place((0,), "tithe"),
        Place((0,), "tithe", FromActivity("merchant")),
        Pass(),
    ]


def test_mixed_groups_are_listed_for_a_pilgrimage():
    game = quiet().give("A", "R3 Y4").with_activity("pilgrimage", "A", divisor=7)
    uses = [move for move in game.legal("A") if isinstance(move, Activate)]
    assert uses == [Activate("pilgrimage", (0, 1), times=1)]


def test_the_miller_is_listed_with_both_buildings_the_better_first():
    game = quiet().give("A", "Y1").with_activity("miller", "A")
    assert [move.choice for move in game.legal("A")[:2]] == ["palace", "bishopric"]
    game.with_building("bishopric", "A")
    assert [move.choice for move in game.legal("A")[:2]] == ["bishopric", "palace"]


def test_a_citizen_is_listed_from_everywhere_that_he_can_come_from():
    game = quiet().give("A", "R1", influence=2).with_building("city_hall", "AB/.A", expelled="A")
    game.with_activity("monk", "A").with_activity("tithe", "BN", picture="A")

    def origins():
        return [move.origin for move in game.legal("A") if isinstance(move, Place)]

    on_the_board = [
        FromActivity("tithe"),
        FromBuilding("city_hall", 3),
        FromBuilding("city_hall", 0),
        FromActivity("monk"),
    ]
    assert origins() == [FromExpelled("city_hall"), FromRecruiting(), *on_the_board]
    game.give("A", supply=1)
    assert origins() == [FromSupply(), FromExpelled("city_hall"), *on_the_board]


def test_the_uses_of_influence_are_listed_as_far_as_it_goes():
    game = quiet().give("A", "R1 R1 R2").give("B", "R3")
    game.with_building("palace", "BB", expelled="B")
    rerolls = [Pass(), Reroll(0), Reroll(2)]
    flips = [Flip(dice) for dice in [(0,), (2,), (0, 1), (0, 2), (0, 1, 2)]]
    assert game.give("A", influence=1).legal("A") == rerolls
    assert game.give("A", influence=3).legal("A") == [*rerolls, Recruit()]
    assert game.give("A", influence=4).legal("A") == [*rerolls, Recruit(), *flips]


def test_a_tradesman_is_listed_from_each_origin_and_only_where_one_is_needed():
    game = quiet().give("A", "Y1").with_building("palace", "A")
    game.with_activity("merchant", "A").with_activity("sculptor")
    assert [move for move in game.legal("A") if isinstance(move, Activate)] == [
        Activate("merchant", (0,), times=1),
        Activate("sculptor", (0,), times=1, origin=FromBuilding("palace", 0)),
        Activate("sculptor", (0,), times=1, origin=FromActivity("merchant")),
    ]


def test_a_priors_cube_is_listed_for_the_cathedral():
    game = quiet().give("A", "W1").with_activity("prior", cubes="A")
    assert game.legal("A") == [Build((0,)), Build((0,), "prior"), Pass()]


def test_the_supply_and_recruiting_are_no_origins_when_they_cannot_give_a_citizen():
    game = quiet().give("A", influence=1)
    assert citizens.origins(game.state, 0) == []
    assert citizens.origins(game.give("A", influence=2, supply=1).state, 0) == [FromSupply()]


def test_groups_can_be_picked_among_some_dice_only():
    game = quiet().give("A", "R1 R2 R3").state
    some = game.dice[1:]
    assert [dice for dice, _ in picks(game, 0, among=some)] == [some[:1], some[1:], some]
