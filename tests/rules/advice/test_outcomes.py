"""No preview misleads: net results, caps, spare dice, the best ways, and what could help."""

import pytest

from app import rules
from app.rules import Draft, dice
from app.rules.advice import outcomes, targets
from app.rules.advice.offers import Net
from app.rules.moves import FromActivity
from tests.rules.advice.asking import ask, offer
from tests.rules.position import position
from tests.rules.positions_in_play import positions


def test_bought_dice_count_against_what_the_fields_bring():
    game = position().give("A", deniers=8).give("B", "Y5 Y5")

    farm = offer(game, "farm", "B:Y5 B:Y5")

    assert (farm.net, farm.warnings) == (Net(deniers=-3), ("net_loss",))


def test_a_fee_a_recruit_and_a_tradesman_who_leaves_his_space_are_in_the_net():
    game = (
        position().give("A", "W3", deniers=8, influence=2).with_activity("monk", hire=8, vp=(3, 2))
    )
    game.with_activity("merchant", spaces="A", vp=(4, 1))

    recruited = offer(game, "activity:monk", "W3")
    moved = offer(game, "activity:monk", "W3", origin=FromActivity("merchant"))

    assert (recruited.net, recruited.warnings) == (Net(-8, -2, tradesman_vp=3), ())
    assert moved.net == Net(-8, tradesman_vp=-1)


def test_the_innkeeper_stops_where_influence_does_unless_asked():
    game = position().give("A", "Y1 Y6", deniers=9, influence=15)
    game.with_activity("innkeeper", spaces="A")

    default = offer(game, "activity:innkeeper", "Y1 Y6")
    asked = offer(game, "activity:innkeeper", "Y1 Y6", times=7)

    assert (default.net, default.limit, default.most_times) == (Net(-5, 5), "influence", 7)
    assert default.spare_dice == game.ids("A", "Y1")
    assert (asked.net, asked.limit) == (Net(-7, 5), "influence")
    assert offer(game, "activity:innkeeper", "Y6", times=5).limit is None


def test_every_cap_is_named():
    game = position().give("A", "W4 Y6 R6", deniers=3, influence=19).give("B", deniers=2)
    game.with_activity("journeyman", spaces="A").with_activity("tax_collector", spaces="A")
    game.with_building("city_hall", "B").with_event("war", banners=1)

    taxed = offer(game, "activity:tax_collector", "R6")

    assert offer(game, "cathedral", "W4").limit == "influence"
    assert offer(game, "activity:journeyman", "Y6").limit == "purse"
    assert offer(game, "event:war", "R6").limit == "banners"
    assert (taxed.limit, taxed.move.times) == ("rival_purse", 2)
    assert offer(game, "farm", "Y6").limit is None


def test_a_die_that_adds_nothing_is_pointed_out():
    game = position().give("A", "R5 W2 Y4 Y1")

    assert offer(game, "farm", "Y4 Y1").spare_dice == game.ids("A", "Y1")
    game.with_black_dice(6)
    assert offer(game, "black_dice", "R5 W2").spare_dice == game.ids("A", "W2")
    assert offer(game, "black_dice", "W2 Y4").spare_dice == ()


def test_a_die_that_wins_the_joust_by_leaving_a_rival_is_not_spare():
    game = position().give("A", "R4 R1", deniers=4).give("B", "R2")
    game.with_activity("joust", spaces="A", divisor=4)

    assert offer(game, "activity:joust", "R4 B:R2").spare_dice == ()


def test_a_place_offers_the_free_way_and_the_strongest():
    game = position().give("A", "R5", deniers=12).give("N", "R6 R6")
    game.with_event("war", divisor=4, banners=4, rewards=(4, 2))

    advice = ask(game, target="event:war")
    free, between, strongest = advice.ways

    assert advice.dice == free.dice == game.ids("A", "R5")
    assert (free.cost, between.cost, strongest.cost) == (0, 8, 12)
    assert strongest.offer.net == Net(deniers=-12, influence=4, vp=6)


def test_dice_that_cost_more_than_they_add_are_no_stronger_way():
    game = position().give("A", "Y6", deniers=20).give("B", "Y5 Y5")

    assert [way.dice for way in ask(game, target="farm").ways] == [game.ids("A", "Y6")]


def test_no_suggestion_wastes_what_another_would_not():
    game = position().give("A", "R1 R4 Y2 Y6", supply=1, deniers=9, influence=18)
    game.with_building("palace", "A").with_activity("chivalry", spaces="A", divisor=4)
    game.with_activity("innkeeper", spaces="A").give("A", "R3")

    assert ask(game, target="building:palace").dice == game.ids("A", "R3")
    assert ask(game, target="activity:chivalry").dice == game.ids("A", "R4")
    assert ask(game, target="activity:innkeeper").dice == game.ids("A", "Y2")


@pytest.mark.parametrize(
    ("held", "influence", "rescues", "means"),
    [
        ("", 9, (), ("recruit",)),
        ("Y1", 0, (), ()),
        ("Y2", 1, ("reroll",), ("reroll",)),
        ("Y2", 4, ("reroll",), ("reroll", "flip", "recruit")),
        ("Y1", 4, ("reroll", "flip"), ("reroll", "flip", "recruit")),
    ],
)
def test_only_what_could_beat_a_black_die_is_a_rescue(held, influence, rescues, means):
    advice = ask(position().give("A", held, influence=influence).with_black_dice(6))

    assert (advice.rescues, advice.means) == (rescues, means)


def test_buying_takes_the_price_of_one_die():
    assert ask(position().give("A", deniers=1)).means == ()
    assert ask(position().give("A", deniers=2)).means == ("buy",)


@pytest.mark.parametrize("players", [1, 3])
def test_in_play_each_way_is_what_its_dice_are_offered_and_stronger_than_the_last(players):
    several = 0
    for game in positions(players, "advice")[:-1:2]:
        for target in targets.for_groups(game):
            ways = rules.advise(game, game.turn, Draft(target=target)).ways
            merits = [outcomes.merit(way.offer) for way in ways]
            assert merits == sorted(set(merits))
            for way in ways:
                picked = rules.advise(game, game.turn, Draft(way.dice, way.cube)).offers[target]
                assert (picked.move, picked.net) == (way.offer.move, way.offer.net)
                assert picked.spare_dice == (), dice.named(game, way.dice)
            several += len(ways) > 1
    assert several > 3
