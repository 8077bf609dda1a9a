"""Previews against what then happens, over the positions of whole games."""

from random import Random

import pytest
from msgspec.structs import replace

from app import rules
from app.rules import Draft, dice
from app.rules.advice import targets
from app.rules.moves import Action, Defend
from tests.rules.positions_in_play import positions

GAMES = [(1, "advice"), (2, "advice"), (3, "advice"), (4, "advice"), (4, "more advice")]
WITH_MODULES = (3, "modules")


def drafts(game, rng):
    """As a player would point: nothing, some dice, a place alone, and a place with dice."""
    yield Draft()
    for _ in range(3):
        colour = rng.choice(["red", "white", "yellow", None])
        pool = [die.id for die in game.dice if not colour or die.colour in (colour, "purple")]
        picked = tuple(rng.sample(pool, min(len(pool), rng.randint(1, 3))))
        cube = rng.choice([None, *rules.groups.cubes_held(game, game.turn)])
        target = rng.choice([*targets.for_groups(game), *targets.others(game)])
        yield Draft(target=target)
        yield Draft(picked, cube, target, times=rng.choice([None, 1, 99]))


def kind_of(game, move):
    card = getattr(move, "activity", None) or getattr(move, "event", None)
    named = getattr(move, "colour", None)
    return type(move), card, move.cube, dice.named(game, move.dice)[0].colour, named


def advised(players, seed):
    rng = Random(seed)
    for game in positions(players, seed)[:-1]:
        for draft in drafts(game, rng):
            yield game, draft, rules.advise(game, game.turn, draft)


@pytest.mark.parametrize(("players", "seed"), [*GAMES, WITH_MODULES])
def test_every_offered_move_is_legal_and_does_what_its_preview_says(players, seed):
    offered = 0
    for game, _, advice in advised(players, seed):
        for offer in advice.offers.values():
            assert (offer.move is None) != (offer.refusal is None)
            if offer.move is not None:
                _, facts = rules.apply(game, game.turn, offer.move)
                assert tuple(facts[: len(offer.facts)]) == offer.facts
                assert not rules.bars_undo(offer.facts)
                offered += 1
    assert offered > 200


def test_a_move_s_target_is_the_place_that_offers_it():
    for game, _, advice in advised(*WITH_MODULES):
        for target, offer in advice.offers.items():
            assert offer.move is None or rules.target_of(game, game.turn, offer.move) == target


@pytest.mark.parametrize(("players", "seed"), GAMES[1:4])
def test_a_preview_is_the_same_whatever_the_hidden_cards_and_rolls_are(players, seed):
    for game, draft, advice in advised(players, seed):
        twin = rules.imagine(rules.view(game, game.turn), "other secrets")

        assert rules.advise(twin, twin.turn, draft) == advice


@pytest.mark.parametrize(("players", "seed"), [*GAMES[:3], WITH_MODULES])
def test_a_place_suggests_dice_exactly_when_some_legal_move_uses_it(players, seed):
    for game in positions(players, seed)[:-1:3]:
        seat = game.turn
        actions = [move for move in rules.legal(game, seat) if isinstance(move, Action)]
        one_of_each = {kind_of(game, move): move for move in actions}
        used = {rules.preview(game, seat, move)[1][0].target for move in one_of_each.values()}

        suggested = {
            target
            for target in targets.for_groups(game)
            if rules.advise(game, seat, Draft(target=target)).offers[target].move
        }

        assert suggested == used


def test_only_the_seat_to_move_is_offered_anything():
    *_, last, over = positions(3, "advice")

    assert rules.advise(last, (last.turn + 1) % 3, Draft()).offers == {}
    assert rules.advise(over, over.turn, Draft()).offers == {}


@pytest.mark.parametrize(
    "nonsense",
    [
        Draft((99,)),
        Draft((-1, -1)),
        Draft(tuple(range(18))),
        Draft(target="activity:dragon"),
        Draft(target="building:moat"),
        Draft(target="black_dice", black=(9, 9)),
        Draft(cube="merchant", target="farm", choice="moat", times=-5),
    ],
)
def test_a_draft_that_makes_no_sense_gets_refusals_or_legal_moves(nonsense):
    for game in positions(2, "advice")[:-1:4]:
        for draft in (
            nonsense,
            replace(nonsense, dice=nonsense.dice or dice.ids_of(game.dice[:1])),
        ):
            for offer in rules.advise(game, game.turn, draft).offers.values():
                assert offer.refusal or rules.apply(game, game.turn, offer.move)


def test_the_offers_that_take_no_group_are_exactly_the_legal_ones():
    phases = set()
    for players, seed in GAMES:
        for game in positions(players, seed)[:-1]:
            if game.phase == "action":
                continue
            one_die = dice.ids_of(game.district(game.turn)[:1])
            offers = rules.advise(game, game.turn, Draft(one_die)).offers.values()
            within_reach = {
                move
                for move in rules.legal(game, game.turn)
                if getattr(move, "dice", one_die) == one_die
                and (getattr(move, "die", None) in (None, *one_die))
                and not isinstance(move, Defend)
            }

            offered = {each.move for each in offers if not isinstance(each.move, Defend | None)}

            assert offered == within_reach
            phases.add(game.phase)
    assert phases >= {"placement", "defence"}


@pytest.mark.parametrize(("players", "seed"), [*GAMES[:3], WITH_MODULES])
def test_pointing_at_a_place_that_has_an_offer_tells_nothing_new(players, seed):
    """The page relies on it, and does not ask."""
    for game, draft, _ in advised(players, seed):
        plain = Draft(draft.dice, draft.cube)
        known = rules.advise(game, game.turn, plain)
        if draft.target and (draft.dice or known.offers[draft.target].move):
            assert rules.advise(game, game.turn, replace(plain, target=draft.target)) == known
