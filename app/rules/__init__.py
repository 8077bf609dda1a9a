"""The game of Troyes, pure: no I/O, no clock, no global randomness.

Four doors: `new_game`, `legal`, `apply` and `view`. `advise` previews a move in the making, and
`imagine` makes a whole game from a view.
"""

from app.rules.advice.offers import Advice, Draft
from app.rules.advice.previews import advise, first_draft
from app.rules.advice.targets import target_of
from app.rules.board import KING, NEUTRAL
from app.rules.cards.files.corrections import Corrected, Correction, Mistake, correct, own_numbers
from app.rules.cards.files.errors import CARD_SET_REASONS, CardSetError
from app.rules.cards.files.fields import Difference, differences
from app.rules.cards.files.parsing import MOST_BYTES as MOST_CARD_SET_BYTES
from app.rules.cards.files.reading import read_card_set
from app.rules.cards.files.writing import write_card_set
from app.rules.cards.numbers import BUILT_IN, EDITIONS, CardSet
from app.rules.chance import seed_hash
from app.rules.facts import Fact, bars_undo
from app.rules.guessing import imagine
from app.rules.legal_moves import legal
from app.rules.modules import MODULES, Module
from app.rules.moves import Move
from app.rules.pieces import Result
from app.rules.play import apply, preview
from app.rules.refusals import REASONS, IllegalMove
from app.rules.saving import UnreadableGame, load, load_position, save, save_position
from app.rules.setup import MOST_PLAYERS, new_game
from app.rules.standings import Standings, standings
from app.rules.state import RULES_VERSION, Game
from app.rules.views import SideView, View, secrets, view, with_secrets

__all__ = [
    "BUILT_IN",
    "CARD_SET_REASONS",
    "EDITIONS",
    "KING",
    "MODULES",
    "MOST_CARD_SET_BYTES",
    "MOST_PLAYERS",
    "NEUTRAL",
    "REASONS",
    "RULES_VERSION",
    "Advice",
    "CardSet",
    "CardSetError",
    "Corrected",
    "Correction",
    "Difference",
    "Draft",
    "Fact",
    "Game",
    "IllegalMove",
    "Mistake",
    "Module",
    "Move",
    "Result",
    "SideView",
    "Standings",
    "UnreadableGame",
    "View",
    "advise",
    "apply",
    "bars_undo",
    "correct",
    "differences",
    "first_draft",
    "imagine",
    "legal",
    "load",
    "load_position",
    "new_game",
    "own_numbers",
    "preview",
    "read_card_set",
    "save",
    "save_position",
    "secrets",
    "seed_hash",
    "standings",
    "target_of",
    "view",
    "with_secrets",
    "write_card_set",
]
