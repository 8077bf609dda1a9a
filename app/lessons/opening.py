"""The initial placement, for someone who has never played: a mix of dice, on safe spaces."""

from app.rules import Game
from app.rules.board import PLANS, BuildingName
from app.rules.buildings import empty_spaces
from app.rules.moves import Settle

_WISHES: tuple[BuildingName, ...] = (
    "city_hall",
    "city_hall",
    "bishopric",
    "palace",
    "city_hall",
    "bishopric",
)
"""City Hall comes first, since it costs no wage and fills up soonest."""


def suggested(game: Game, seat: int) -> Settle:
    """The first wish that is unmet and has room, as far from the end of a row as can be."""
    unmet = [
        name
        for number, name in enumerate(_WISHES)
        if _WISHES[:number].count(name) >= game.standing(seat, name)
    ]

    def rank(place: tuple[BuildingName, int]) -> tuple[int, int, int]:
        name, space = place
        turn = unmet.index(name) if name in unmet else len(unmet)
        return turn, PLANS[name].wage, space % PLANS[name].width

    return Settle(*min(empty_spaces(game), key=rank))
