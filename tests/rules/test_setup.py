"""The set-up: purses, cards, characters and the start player."""

from collections import Counter

import pytest

from app.rules import BUILT_IN, NEUTRAL, new_game
from app.rules.cards.numbers import card_of
from app.rules.facts import GameBegan
from tests.rules.position import BLANK_CARDS
from tests.rules.rulebook import ACTIVITIES, BONUS_PLACES

SEEDS = [f"deal {number}" for number in range(60)]
CHARACTERS = {
    "chretien_de_troyes",
    "urbain_iv",
    "thibaut_ii",
    "hugues_de_payns",
    "le_florentin",
    "henry_i",
}


def deals(players, **options):
    return [new_game(players, seed, BLANK_CARDS, **options)[0] for seed in SEEDS]


@pytest.mark.parametrize(
    ("players", "rounds", "citizens", "characters"), [(2, 4, 6, 2), (3, 5, 5, 1), (4, 6, 4, 1)]
)
def test_the_number_of_players_sets_rounds_citizens_and_characters(
    players, rounds, citizens, characters
):
    game, _ = new_game(players, "deal")
    seats = game.sides[:NEUTRAL]
    assert game.rounds == len(game.decks["red"]) == rounds
    assert [(side.supply, side.citizens) for side in seats] == [(citizens, citizens)] * players
    assert [len(side.characters) for side in seats] == [characters] * players


def test_everyone_starts_with_5_deniers_4_influence_and_0_vp():
    game, _ = new_game(3, "deal")
    assert [(side.deniers, side.influence, side.vp) for side in game.sides[:3]] == [(5, 4, 0)] * 3


def test_the_neutral_side_has_8_citizens_and_nothing_else():
    grey = new_game(3, "deal")[0].sides[NEUTRAL]
    assert (grey.citizens, grey.supply, grey.deniers, grey.characters) == (8, 8, 0, ())


def test_a_game_begins_in_round_0_with_an_empty_cathedral_and_only_marauding():
    game, _ = new_game(3, "deal")
    assert (game.round, game.phase, game.dice, game.activities) == (0, "placement", (), {})
    assert game.cathedral == ((),) * 6
    assert [(event.card, event.cubes) for event in game.events] == [("marauding", ())]


def test_one_activity_of_each_colour_and_level_lies_face_down_and_any_can_come():
    games = deals(2)
    for game in games:
        assert len(game.face_down) == 9
        assert all(len(three & set(game.face_down)) == 1 for three in ACTIVITIES.values())
    assert {card for game in games for card in game.face_down} == set().union(*ACTIVITIES.values())


def test_the_red_deck_is_drawn_from_the_8_red_events():
    games = deals(2)
    for game in games:
        assert Counter(map(card_of, {*game.decks["red"], *game.left_out})) == {
            "brigands": 3,
            "skirmishes": 2,
            "war": 1,
            "normans_attack": 1,
            "conflict_of_succession": 1,
        }
        assert len(game.left_out) == 4
    assert len({game.decks["red"][0] for game in games}) == 8


@pytest.mark.parametrize(
    ("deck", "cards"),
    [
        ("white", ["heresy", "interrupted_work", "theological_conflict", "traveling_builders"]),
        ("yellow", ["civil_war", "drought", "support", "wayfarers"]),
    ],
)
def test_the_white_and_yellow_decks_are_4_cards_each_shuffled(deck, cards):
    games = deals(2)
    assert all(sorted(game.decks[deck]) == cards for game in games)
    assert sorted({game.decks[deck][0] for game in games}) == cards


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_character_is_dealt_twice_and_any_can_come(players):
    games = deals(players)
    for game in games:
        dealt = [name for side in game.sides for name in side.characters]
        assert len(set(dealt)) == len(dealt)
        assert game.pile == ()
    assert {game.sides[0].characters[0] for game in games} == CHARACTERS


def test_the_start_player_is_drawn_by_lot_and_places_first():
    games = [new_game(4, seed) for seed in SEEDS]
    assert {game.start_player for game, _ in games} == {0, 1, 2, 3}
    assert all(facts == [GameBegan(game.turn)] and not game.facts for game, facts in games)


def test_the_bonus_cards_are_left_out_unless_asked_for():
    for game in deals(4):
        assert BONUS_PLACES.keys().isdisjoint(game.face_down)
        assert "resistance" not in game.decks["red"] + game.left_out


def test_the_bonus_cards_are_shuffled_in_with_their_kind():
    games = deals(4, bonus=True)
    bonus = {name: (c.colour, c.level) for name, c in BLANK_CARDS.activities.items() if c.bonus}
    kinds = {
        kind: three | {name for name in bonus if bonus[name] == kind}
        for kind, three in ACTIVITIES.items()
    }
    assert bonus.keys() >= BONUS_PLACES.keys()
    for game in games:
        assert all(len(kind & set(game.face_down)) == 1 for kind in kinds.values())
        assert (len(game.decks["red"]), len(game.left_out)) == (6, 3)
    assert {card for game in games for card in game.face_down} == set().union(*kinds.values())
    assert any("resistance" in game.decks["red"] for game in games)


def test_in_the_solo_game_all_six_characters_lie_in_a_shuffled_pile_and_nobody_holds_one():
    games = deals(1)
    for game in games:
        assert sorted(game.pile) == sorted(CHARACTERS)
        assert [side.characters for side in game.sides] == [(), ()]
    assert {game.pile[0] for game in games} == CHARACTERS


def test_the_solo_game_lasts_4_rounds_against_a_king_with_24_citizens_and_the_player_starts():
    for game in deals(1):
        assert (game.rounds, game.start_player) == (4, 0)
        assert [side.citizens for side in game.sides] == [6, 24]


def test_a_game_keeps_its_card_set_which_is_the_built_in_one_unless_given():
    assert new_game(2, "deal")[0].cards == BUILT_IN
    assert new_game(2, "deal", BLANK_CARDS)[0].cards == BLANK_CARDS
    assert not new_game(2, "deal")[0].bonus


@pytest.mark.parametrize(
    ("players", "seed", "cause"), [(0, "s", "not 0"), (5, "s", "not 5"), (2, "", "needs a seed")]
)
def test_a_game_needs_1_to_4_players_and_a_seed(players, seed, cause):
    with pytest.raises(ValueError, match=cause):
        new_game(players, seed)
