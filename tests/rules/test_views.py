"""What a seat and a spectator see."""

import re

import pytest
from msgspec import json
from msgspec.structs import replace

from app.rules import SideView, new_game, view, with_secrets
from app.rules.moves import Pass
from tests.rules.position import activate, position


def table(**options):
    game = position(players=3, **options).give("A", vp=7, characters=["henry_i"])
    return game.give("B", vp=4, characters=["urbain_iv"]).give("C", characters=["thibaut_ii"])


def secrets(seen):
    return [(player.vp, player.characters) for player in seen.players]


def test_a_seat_sees_its_own_vp_and_characters_and_a_spectator_nobodys():
    game = table().state
    assert secrets(view(game, 1)) == [(None, None), (4, ("urbain_iv",)), (None, None)]
    assert secrets(view(game)) == [(None, None)] * 3
    assert (view(game, 1).you, view(game).you) == (1, None)


def test_a_seats_view_differs_from_a_spectators_in_nothing_else():
    game = table().state
    own, public = view(game, 0), view(game)
    assert replace(own, you=None, players=public.players) == public
    assert replace(own.players[0], vp=None, characters=None) == public.players[0]
    assert with_secrets(public, game, 0) == own


@pytest.mark.parametrize("seat", [-1, 3])
def test_a_seat_that_does_not_exist_has_no_view(seat):
    with pytest.raises(ValueError, match=f"no seat {seat}"):
        view(table().state, seat)


def test_a_view_names_neither_the_seed_nor_a_face_down_card_nor_a_card_in_a_deck():
    game, _ = new_game(4, "a secret seed")
    text = json.encode(replace(view(game, 0), cards=None)).decode()
    hidden = [game.seed, *game.face_down, *game.left_out, *sum(game.decks.values(), ())]

    def named_in(text):
        return [secret for secret in hidden if re.search(f"(?<![a-z]){secret}(?![a-z])", text)]

    assert named_in(text) == []
    assert named_in(json.encode(replace(game, cards=None)).decode()) == hidden
    assert view(game).decks == {"red": 6, "white": 4, "yellow": 4}


def test_at_the_end_all_is_shown():
    game = table(round=5).with_cathedral("AAA", "BBB").everyone_passes().state
    seen = view(game)
    assert secrets(seen) == [(7 + 1, ("henry_i",)), (4 + 1, ("urbain_iv",)), (0, ("thibaut_ii",))]
    assert (seen.status, seen.turn, seen.phase) == ("finished", None, "over")
    assert seen.result.scores == (8, 5, 0)


def test_everything_else_about_a_player_is_open():
    game = table().give("A", deniers=9, influence=6, supply=2, trophies=["war"])
    game.with_building("palace", "AN").with_building("bishopric", "A").with_cathedral("BA")
    seen = view(game.with_activity("monk", "A").play("A", Pass()).state)
    assert seen.players[0] == SideView(
        deniers=9,
        influence=6,
        vp=None,
        characters=None,
        supply=2,
        citizens=5,
        passed=True,
        pass_money=2,
        trophies=("war",),
        wages=3,
        lacking_levels=(1, 3),
        progress={
            "chretien_de_troyes": 2,
            "urbain_iv": 1,
            "thibaut_ii": 9,
            "hugues_de_payns": 6,
            "le_florentin": 1,
            "henry_i": 1,
        },
    )
    grey = seen.neutral
    assert (grey.supply, grey.wages, grey.lacking_levels, grey.progress) == (7, 0, (), {})


def test_the_whole_table_is_open():
    game = table().with_activity("diplomat", "A").with_building("palace", "A").begin_round()
    game.give("A", "R1", influence=1).play("A", activate("diplomat", dice="R1"))
    seen = view(game.state)
    on_the_table = "start_player buildings dice black_dice activities events arrived cathedral"
    for field in [*on_the_table.split(), "volley", "cards"]:
        assert getattr(seen, field) == getattr(game.state, field), field
    assert (seen.status, seen.turn, seen.phase) == ("playing", 0, "aim")
    assert (seen.round, seen.rounds) == (2, 5)
    assert (seen.solo, seen.bonus, seen.pile, seen.result) == (False, False, (), None)
    assert (seen.thresholds["urbain_iv"], seen.character_vp) == ((3, 5, 7), (1, 3, 6))
    assert seen.plans["city_hall"].rows == ((1, 6), (2, 5), (3, 4))


def test_solo_the_kings_vp_his_progress_and_the_pile_are_open():
    game = position(players=1).give("K", vp=5).with_pile("henry_i").with_cathedral("K")
    seen = view(game.state)
    assert (seen.solo, seen.pile, seen.neutral.vp) == (True, ("henry_i",), 5)
    assert (seen.neutral.lacking_levels, seen.neutral.progress["urbain_iv"]) == ((2, 3), 1)
