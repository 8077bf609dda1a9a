"""Cards that are added to the game need no new network."""

import subprocess
import sys

# The inputs are laid out on import, so the cards must be added in a process that has no bot yet.
_WITH_NEW_CARDS = """
from app import rules
from app.rules.cards import characters
from app.rules.cards.activities import TRADES
from app.rules.cards.numbers import EDITIONS
from app.rules.pieces import Activity
from tests.rules.position import position

for cards in EDITIONS.values():
    cards.activities["vintner"] = cards.activities["merchant"]
    cards.events["flood"] = cards.events["drought"]
    cards.characters["abbot"] = cards.characters["henry_i"]
TRADES["vintner"] = TRADES["merchant"]
characters.CHARACTERS["abbot"] = characters.CHARACTERS["henry_i"]

from app.bots.master.judge import Judge, odds_for
from app.bots.master.network import trained

table = position()
table.give("A", dice="Y6 Y5", supply=1, deniers=10)
game = table.state
game.cards = rules.BUILT_IN
game.activities["vintner"] = Activity()
options = Judge(game, odds_for(rules.view(game, 0)), trained()).options(game, wide=True)
assert any(getattr(option.move, "activity", None) == "vintner" for option in options)
"""


def test_the_network_loads_and_weighs_a_card_that_it_does_not_know():
    run = subprocess.run(
        [sys.executable, "-c", _WITH_NEW_CARDS], capture_output=True, text=True, check=False
    )

    assert run.returncode == 0, run.stderr
