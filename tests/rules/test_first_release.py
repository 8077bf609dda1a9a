"""With no module, a seed gives the game of the first release, and the bots make the same moves.

The fingerprints were taken from that release, with the function below.
"""

import hashlib
import json
from pathlib import Path
from random import Random

import pytest

import troyes

GAMES = json.loads(Path(__file__).with_name("first_release_games.json").read_text())


def fingerprint(bots, seed, bonus):
    game, _ = troyes.new_game(len(bots), seed, troyes.read_card_set("edition = 1"), bonus)
    rng, course = Random(seed), []
    while game.result is None:
        move = troyes.choose(bots[game.turn], troyes.view(game, game.turn), rng)
        course.append([game.turn, troyes.as_data(move), troyes.as_data(game.dice)])
        game, _ = troyes.apply(game, game.turn, move)
    course.append(troyes.as_data(game.result.lines))
    return hashlib.sha256(json.dumps(course, sort_keys=True).encode()).hexdigest()[:16]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["seed"])
def test_a_seed_gives_the_same_dice_moves_and_count_as_in_the_first_release(game):
    assert fingerprint(game["bots"], game["seed"], game["bonus"]) == game["fingerprint"]
