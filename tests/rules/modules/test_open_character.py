import pytest

from app import rules
from tests.rules.position import position


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_more_character_lies_face_up_and_the_players_get_the_same_as_without(players):
    plain, _ = rules.new_game(players, "open")
    game, _ = rules.new_game(players, "open", modules=["open_character"])

    (character,) = rules.view(game).pile
    assert game.sides == plain.sides
    assert not any(character in side.characters for side in game.sides)


def test_it_is_scored_for_everyone():
    game = position(round=4, modules=["open_character"]).with_pile("hugues_de_payns")
    game.give("A", influence=10, characters=["henry_i"]).give("B", influence=5, characters=[])

    lines = game.everyone_passes().state.result.lines

    assert [line.characters["hugues_de_payns"] for line in lines] == [3, 1]


def test_an_imagined_game_keeps_it_and_deals_it_to_no_rival():
    game, _ = rules.new_game(2, "open", modules=["open_character"])
    for seed in "abcdefgh":
        imagined = rules.imagine(rules.view(game, 0), seed)
        assert imagined.pile == game.pile
        assert game.pile[0] not in imagined.sides[1].characters
