import pytest

from app import rules
from app.rules.cards import characters
from tests.rules.position import position

LADIES = {"isabeau_de_baviere", "marie_de_champagne", "jeanne_de_champagne"}


def with_ladies(players=2, **setting):
    return position(players, modules=["ladies"], **setting)


def dealt(players, modules):
    games = [rules.new_game(players, str(seed), modules=modules)[0] for seed in range(40)]
    return {name for game in games for side in game.sides for name in side.characters}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_they_are_shuffled_in_with_the_six_and_only_with_their_module(players):
    six = dealt(players, ["head_of_family", "open_character"])

    assert len(six) == 6
    assert dealt(players, ["ladies"]) - six == LADIES


def test_one_of_them_can_be_the_open_character():
    modules = ["ladies", "open_character"]
    assert {rules.new_game(4, str(n), modules=modules)[0].pile[0] for n in range(40)} > LADIES


def test_two_standing_in_the_bishopric_one_lying_and_two_white_tradesmen_give_3_vp_of_marie():
    game = with_ladies(round=4).with_building("bishopric", "AA", expelled="A")
    game.with_activity("monk", "A").with_activity("tithe", "A")
    game.give("B", characters=["marie_de_champagne"])

    assert rules.view(game.state).players[0].progress["marie_de_champagne"] == 4
    lines = game.everyone_passes().state.result.lines
    assert [line.characters for line in lines] == [{"marie_de_champagne": vp} for vp in (3, 0)]


def test_each_counts_her_own_building_and_colour_with_the_tradesmen_on_pictures():
    game = with_ladies().with_building("palace", "AB").with_building("city_hall", "AA/AN")
    game.with_activity("hunting", "BN", picture="A").with_activity("archer", "B", cubes="A")
    game.with_activity("merchant", "BA")

    progress = characters.progress(game.state, 0)

    assert {name: progress[name] for name in LADIES} == {
        "isabeau_de_baviere": 2,
        "marie_de_champagne": 0,
        "jeanne_de_champagne": 4,
    }


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_thresholds_are_the_card_sets_at_every_table_size(players):
    cards = rules.read_card_set("[characters.isabeau_de_baviere]\nthresholds = [2, 4, 6]")
    game = with_ladies(players).with_building("palace", "AA")
    assert characters.vp(game.state, 0, "isabeau_de_baviere") == 0

    game.state.cards = cards

    assert characters.vp(game.state, 0, "isabeau_de_baviere") == 1
    assert rules.view(game.state).thresholds["isabeau_de_baviere"] == (2, 4, 6)


def test_a_view_lists_them_only_with_their_module():
    plain, with_them = (rules.view(game.state) for game in (position(), with_ladies()))

    assert with_them.thresholds.keys() - plain.thresholds.keys() == LADIES
    assert with_them.players[0].progress.keys() - plain.players[0].progress.keys() == LADIES


def test_an_imagined_rival_may_hold_one():
    view = rules.view(rules.new_game(2, "ladies", modules=["ladies"])[0], 0)
    guessed = {name for n in range(40) for name in rules.imagine(view, str(n)).sides[1].characters}
    assert guessed == view.thresholds.keys() - view.players[0].characters
