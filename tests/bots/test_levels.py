"""What holds for every level."""

from random import Random

import pytest
from msgspec.structs import replace

from app import bots, rules
from app.bots import hard
from app.bots.master import thinking
from app.bots.simulation import Simulation
from app.rules.cards.characters import in_deck
from tests.rules.positions_in_play import positions
from tests.rules.random_games import NUMBER_PICKERS, card_set


def move_of(level, game, seed=0):
    return bots.choose(level, rules.view(game, game.turn), Random(seed))


def with_other_secrets(game):
    """Another seed, other decks, and rivals with other VP and characters."""
    twin = game.copy()
    twin.seed = "another"
    twin.decks = {colour: deck[::-1] for colour, deck in game.decks.items()}
    twin.face_down = rules.imagine(rules.view(game, game.turn), "another").face_down
    held = {name for side in game.sides for name in side.characters}
    spare = [name for name in in_deck(game) if name not in held]
    rival = game.after(game.turn)
    characters = (spare[0], *game.sides[rival].characters[1:])
    twin.sides[rival] = replace(game.sides[rival], vp=40, characters=characters)
    return twin


@pytest.mark.parametrize("level", bots.LEVELS)
def test_two_games_that_differ_only_in_secrets_get_the_same_move(level, monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 600)
    monkeypatch.setattr(thinking, "STEPS", 400)
    for game in positions(3, "secrets")[10:-1:17]:
        twin = with_other_secrets(game)

        assert rules.save(twin) != rules.save(game)
        assert move_of(level, twin) == move_of(level, game)


@pytest.mark.parametrize(
    ("players", "kind"), list(zip([1, 2, 3, 1, 2], NUMBER_PICKERS, strict=True))
)
def test_every_move_is_legal_with_bonus_cards_and_the_strangest_numbers(players, kind, monkeypatch):
    monkeypatch.setattr(hard, "STEPS", 1)
    levels = {1: ["normal"], 2: ["hard", "easy"], 3: ["normal", "easy", "easy"]}[players]
    simulation = Simulation(levels, kind, card_set(kind, Random(kind)), bonus=True, check=True)

    simulation.play_one()

    assert simulation.games == 1


def test_an_unknown_level_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="easy, normal, hard"):
        move_of("genius", positions(3, "secrets")[0])


def test_a_bot_refuses_the_view_of_a_seat_that_is_not_to_move():
    game = positions(3, "secrets")[0]

    with pytest.raises(ValueError, match="whose turn it is"):
        bots.choose("easy", rules.view(game, game.after(game.turn)), Random(0))
