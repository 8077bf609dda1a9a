"""Who is winning, from what each viewer may know."""

import pytest
from msgspec.structs import replace

from app import rules
from app.rules import scoring
from tests.rules.position import position
from tests.rules.positions_in_play import positions


@pytest.fixture
def game():
    game = position(players=3).give("A", deniers=12, vp=9).give("B", deniers=6, influence=15, vp=20)
    game = game.with_activity("merchant", spaces="B", vp=(4, 1)).state
    for side, held in zip(game.sides, ("thibaut_ii", "hugues_de_payns", "henry_i"), strict=False):
        side.characters = (held,)
    return game


def test_a_seat_sees_its_own_total_and_what_a_rival_adds_to_his_secret_vp(game):
    standings = rules.standings(rules.view(game, 0))
    own, rival, _ = standings.lines

    assert (standings.known, standings.hidden) == (("thibaut_ii",), 2)
    assert (own.during_game, own.cathedral, own.known_characters, own.total) == (9, -6, 3, 6)
    assert (rival.during_game, rival.tradesmen, rival.total) == (None, 4, 4 - 6 + 1)
    assert (rival.characters["hugues_de_payns"], rival.hidden_characters) == (6, (0, 6))


@pytest.mark.parametrize("seat", [None, 0])
def test_a_rivals_secrets_change_nothing(game, seat):
    before = rules.standings(rules.view(game, seat))

    game.sides[1].vp, game.sides[1].characters = 0, ("urbain_iv",)

    assert rules.standings(rules.view(game, seat)) == before


def test_open_scores_give_a_rivals_total(game):
    game.open_scores = True

    assert rules.standings(rules.view(game)).lines[1].total == 20 + 4 - 6


@pytest.mark.parametrize("players", [1, 2, 4])
def test_in_play_the_true_count_lies_within_what_a_seat_is_told(players):
    *playing, over = positions(players, "advice")
    for game in playing[::5]:
        view = rules.view(game, 0)
        own = rules.standings(view).lines[0]
        least, most = own.hidden_characters
        assert own.total + least <= scoring.score(game, 0).total <= own.total + most
        assert least == most == 0 or not game.solo
    final = rules.standings(replace(rules.view(over), you=None))
    assert [line.total for line in final.lines] == [line.total for line in over.result.lines]
