"""Troyes as a library: the rules and the bots. These names keep working in every release."""

from msgspec import to_builtins as as_data

from app.bots import choose
from app.records.errors import RecordError
from app.records.review.judging import review, review_file
from app.records.review.report import Review
from app.rules import (
    BUILT_IN,
    CardSet,
    CardSetError,
    Fact,
    Game,
    IllegalMove,
    Move,
    UnreadableGame,
    View,
    apply,
    legal,
    load,
    new_game,
    read_card_set,
    save,
    view,
)
from app.rules.moves import read_move

__all__ = [
    "BUILT_IN",
    "CardSet",
    "CardSetError",
    "Fact",
    "Game",
    "IllegalMove",
    "Move",
    "RecordError",
    "Review",
    "UnreadableGame",
    "View",
    "apply",
    "as_data",
    "choose",
    "legal",
    "load",
    "new_game",
    "read_card_set",
    "read_move",
    "review",
    "review_file",
    "save",
    "view",
]
