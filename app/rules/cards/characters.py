"""The six characters: what each counts, and the VP that it gives."""

from bisect import bisect_right
from collections.abc import Callable

from msgspec import Struct

from app.rules import cathedral, tradesmen
from app.rules.state import Game

VP = (1, 3, 6)


class Character(Struct, frozen=True):
    counts: Callable[[Game, int], int]
    thresholds: tuple[int, ...]
    with_two_players: tuple[int, ...] | None = None


def _standing(game: Game, owner: int) -> int:
    return sum([building.spaces.count(owner) for building in game.buildings.values()])


# The King holds neither deniers nor influence, so he never scores Thibaut or Hugues.
CHARACTERS: dict[str, Character] = {
    "chretien_de_troyes": Character(_standing, (3, 5, 7), with_two_players=(4, 6, 8)),
    "urbain_iv": Character(cathedral.cubes, (3, 5, 7), with_two_players=(4, 6, 8)),
    "thibaut_ii": Character(lambda game, owner: game.sides[owner].deniers, (6, 12, 18)),
    "hugues_de_payns": Character(lambda game, owner: game.sides[owner].influence, (5, 10, 15)),
    "le_florentin": Character(tradesmen.count, (2, 4, 6)),
    "henry_i": Character(lambda game, owner: len(game.sides[owner].trophies), (1, 3, 5)),
}
_THRESHOLDS = {name: each.thresholds for name, each in CHARACTERS.items()}
_WITH_TWO = {name: each.with_two_players or each.thresholds for name, each in CHARACTERS.items()}


def thresholds(game: Game) -> dict[str, tuple[int, ...]]:
    return _WITH_TWO if game.players <= 2 else _THRESHOLDS


def progress(game: Game, owner: int) -> dict[str, int]:
    return {name: character.counts(game, owner) for name, character in CHARACTERS.items()}


def vp(game: Game, owner: int, name: str) -> int:
    reached = bisect_right(thresholds(game)[name], CHARACTERS[name].counts(game, owner))
    return VP[reached - 1] if reached else 0
