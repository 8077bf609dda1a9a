"""The event phase: cards arrive, and every card in the queue acts."""

import pytest

from app.rules.facts import (
    BlackDiceRolled,
    Changed,
    CubeRemoved,
    EventArrived,
    EventRolled,
    EventStruck,
    FellShort,
    Unbuilt,
)
from app.rules.pieces import Event
from tests.rules.position import position

FULL_CATHEDRAL = ["AAA"] * 6


def struck(game):
    game.let_events_act()
    return game


def who_acted(game):
    return [fact.event for fact in game.told(EventStruck)]


@pytest.mark.parametrize(("deck", "called"), [("white", "heresy"), ("yellow", "drought")])
def test_the_top_red_card_joins_the_queue_then_the_top_card_of_the_deck_it_calls(deck, called):
    game = position().with_event("support").with_decks(red=["war"], calls={"war": [deck]})
    game.with_decks(white=["heresy", "interrupted_work"], yellow=["drought", "civil_war"])
    assert game.begin_round().queue == ["marauding", "support", "war", called]
    assert game.told(EventArrived) == [EventArrived("war", "war"), EventArrived(called, called)]
    assert game.state.arrived == ("war", called)
    assert game.state.decks[deck] in (("interrupted_work",), ("civil_war",))


def test_each_copy_of_a_red_card_calls_its_own_deck():
    game = position().with_decks(calls={"brigands": ["yellow", "white", "yellow"]})
    game.with_decks(red=["brigands.2", "brigands.1"], white=["heresy"], yellow=["drought"])
    assert game.begin_round().told(EventArrived)[0] == EventArrived("brigands.2", "brigands")
    assert game.begin_round().queue[1:] == ["brigands.2", "heresy", "brigands.1", "drought"]


def test_an_empty_deck_gives_no_card():
    game = position().with_decks(red=["war"], calls={"war": ["white"]}, yellow=["drought"])
    assert game.begin_round().queue == ["marauding", "war"]


def test_every_card_acts_from_left_to_right_in_every_round_the_new_ones_too():
    game = position().with_event("heresy").give("A", influence=9)
    game.with_decks(red=["war", "normans_attack"])
    assert who_acted(game.begin_round()) == ["marauding", "heresy", "war"]
    assert who_acted(game.begin_round()) == ["marauding", "heresy", "war", "normans_attack"]
    assert game.influence["A"] == 5


@pytest.mark.parametrize(
    ("card", "black"),
    [("brigands", 1), ("skirmishes", 1), ("war", 2), ("normans_attack", 2), ("heresy", 0)],
)
def test_marauding_brings_a_black_die_and_attacks_bring_one_or_two(card, black):
    game = position().with_event(card)
    assert game.let_events_act() == 1 + black
    assert game.facts[:2] == [
        EventStruck("marauding", "marauding", 1),
        EventStruck(card, card, black),
    ]


def test_the_black_dice_are_rolled_together_after_all_cards_and_have_no_cap():
    game = position()
    for event in ("war", "normans_attack", "skirmishes.1", "skirmishes.2", "brigands.3"):
        game.with_event(event)
    game.will_roll(black=[1, 6, 2, 5, 3, 4, 2, 6, 1]).begin_round()
    assert game.facts[-1] == BlackDiceRolled((6, 6, 5, 4, 3, 2, 2, 1, 1))
    assert game.state.black_dice == (6, 6, 5, 4, 3, 2, 2, 1, 1)


@pytest.mark.parametrize(
    ("card", "building", "after"),
    [
        ("conflict_of_succession", "palace", "...N.."),
        ("theological_conflict", "bishopric", ".../N.."),
        ("wayfarers", "city_hall", "../../N."),
    ],
)
def test_three_events_roll_a_die_and_send_a_neutral_citizen_to_its_row(card, building, after):
    game = struck(position().with_event(card).will_roll(**{building: [4]}))
    assert game.building(building) == after
    assert game.told(EventRolled) == [EventRolled(building, 4)]
    assert game.side("N").supply == 7


def test_a_neutral_citizen_pushes_and_expels_like_any_other():
    game = position().with_event("wayfarers").with_building("city_hall", "AB")
    struck(game.will_roll(city_hall=[6]))
    assert (game.building("city_hall"), game.expelled("city_hall")) == ("NA/../..", "B")


def test_no_neutral_citizen_comes_when_all_8_stand_or_lie_on_the_board():
    game = position().with_event("wayfarers").with_building("palace", "NNNNNN", expelled="NN")
    assert struck(game).building("city_hall") == "../../.."


def test_no_neutral_citizen_comes_if_he_would_expel_a_protected_colour():
    game = position().with_event("wayfarers").with_building("city_hall", "AB", expelled="B")
    struck(game.will_roll(city_hall=[1]))
    assert (game.building("city_hall"), game.side("N").supply) == ("AB/../..", 8)


def test_heresy_costs_everyone_2_influence_and_2_vp_if_he_has_less():
    game = position(players=3).with_event("heresy").give("A", influence=5, vp=3)
    struck(game.give("B", influence=2, vp=3).give("C", influence=1, vp=3))
    assert (game.influence, game.vp) == ({"A": 3, "B": 0, "C": 0}, {"A": 3, "B": 3, "C": 1})
    assert game.facts[-3:] == [
        Changed(2, "influence", -1, "heresy"),
        FellShort(2, "heresy"),
        Changed(2, "vp", -2, "shortfall"),
    ]


def test_civil_war_costs_everyone_3_deniers_and_2_vp_once_if_he_has_less():
    game = position(players=3).with_event("civil_war").give("A", deniers=5, vp=9)
    struck(game.give("B", deniers=3, vp=9).give("C", deniers=0, vp=9))
    assert (game.deniers, game.vp) == ({"A": 2, "B": 0, "C": 0}, {"A": 9, "B": 9, "C": 7})


def test_each_card_that_cannot_be_borne_costs_2_vp_but_vp_never_fall_below_0():
    game = position().with_event("heresy").with_event("civil_war").give("B", vp=9)
    struck(game.give("A", influence=1, deniers=2, vp=3))
    assert (game.influence["A"], game.deniers["A"], game.vp) == (0, 0, {"A": 0, "B": 5})


def test_drought_costs_1_denier_for_each_citizen_standing_in_city_hall():
    game = position(players=3).with_event("drought").with_building("palace", "C")
    game.with_building("city_hall", "AA/BB/BN", expelled="AC").give("A", deniers=5, vp=5)
    struck(game.give("B", deniers=1, vp=5).give("C", vp=5))
    assert (game.deniers, game.vp) == ({"A": 3, "B": 0, "C": 0}, {"A": 5, "B": 3, "C": 5})
    assert game.told(FellShort) == [FellShort(1, "drought")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([], ["N", "", "", "", "", ""]),
        (["AA", "B", "", "A", "", "B"], ["AA", "B", "N", "A", "", "B"]),
        (["AA", "B", "A", "A", "B", "B"], ["AA", "BN", "A", "A", "B", "B"]),
        (["AAA"] * 5 + ["BB"], ["AAA"] * 5 + ["BBN"]),
        (FULL_CATHEDRAL, FULL_CATHEDRAL),
    ],
)
def test_traveling_builders_fill_the_lowest_numbered_gap_of_the_lowest_level(before, after):
    game = struck(position().with_event("traveling_builders").with_cathedral(*before))
    assert game.cathedral == after
    assert game.told(Changed) == []


def test_interrupted_work_takes_the_highest_numbered_cube_of_the_highest_level():
    game = position().with_event("interrupted_work").with_cathedral("AA", "", "NB", "", "", "A")
    struck(game.give("B", vp=1, influence=1))
    assert game.cathedral == ["AA", "", "N", "", "", "A"]
    assert game.told(Unbuilt) == [Unbuilt(1, column=3, level=2)]
    assert (game.vp["B"], game.influence["B"]) == (1, 1), "what it earned is kept"


def test_interrupted_work_takes_a_neutral_cube_too():
    game = struck(position().with_event("interrupted_work").with_cathedral("A", "N"))
    assert game.cathedral[:2] == ["A", ""]


def test_interrupted_work_on_an_empty_cathedral_costs_nobody_anything():
    game = struck(position().with_event("interrupted_work").give("A", vp=5))
    assert (game.cathedral, game.vp["A"]) == ([""] * 6, 5)


def test_support_puts_a_neutral_cube_on_each_of_the_nearest_two_events_to_its_left():
    game = position().with_event("war", cubes="A").with_event("brigands").with_event("support")
    struck(game.with_event("skirmishes"))
    assert [game.cubes(event) for event in game.queue] == ["", "AN", "N", "", ""]


def test_support_with_only_marauding_to_its_left_puts_one_cube():
    game = struck(position().with_event("support").with_event("war"))
    assert [game.cubes(event) for event in game.queue] == ["N", "", ""]


def test_an_event_that_support_fills_is_countered_at_once_and_its_black_dice_stay():
    game = position().with_event("war", "AA", rewards=(4, 2), banners=3).with_event("support")
    assert game.let_events_act() == 1 + 2
    assert (game.queue, game.vp["A"], game.trophies("A")) == (["marauding", "support"], 4, ["war"])


def test_support_chooses_both_events_first_and_every_card_still_to_act_does_so_once():
    game = position().with_event("war", banners=1).with_event("brigands", banners=1)
    struck(game.with_event("support").with_event("heresy").give("A", influence=9))
    assert (game.queue, game.cubes("marauding")) == (["marauding", "support", "heresy"], "")
    assert who_acted(game) == ["marauding", "war", "brigands", "support", "heresy"]
    assert game.influence["A"] == 7


def test_support_places_from_left_to_right():
    game = position().with_event("war", "AA", banners=3).with_event("brigands", "AA", banners=3)
    assert struck(game.with_event("support")).trophies("A") == ["war", "brigands"]


def test_resistance_calls_a_red_event_left_out_at_set_up_which_calls_its_own():
    game = position().with_decks(red=["resistance"], left_out=["war", "normans_attack"])
    game.with_decks(calls={"war": ["yellow"]}, yellow=["drought"]).begin_round()
    assert game.queue == who_acted(game) == ["marauding", "resistance", "war", "drought"]
    assert (len(game.state.decks["red"]), game.state.left_out) == (2, ("normans_attack",))
    assert game.begin_round().queue[4:] == ["brigands.2"], "it calls only on arrival"


def test_resistance_takes_the_newest_cube_of_every_event_itself_and_marauding_too():
    game = position().with_event("marauding", "BAA").with_event("resistance", "AB")
    struck(game.with_event("war").with_event("brigands.1", "AAN").give("A", influence=3))
    assert [game.cubes(event) for event in game.queue] == ["BA", "A", "", "AA"]
    assert game.state.events[-1] == Event("brigands.1", "brigands", cubes=(0, 0))
    assert game.told(CubeRemoved)[-1] == CubeRemoved(-1, "brigands.1", "brigands")
    assert game.influence["A"] == 3, "the influence earned is kept"


def test_support_still_acts_when_resistance_has_just_taken_a_cube_off_it():
    game = struck(position().with_event("resistance").with_event("support", "AB"))
    assert [game.cubes(event) for event in game.queue] == ["N", "N", "A"]
