"""The things on the table. All are immutable, so that states and views can share them."""

from msgspec import Struct

from app.rules.board import SPACES, DieColour


class Die(Struct, frozen=True):
    """A die in its owner's district. Its id lasts for the round."""

    id: int
    """What moves name it by."""
    owner: int
    """Whose district it lies in."""
    colour: DieColour
    """That of the building which rolled it, or `purple` for the head of the family."""
    value: int
    """1 to 6."""


class Building(Struct, frozen=True):
    """Who stands in each of the six spaces, who lies expelled, and who is protected this round."""

    spaces: tuple[int | None, ...] = (None,) * SPACES
    """The owner on each space, or null, row by row from the top left."""
    expelled: tuple[int, ...] = ()
    """The owner of each citizen who lies here."""
    protected: tuple[int, ...] = ()
    """The owners who cannot be expelled from here again this round."""


class Activity(Struct, frozen=True):
    """A face-up activity: the tradesmen on its spaces and its picture, and each cube's owner."""

    spaces: tuple[int | None, ...] = (None, None)
    """The owners on the spaces worth `first` and `second`, or null."""
    picture: tuple[int, ...] = ()
    """The owners of the tradesmen who found no space."""
    cubes: tuple[int, ...] = ()
    """The owner of each cube that a delayed card stores."""

    def employs(self, owner: int) -> bool:
        return owner in self.spaces or owner in self.picture


class Event(Struct, frozen=True):
    """An event in the queue, with the owner of each cube on it, oldest first."""

    id: str
    """The card's id, with a number if it has several copies: `brigands.2`."""
    card: str
    """A key of `cards.events`."""
    cubes: tuple[int, ...] = ()
    """Their owners, oldest first."""


class Volley(Struct, frozen=True):
    """Cubes from an Archer, Chivalry or a Diplomat, which wait to be aimed at events."""

    activity: str
    """The card that was activated."""
    left: int
    """Activations still to resolve, the present one included."""
    cubes: int
    """Cubes for one activation."""
    must_roll: bool
    """Each activation first needs a roll of 3 or more."""
    hit: bool = False
    """The present activation's roll is made, and it succeeded."""
    marauding_closed: bool = False
    """This volley countered Marauding, which takes no more of its cubes."""


class Payment(Struct, frozen=True):
    """Deniers for bought dice. Those for the neutral district go to the bank."""

    to: int
    """The owner of the district that the dice come from."""
    deniers: int
    """The price of all the dice from there."""


class Group(Struct, frozen=True):
    """One to three dice as they count for an action, after any delayed activity's cube."""

    dice: tuple[Die, ...]
    """The dice as they lay in the districts."""
    colour: DieColour | None
    """Null when the colours are mixed. `purple` for that die alone, until an action names one."""
    values: tuple[int, ...]
    """What they count as, which a cube may have changed."""
    total: int
    """What the group is worth."""
    price: tuple[Payment, ...] = ()
    """What each other district is paid. Empty if nothing is."""
    cube: str | None = None
    """The delayed activity whose cube is spent, or null."""
    altered: bool = False
    """Its values were changed, so it neither builds nor places a citizen."""

    @property
    def cost(self) -> int:
        return sum([payment.deniers for payment in self.price]) if self.price else 0


class Score(Struct, frozen=True):
    """One side's final count, in VP, line by line."""

    owner: int
    """A seat, or -1 for the King."""
    during_game: int
    """The VP held before the count."""
    events: int
    """1 for each event that holds a cube of its own."""
    tradesmen: int
    """The VP of its tradesmen's spaces."""
    cathedral: int
    """0 or less: 2 lost for each lacking level, as far as the lines above reach."""
    characters: dict[str, int]
    """The VP from each character in play, whoever held it."""
    total: int
    """The sum of the lines."""


class Result(Struct, frozen=True):
    """How the game ended. `margin` and `rank` (0 to 5) are the solo game's."""

    scores: tuple[int, ...]
    """Each seat's final VP."""
    winners: tuple[int, ...]
    """The seats with the most. Empty if the King has more, or the game was abandoned."""
    lines: tuple[Score, ...]
    """For each seat, then for the King. Empty if the game was abandoned."""
    margin: int | None = None
    """In a solo game, the player's VP minus the King's."""
    rank: int | None = None
    """In a solo game, 0 below a margin of 0, then 1 to 5 from 0, 6, 11, 16 and 21."""

    def place_of(self, seat: int) -> int:
        """From 1, and shared in a tie. The King takes a place too."""
        return 1 + sum(line.total > self.scores[seat] for line in self.lines)
