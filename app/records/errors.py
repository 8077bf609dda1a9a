"""Why a file is refused: a reason that clients translate, and the numbers that explain it."""

from typing import Any

REASONS = {
    "too_large": "The file is far larger than any game: the limit is {megabytes} MB.",
    "too_many_accents": "The file has over {limit} combining accents, far more than any game.",
    "long_list": "Move {move} changes a list of over {limit} items, far longer than any in a game.",
    "empty": "The file is empty.",
    "foreign": "The file is not a game exported from Troyes.",
    "cut": "The file is cut short. Download or copy it again.",
    "syntax": "The file is not valid JSON any more, at line {line}.",
    "newer_format": "The file has format {found}, and this release reads up to {known}. Upgrade.",
    "newer_rules": "The game has rules version {found}, and this release has {known}. Upgrade.",
    "bad_field": "The file was altered: {problem}.",
    "bad_card_set": "The file's card set is not valid: {problem}",
    "wrong_seed": "The seed does not match its hash.",
    "wrong_deal": "The set-up is not the one that the seed and the cards give.",
    "illegal_move": "Move {move} is illegal: {problem}",
    "wrong_chance": "At move {move}, a roll or a card is not the one that the seed gives.",
    "wrong_outcome": "Move {move} does not have the outcome that the file records.",
    "unfinished": "The moves stop after move {move}, before the end of the game.",
    "wrong_result": "The result is not the one that the moves give.",
    "older_rules": "The game was played under earlier rules, so it cannot be reviewed.",
    "too_many_moves": "The game has over {limit} moves, too many to review.",
    "altered": "The file was altered: its checksum does not match.",
}


class RecordError(ValueError):
    """A file is no true record of a game. `reason` is a key of `REASONS`."""

    def __init__(self, reason: str, **details: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details

    def __str__(self) -> str:
        return REASONS[self.reason].format_map(self.details)
