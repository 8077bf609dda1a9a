"""The characters: what each counts, and the VP that it gives."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from functools import partial

from msgspec import Struct

from app.rules import cathedral, tradesmen
from app.rules.cards.numbers import is_dealt
from app.rules.modules import ladies
from app.rules.state import Game


class Character(Struct, frozen=True):
    counts: Callable[[Game, int], int]


def _standing(game: Game, owner: int) -> int:
    return sum([building.spaces.count(owner) for building in game.buildings.values()])


# The King holds neither deniers nor influence, so he never scores Thibaut or Hugues.
CHARACTERS: dict[str, Character] = {
    "chretien_de_troyes": Character(_standing),
    "urbain_iv": Character(cathedral.cubes),
    "thibaut_ii": Character(lambda game, owner: game.sides[owner].deniers),
    "hugues_de_payns": Character(lambda game, owner: game.sides[owner].influence),
    "le_florentin": Character(tradesmen.count),
    "henry_i": Character(lambda game, owner: len(game.sides[owner].trophies)),
    **{name: Character(partial(ladies.count, colour)) for name, colour in ladies.LADIES.items()},
}


def in_deck(game: Game) -> list[str]:
    """The characters that this game deals from: the six, and those of its modules."""
    return [name for name in CHARACTERS if is_dealt(game.cards.characters[name], game.modules)]


def thresholds(game: Game) -> dict[str, tuple[int, ...]]:
    return {name: thresholds_of(game, name) for name in in_deck(game)}


def thresholds_of(game: Game, name: str) -> tuple[int, ...]:
    card = game.cards.characters[name]
    return card.two_players if card.two_players and game.players <= 2 else card.thresholds


def progress(game: Game, owner: int, names: Collection[str] = ()) -> dict[str, int]:
    """For these characters, or else for all in the deck."""
    return {name: CHARACTERS[name].counts(game, owner) for name in names or in_deck(game)}


def vp(game: Game, owner: int, name: str) -> int:
    reached = bisect_right(thresholds_of(game, name), CHARACTERS[name].counts(game, owner))
    return game.cards.character_vp[reached - 1] if reached else 0
