"""What the search hands back. Plain data, so that a server can hold it without NumPy."""

from typing import Literal

from msgspec import Struct

from app.rules import Move
from app.rules.board import Colour
from app.rules.pieces import Die


class Purpose(Struct, frozen=True, omit_defaults=True):
    """What a group of dice is used for."""

    action: Literal["activate", "build", "fight", "place", "farm"]
    """The kind of move."""
    card: str | None = None
    """The activity, the event's card, or the building."""


class Denial(Struct, frozen=True, omit_defaults=True):
    """What a rival does in the best line without this move, and no longer does as well with it."""

    rival: int
    """The rival's seat."""
    purpose: Purpose
    """What the rival would have done."""
    die: Die | None = None
    """The die that the rival would have used. Without one, the move takes the place itself."""


class Why(Struct, frozen=True, omit_defaults=True):
    """The reasons for a move. A field is left out where it does not apply."""

    kind: str
    """The move's `type`."""
    vp: int = 0
    """The VP that it gains at once, or loses."""
    deniers: int = 0
    """The deniers that it gains after every price, or loses. A pass's are paid later."""
    influence: int = 0
    """The influence that it gains, or loses."""
    counters: str | None = None
    """The card of the event that it counters."""
    fights: str | None = None
    """The card of the event on which it puts `cubes`, without countering it."""
    stores: str | None = None
    """The delayed activity on which it stores `cubes`."""
    cubes: int = 0
    """Those put on an event, stored, or else to be aimed."""
    shots: int = 0
    """The rolls that it gives, each of which may put a cube on an event."""
    hires: str | None = None
    """The activity on which it puts a tradesman."""
    levels: tuple[int, ...] = ()
    """The cathedral's levels that the seat lacked, and now has."""
    workforce: Colour | None = None
    """As things stand, the seat rolls one more die of this colour next round."""
    expels: int | None = None
    """The rival whose citizen it expels: a seat, or -1 for the King."""
    character: str | None = None
    """A character that the seat knows to be in play, and whose next threshold it reaches."""
    beats: tuple[int, ...] = ()
    """The black dice that it beats."""
    turns: tuple[int, ...] = ()
    """What the dice that it turns over then show."""
    rerolls: Die | None = None
    """The die that it rerolls."""
    saving_faces: int = 0
    """How many faces of that die beat a black die which the seat cannot beat now."""
    prepares: Purpose | None = None
    """A later move of the seat's in the expected line, which it could not make as well now.
    After a reroll, what most faces of the die are used for."""
    denies: Denial | None = None
    """What it takes from a rival."""
    lead: float | None = None
    """The VP by which the search prefers it to the best move with another aim, if it tried one."""


class Hint(Struct, frozen=True):
    move: Move
    why: Why


class Alternative(Struct, frozen=True):
    move: Move
    value: float
    """The seat's expected final lead in VP, over its rivals with the leader counting most."""
    loss: float
    """The best alternative's `value` less this one's."""
    noise: float
    """The standard error of `loss`. 0 for the best, and where the search is exact."""
    chances: tuple[float, ...]
    """Each contender's chance of winning after the move, before any roll."""
    why: Why
