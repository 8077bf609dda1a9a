"""The defaults, warnings and reasons that a page is given."""

from app.rules.facts import Changed, Expelled
from app.rules.moves import SUPPLY, Aim, Build, FromBuilding, FromRecruiting
from app.rules.pieces import Payment
from tests.rules.advice.asking import ask, offer
from tests.rules.position import activate, position


def test_the_price_and_who_gets_it_show_even_when_it_is_too_much():
    game = position().give("A", "Y1", deniers=11).give("B", "Y2").give("N", "Y3")

    advice = ask(game, "Y1 B:Y2 N:Y3")

    assert advice.group.price == (Payment(1, 6), Payment(-1, 6))
    assert (advice.refusal.reason, advice.refusal.details) == (
        "too_poor",
        {"needed": 12, "held": 11},
    )


def test_each_place_shows_its_outcome_or_why_it_cannot_take_the_group():
    game = position().give("A", "Y4 Y6").with_activity("merchant", spaces="A", divisor=2)
    game.with_activity("sculptor", spaces="A", divisor=11)

    offers = ask(game, "Y4 Y6").offers

    assert offers["activity:merchant"].most_times == 5
    assert Changed(0, "deniers", 10, "merchant") in offers["activity:merchant"].facts
    assert offers["activity:sculptor"].refusal.details == {"needed": 11, "total": 10}
    assert offers["cathedral"].refusal.reason == "wrong_colour"
    assert offers["building:city_hall"].refusal.reason == "one_die_only"
    assert offers["building:palace"].refusal.reason == "wrong_colour"


def test_a_place_alone_suggests_the_own_dice_that_give_most_for_least():
    game = position().give("A", "Y1 Y2 Y6", deniers=20).give("B", "Y6")
    game.with_activity("merchant", spaces="A", divisor=4)

    assert ask(game, target="activity:merchant").dice == game.ids("A", "Y2 Y6")


def test_without_own_dice_it_suggests_the_cheapest_purchase_or_says_what_is_lacking():
    game = position().give("B", "Y3 Y5").with_activity("merchant", spaces="A", divisor=2)

    assert offer(game, "activity:merchant").refusal.details == {"needed": 2, "held": 0}
    game.give("A", deniers=20)
    assert ask(game, target="activity:merchant").dice == game.ids("A", "B:Y5")


def test_a_citizen_comes_from_the_supply_then_from_recruiting_and_only_then_from_the_board():
    game = position().give("A", "R1").with_building("city_hall", "A")

    lifted = offer(game, "building:palace", "R1")
    recruited = offer(game.give("A", influence=2), "building:palace", "R1")
    supplied = offer(game.give("A", supply=1), "building:palace", "R1")

    assert (lifted.move.origin, lifted.warnings) == (
        FromBuilding("city_hall", 0),
        ("moves_citizen",),
    )
    assert (recruited.move.origin, recruited.warnings) == (FromRecruiting(), ())
    assert supplied.origins == (SUPPLY, FromBuilding("city_hall", 0))


def test_a_draft_adjusts_its_own_target_alone():
    game = position().give("A", "Y6", supply=1).with_building("palace", "A")
    game.with_activity("merchant").with_activity("sculptor")
    origin = FromBuilding("palace", 0)

    offers = ask(game, "Y6", target="activity:merchant", times=2, origin=origin).offers

    assert (offers["activity:merchant"].move.times, offers["activity:merchant"].move.origin) == (
        2,
        origin,
    )
    assert (offers["activity:sculptor"].move.times, offers["activity:sculptor"].move.origin) == (
        6,
        SUPPLY,
    )


def test_the_miller_proposes_the_better_building_and_lets_the_other_be_chosen():
    game = position().give("A", "Y1").with_activity("miller", spaces="A")
    game.with_building("palace", "A").with_building("bishopric", "AA")

    proposed = offer(game, "activity:miller", "Y1")
    chosen = offer(game, "activity:miller", "Y1", choice="palace")

    assert (proposed.move.choice, proposed.facts[-1].amount) == ("bishopric", 4)
    assert (chosen.move.choice, chosen.facts[-1].amount) == ("palace", 2)


def test_it_warns_of_a_move_for_nothing_of_expelling_oneself_and_of_passing_with_dice():
    game = position().give("A", "Y1 R2", supply=1).with_building("palace", ".A")

    assert offer(game, "farm", "Y1").warnings == ("yields_nothing",)
    assert offer(game, "building:palace", "R2").warnings == ("expels_own",)
    assert Expelled(0, "palace") in offer(game, "building:palace", "R2").facts
    assert offer(game, "pass").warnings == ("own_dice_left",)
    assert offer(position(), "pass").warnings == ()


def test_only_the_cubes_that_fit_the_dice_are_offered():
    game = position().give("A", "Y2 W5").with_activity("monk", cubes="A")
    game.with_activity("priest", cubes="A").with_activity("confession", cubes="B")

    assert ask(game, "Y2").cubes == ("priest",)
    assert ask(game, "W5").cubes == ("monk",)
    assert ask(game, "W5", cube="monk").group.total == 15


def test_against_black_dice_it_suggests_the_least_that_will_do_and_beats_all_that_it_can():
    game = position().give("A", "W6 Y2 R4").with_black_dice(6, 4, 1)

    assert ask(game, target="black_dice").dice == game.ids("A", "R4")
    assert offer(game, "black_dice", "R4").move.black == (1,)
    assert offer(game, "black_dice", "R4", black=()).move.black == ()
    assert offer(game, "concede").refusal.reason == "must_defend"


def test_any_gain_of_ones_own_is_a_yield_and_a_rivals_is_not():
    def warnings(game, card, dice):
        return offer(game, f"activity:{card}", dice).warnings

    taxed = position().give("A", "R1").give("B", deniers=1).with_building("city_hall", "B")
    outdone = position().give("A", "W1", supply=1).give("B", "R1")

    assert offer(position().give("A", "Y2"), "farm", "Y2").warnings == ()
    assert warnings(taxed.with_activity("tax_collector", spaces="A"), "tax_collector", "R1") == ()
    assert warnings(outdone.with_activity("procession"), "procession", "W1") == ("yields_nothing",)
    assert warnings(outdone.with_activity("procession", vp=(1, 0)), "procession", "W1") == ()


def test_a_cube_is_suggested_only_when_ones_own_dice_fall_short_without_it():
    game = position().give("A", "Y3", deniers=9).give("B", "Y6").with_activity("priest", cubes="A")

    enough = ask(game.with_activity("merchant", spaces="A", divisor=3), target="activity:merchant")
    short = ask(game.with_activity("merchant", divisor=6, spaces="A"), target="activity:merchant")

    assert (enough.dice, enough.cube) == (game.ids("A", "Y3"), None)
    assert (short.dice, short.cube) == (game.ids("A", "Y3"), "priest")


def test_four_dice_make_no_group_and_weak_dice_say_what_a_black_die_takes():
    game = position().give("A", "Y1 Y1 Y1 R1")

    assert ask(game, "Y1 Y1 Y1 R1").refusal.reason == "too_many_dice"
    assert offer(game.with_black_dice(6), "black_dice").refusal.details == {"needed": 6, "total": 5}


def test_spending_influence_is_previewed_up_to_the_roll():
    game = position().give("A", "Y1", influence=1)

    assert offer(game, "reroll", "Y1").facts == (Changed(0, "influence", -1, "reroll"),)


def test_a_cube_goes_with_its_group_to_the_cathedral_and_the_buildings():
    game = position().give("A", "W4 Y2", supply=1).with_activity("prior", cubes="A")
    game.with_activity("militiaman", cubes="A")

    assert offer(game, "cathedral", "W4", cube="prior").move == Build(game.ids("A", "W4"), "prior")
    assert offer(game, "building:palace", "Y2", cube="militiaman").move.cube == "militiaman"


def test_waiting_cubes_are_offered_every_event():
    game = position().give("A", "R1", influence=1).with_activity("diplomat", spaces="A")
    game.with_event("war").play("A", activate("diplomat", dice="R1"))

    moves = {target: each.move for target, each in ask(game).offers.items()}

    assert moves == {"event:marauding": Aim("marauding"), "event:war": Aim("war")}
