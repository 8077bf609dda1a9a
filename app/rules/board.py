"""What never changes: the colours, the three buildings and the size of things."""

from typing import Final, Literal

from msgspec import Struct

Colour = Literal["red", "white", "yellow"]
"""That of a card, a deck or a building."""
DieColour = Literal["red", "white", "yellow", "purple"]
BuildingName = Literal["palace", "bishopric", "city_hall"]
Resource = Literal["deniers", "influence", "vp"]

COLOURS: tuple[Colour, ...] = ("red", "white", "yellow")
PURPLE: Final = "purple"
"""The colour of the head of the family's die, which stands for any of `COLOURS`."""
LEVELS = (1, 2, 3)

NEUTRAL = -1
"""The owner of the grey pieces. In the solo game they are the King's."""
KING = NEUTRAL

SPACES = 6
CATHEDRAL_COLUMNS = 6
CATHEDRAL_LEVELS = 3
MOST_CITIZENS = 12
MOST_INFLUENCE = 20
MARAUDING = "marauding"


class Plan(Struct, frozen=True):
    """A building as printed. Its six spaces are numbered row by row, from the top left."""

    colour: Colour
    """That of the dice which its citizens roll, and which place a citizen in it."""
    wage: int
    """The deniers that each standing citizen costs a round."""
    rows: tuple[tuple[int, ...], ...]
    """From top to bottom, the die values that lead to each row."""

    @property
    def width(self) -> int:
        return SPACES // len(self.rows)

    def row_for(self, value: int) -> int:
        return next(row for row, values in enumerate(self.rows) if value in values)

    def spaces_of(self, row: int) -> range:
        return range(row * self.width, (row + 1) * self.width)


PLANS: dict[BuildingName, Plan] = {
    "palace": Plan("red", wage=2, rows=((1,), (2,), (3,), (4,), (5,), (6,))),
    "bishopric": Plan("white", wage=1, rows=((1, 3, 5), (2, 4, 6))),
    "city_hall": Plan("yellow", wage=0, rows=((1, 6), (2, 5), (3, 4))),
}
BUILDING_OF: dict[DieColour, BuildingName] = {plan.colour: name for name, plan in PLANS.items()}
