"""The things on the table. All are immutable, so that states and views can share them."""

from msgspec import Struct

from app.rules.board import SPACES, Colour


class Die(Struct, frozen=True):
    """A die in its owner's district. Its id lasts for the round."""

    id: int
    owner: int
    colour: Colour
    value: int


class Building(Struct, frozen=True):
    """Who stands in each of the six spaces, who lies expelled, and who is protected this round."""

    spaces: tuple[int | None, ...] = (None,) * SPACES
    expelled: tuple[int, ...] = ()
    protected: tuple[int, ...] = ()


class Activity(Struct, frozen=True):
    """A face-up activity: the tradesmen on its spaces and its picture, and each cube's owner."""

    spaces: tuple[int | None, ...] = (None, None)
    picture: tuple[int, ...] = ()
    cubes: tuple[int, ...] = ()

    def employs(self, owner: int) -> bool:
        return owner in self.spaces or owner in self.picture


class Event(Struct, frozen=True):
    """An event in the queue, with the owner of each cube on it, oldest first."""

    id: str
    card: str
    cubes: tuple[int, ...] = ()


class Volley(Struct, frozen=True):
    """Cubes from an Archer, Chivalry or a Diplomat, which wait to be aimed at events."""

    activity: str
    left: int
    """Activations still to resolve, the present one included."""
    cubes: int
    """Cubes for one activation."""
    must_roll: bool
    hit: bool = False
    """The present activation's roll is made, and it succeeded."""
    marauding_closed: bool = False


class Payment(Struct, frozen=True):
    """Deniers for bought dice. Those for the neutral district go to the bank."""

    to: int
    deniers: int


class Group(Struct, frozen=True):
    """One to three dice as they count for an action, after any delayed activity's cube."""

    dice: tuple[Die, ...]
    colour: Colour | None
    """Null when the colours are mixed."""
    values: tuple[int, ...]
    total: int
    price: tuple[Payment, ...] = ()
    cube: str | None = None
    altered: bool = False
    """Its values were changed, so it neither builds nor places a citizen."""

    @property
    def cost(self) -> int:
        return sum([payment.deniers for payment in self.price]) if self.price else 0


class Score(Struct, frozen=True):
    """One side's final count, in VP, line by line."""

    owner: int
    during_game: int
    events: int
    tradesmen: int
    cathedral: int
    characters: dict[str, int]
    total: int


class Result(Struct, frozen=True):
    """How the game ended. `margin` and `rank` (0 to 5) are the solo game's."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    lines: tuple[Score, ...]
    margin: int | None = None
    rank: int | None = None
