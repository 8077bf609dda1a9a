"""The initial placement, for someone who has never played: a mix of dice, on safe spaces."""

from app.rules import Game
from app.rules.board import PLANS, BuildingName
from app.rules.buildings import empty_spaces
from app.rules.moves import Settle

_SHARES: dict[BuildingName, int] = {"city_hall": 3, "bishopric": 2, "palace": 1}
"""Of six citizens. The fewer wages a building costs, the more go there."""


def suggested(game: Game, seat: int) -> Settle:
    """In the building that lacks its share the most, as far from the end of a row as can be."""

    def rank(place: tuple[BuildingName, int]) -> tuple[float, int, int]:
        name, space = place
        filled = game.standing(seat, name) / _SHARES[name]
        return filled, PLANS[name].wage, space % PLANS[name].width

    return Settle(*min(empty_spaces(game), key=rank))
