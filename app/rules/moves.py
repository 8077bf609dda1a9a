"""Everything that a seat can do, as it is sent. Dice are named by their ids."""

from msgspec import Struct, convert

from app.rules.board import BuildingName, Colour


class _Origin(Struct, frozen=True, tag_field="from", forbid_unknown_fields=True):
    pass


class FromSupply(_Origin, frozen=True, tag="supply"):
    """A citizen of the seat's supply."""


class FromRecruiting(_Origin, frozen=True, tag="recruiting"):
    """With an empty supply: a citizen recruited on the spot, for the usual 2 influence."""


class FromBuilding(_Origin, frozen=True, tag="building"):
    """A citizen who stands in a building."""

    building: BuildingName
    """Where he stands."""
    space: int
    """0 to 5, row by row from the top left."""


class FromExpelled(_Origin, frozen=True, tag="expelled"):
    """A citizen who lies on a building."""

    building: BuildingName
    """Where he lies."""


class FromActivity(_Origin, frozen=True, tag="activity"):
    """A tradesman."""

    activity: str
    """The card that he leaves."""


Origin = FromSupply | FromRecruiting | FromBuilding | FromExpelled | FromActivity
SUPPLY = FromSupply()


class _Move(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Settle(_Move, frozen=True, tag="settle"):
    """During the initial placement: put a citizen on an empty space."""

    building: BuildingName
    """Where the citizen goes."""
    space: int
    """0 to 5, row by row from the top left."""


class Defend(_Move, frozen=True, tag="defend"):
    """Beat the highest black die, and the further ones whose values are in `black`."""

    dice: tuple[int, ...]
    """The ids of any number of the seat's own dice. Red and purple ones count double."""
    black: tuple[int, ...] = ()
    """The values of further black dice to beat, without the highest."""


class Concede(_Move, frozen=True, tag="concede"):
    """Lose 2 VP to a black die that the seat's dice cannot beat."""


class Activate(_Move, frozen=True, tag="activate"):
    """Use an activity, hiring a tradesman from `origin` if the seat has none there."""

    activity: str
    """A face-up card's id."""
    dice: tuple[int, ...]
    """The ids of one to three dice, from any districts. Those of others are bought."""
    cube: str | None = None
    """The delayed activity whose cube is spent on these dice."""
    times: int | None = None
    """How often to activate. Without it, as often as allowed."""
    origin: Origin = SUPPLY
    """Where the tradesman comes from. Left out if the seat already has one there."""
    choice: str | None = None
    """The building that the Miller counts. Without it, the best one."""


class Build(_Move, frozen=True, tag="build"):
    """Put a cube on the cathedral for each white die."""

    dice: tuple[int, ...]
    """The ids of one to three dice, from any districts. Those of others are bought."""
    cube: str | None = None
    """The delayed activity whose cube is spent on these dice."""


class Fight(_Move, frozen=True, tag="fight"):
    """Put cubes on an event's banners."""

    event: str
    """The `id` of an event in the queue."""
    dice: tuple[int, ...]
    """The ids of one to three dice, from any districts. Those of others are bought."""
    cube: str | None = None
    """The delayed activity whose cube is spent on these dice."""
    times: int | None = None
    """How many cubes to place. Without it, as many as allowed."""


class Place(_Move, frozen=True, tag="place"):
    """Place a citizen in the building and row that one die names."""

    dice: tuple[int, ...]
    """The id of exactly one die, from any district."""
    cube: str | None = None
    """The delayed activity whose cube is spent on these dice."""
    origin: Origin = SUPPLY
    """Where the citizen comes from."""
    colour: Colour | None = None
    """The colour that a purple die takes, which names the building. Other dice need none."""


class Farm(_Move, frozen=True, tag="farm"):
    """Earn half the total of a yellow group."""

    dice: tuple[int, ...]
    """The ids of one to three dice, from any districts. Those of others are bought."""
    cube: str | None = None
    """The delayed activity whose cube is spent on these dice."""


class Pass(_Move, frozen=True, tag="pass"):
    """Take no more actions this round."""


class Aim(_Move, frozen=True, tag="aim"):
    """Put the waiting cubes of one Archer, Chivalry or Diplomat activation on an event."""

    event: str
    """The `id` of an event in the queue."""


class Reroll(_Move, frozen=True, tag="reroll"):
    """Pay 1 influence to roll one of the seat's own dice again."""

    die: int
    """Its id."""


class Recruit(_Move, frozen=True, tag="recruit"):
    """Pay 2 influence for a new citizen in the supply."""


class Flip(_Move, frozen=True, tag="flip"):
    """Pay 4 influence to turn one to three of the seat's own dice over."""

    dice: tuple[int, ...]
    """Their ids. Each then shows 7 minus its value."""


Action = Activate | Build | Fight | Place | Farm
Move = Settle | Defend | Concede | Action | Pass | Aim | Reroll | Recruit | Flip


def read_move(data: object) -> Move:
    """The move that plain data describes, as in `{"type": "pass"}`. Raises `ValueError`."""
    move: Move = convert(data, Move)
    return move
