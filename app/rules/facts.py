"""What happened, in order. Every fact is public; the client puts them into words.

`owner` is a seat, or -1 for the neutral side or the King.
"""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct

from app.rules.board import BuildingName, Resource
from app.rules.moves import Origin
from app.rules.pieces import Die, Group, Result

KingsAction = Literal["glory", "renown", "citizen", "event", "tradesman", "cathedral", "character"]


class _Fact(Struct, frozen=True, tag_field="type"):
    pass


class GameBegan(_Fact, frozen=True, tag="game_began"):
    """The cards are dealt and the start player is drawn."""

    start_player: int
    """The owner who places the first citizen."""


class RoundBegan(_Fact, frozen=True, tag="round_began"):
    """A round begins, and `revealed` activities turn face up."""

    round: int
    """Counted from 1."""
    start_player: int
    """The owner who opens it."""
    revealed: tuple[str, ...]
    """The ids of the activities that turn face up. Empty once all have."""


class RoundEnded(_Fact, frozen=True, tag="round_ended"):
    """Everyone has passed or no die is left. The pass money follows."""

    round: int
    """Counted from 1."""


class GameEnded(_Fact, frozen=True, tag="game_ended"):
    """The final count. Its VP are told here alone, not as `changed` facts."""

    result: Result
    """The scores, line by line, and the winners."""


class Changed(_Fact, frozen=True, tag="changed"):
    """Deniers, influence or VP really gained (or, below 0, lost) from or to the bank."""

    owner: int
    """The side that gains or loses."""
    resource: Resource
    """What is gained or lost."""
    amount: int
    """Below 0 for a loss. What a limit cut off is not counted."""
    cause: str
    """A card's or a character's id, or one of: income, wages, hire, farm, cathedral, fight,
    defence, shortfall, pass, reroll, recruit, flip, king."""


class Paid(_Fact, frozen=True, tag="paid"):
    """Deniers change hands, for `dice` or to the `tax_collector`. The bank stands in for -1."""

    owner: int
    """The side that pays."""
    to: int
    """The side that is paid."""
    deniers: int
    """How many change hands."""
    cause: str
    """`dice` or `tax_collector`."""


class FellShort(_Fact, frozen=True, tag="fell_short"):
    """A seat could not bear its `wages` or an event card in full. The loss of VP follows."""

    owner: int
    """The seat that fell short."""
    cause: str
    """`wages`, or the id of the event's card."""


class WorkforceRolled(_Fact, frozen=True, tag="workforce_rolled"):
    """The round's dice."""

    dice: tuple[Die, ...]
    """Those of every district."""


class EventArrived(_Fact, frozen=True, tag="event_arrived"):
    """An event joins the queue."""

    event: str
    """The `id` of the event in the queue."""
    card: str
    """Its card, a key of `cards.events`."""


class EventStruck(_Fact, frozen=True, tag="event_struck"):
    """An event acts, bringing `black_dice` if any. What else it does follows."""

    event: str
    """The `id` of the event in the queue."""
    card: str
    """Its card, a key of `cards.events`."""
    black_dice: int
    """How many it brings."""


class EventRolled(_Fact, frozen=True, tag="event_rolled"):
    """The die for a neutral citizen whom an event sends to a building."""

    building: BuildingName
    """Where the citizen is sent."""
    value: int
    """1 to 6. It names the row."""


class BlackDiceRolled(_Fact, frozen=True, tag="black_dice_rolled"):
    """The round's black dice."""

    values: tuple[int, ...]
    """Each 1 to 6, highest first."""


class Defended(_Fact, frozen=True, tag="defended"):
    """Dice beat the `black` ones."""

    owner: int
    """The side that defends."""
    dice: tuple[Die, ...]
    """The dice that it spends."""
    black: tuple[int, ...]
    """The values of the black dice that are beaten."""


class Conceded(_Fact, frozen=True, tag="conceded"):
    """A black die of this `value` could not be beaten."""

    owner: int
    """The seat that concedes."""
    value: int
    """That of the black die."""


class Acted(_Fact, frozen=True, tag="acted"):
    """A group is used. Where its total is divided, `times` is at most `group.total // divisor`."""

    owner: int
    """The seat that acts."""
    action: Literal["activate", "build", "fight", "place", "farm"]
    """The `type` of the move."""
    target: str
    """As in a draft: `activity:ID`, `event:ID`, `building:NAME`, `cathedral` or `farm`."""
    group: Group
    """The dice, how they count and what they cost."""
    card: str | None = None
    """The activity or the event's card, or null for another action."""
    divisor: int | None = None
    """What the group's total is divided by, or null where it is not."""
    times: int = 1
    """How many activations, cubes, citizens or deniers the group is used for."""


class Hired(_Fact, frozen=True, tag="hired"):
    """A tradesman takes one of an activity's spaces, or its picture."""

    owner: int
    """The tradesman's side."""
    activity: str
    """The card's id."""
    space: int | None
    """0 or 1, or null for the picture."""
    vp: int
    """What the space is worth at the end."""
    origin: Origin
    """Where the citizen came from."""


class Entered(_Fact, frozen=True, tag="entered"):
    """A citizen takes a space in a building, pushing others along."""

    owner: int
    """The citizen's side."""
    building: BuildingName
    """The building that is entered."""
    space: int
    """0 to 5, row by row from the top left."""
    origin: Origin
    """Where the citizen came from."""


class Expelled(_Fact, frozen=True, tag="expelled"):
    """A citizen falls off the end of a row."""

    owner: int
    """The citizen's side."""
    building: BuildingName
    """The building that the citizen now lies on."""


class Built(_Fact, frozen=True, tag="built"):
    """A cube goes on the cathedral."""

    owner: int
    """The cube's side."""
    column: int
    """1 to 6, as the die that builds there."""
    level: int
    """1 to 3, from the ground up."""


class Unbuilt(_Fact, frozen=True, tag="unbuilt"):
    """A cube leaves the cathedral."""

    owner: int
    """The cube's side."""
    column: int
    """1 to 6, as the die that builds there."""
    level: int
    """1 to 3, from the ground up."""


class CubesStored(_Fact, frozen=True, tag="cubes_stored"):
    """Cubes go on a delayed activity, for later."""

    owner: int
    """The cubes' seat."""
    activity: str
    """The card's id."""
    cubes: int
    """How many are added."""


class VolleyBegan(_Fact, frozen=True, tag="volley_began"):
    """`times` lots of `cubes` cubes are to be aimed at events, each after a roll if `must_roll`."""

    owner: int
    """The seat that aims."""
    activity: str
    """The card that was activated."""
    times: int
    """How many activations there are to aim."""
    cubes: int
    """The cubes of one activation."""
    must_roll: bool
    """Each activation first needs a roll of 3 or more."""


class Shot(_Fact, frozen=True, tag="shot"):
    """An Archer's roll."""

    owner: int
    """The seat that rolls."""
    value: int
    """1 to 6."""
    hit: bool
    """The roll is high enough to earn a cube."""


class CubesPlaced(_Fact, frozen=True, tag="cubes_placed"):
    """Cubes go on an event's banners."""

    owner: int
    """The cubes' side."""
    event: str
    """The `id` of the event in the queue."""
    card: str
    """Its card, a key of `cards.events`."""
    cubes: int
    """How many are placed."""


class CubesLost(_Fact, frozen=True, tag="cubes_lost"):
    """Cubes found no free banner."""

    owner: int
    """The cubes' side."""
    cubes: int
    """How many are lost."""


class CubeRemoved(_Fact, frozen=True, tag="cube_removed"):
    """Resistance takes a cube off an event."""

    owner: int
    """The cube's side."""
    event: str
    """The `id` of the event in the queue."""
    card: str
    """Its card, a key of `cards.events`."""


class Countered(_Fact, frozen=True, tag="countered"):
    """An event's last banner is filled."""

    event: str
    """The `id` of the event in the queue."""
    card: str
    """Its card, a key of `cards.events`."""
    taker: int | None
    """The side that keeps the card. Null for Marauding and for a discarded card."""


class Passed(_Fact, frozen=True, tag="passed"):
    """A seat passes, and `deniers` go on its district."""

    owner: int
    """The seat that passes."""
    deniers: int
    """They wait on its district until the round ends."""


class Rerolled(_Fact, frozen=True, tag="rerolled"):
    """A die that showed `was` is rolled again."""

    die: Die
    """The die as it now lies."""
    was: int
    """Its value before the roll."""


class Flipped(_Fact, frozen=True, tag="flipped"):
    """Dice are turned over, and now lie as given."""

    owner: int
    """The seat that turns them."""
    dice: tuple[Die, ...]
    """The dice as they now lie."""


class Recruited(_Fact, frozen=True, tag="recruited"):
    """A new citizen joins a supply."""

    owner: int
    """The side whose supply grows."""


class KingScouted(_Fact, frozen=True, tag="king_scouted"):
    """The six dice that place the King's first citizens."""

    dice: tuple[Die, ...]
    """Two of each colour, best first. They lie in no district."""


class KingActed(_Fact, frozen=True, tag="king_acted"):
    """The King rolls `values` for his action, and spends `dice`, the player's among them."""

    values: tuple[int, int]
    """The two rolls. Their sum chooses the action."""
    action: KingsAction
    """`glory` (2, 12), `renown` (3, 11), `citizen` (4, 10), `event` (5, 9), `tradesman` (6),
    `cathedral` (7) or `character` (8)."""
    dice: tuple[Die, ...]
    """The dice that the action uses up."""


class CharacterScored(_Fact, frozen=True, tag="character_scored"):
    """In the solo game, the top character of the pile is scored and removed."""

    character: str
    """The character's id."""


_Chance = (
    GameBegan
    | RoundBegan
    | GameEnded
    | WorkforceRolled
    | EventArrived
    | EventRolled
    | BlackDiceRolled
    | Shot
    | Rerolled
    | KingScouted
    | KingActed
)
Fact = (
    _Chance
    | RoundEnded
    | Changed
    | Paid
    | FellShort
    | EventStruck
    | Defended
    | Conceded
    | Acted
    | Hired
    | Entered
    | Expelled
    | Built
    | Unbuilt
    | CubesStored
    | VolleyBegan
    | CubesPlaced
    | CubesLost
    | CubeRemoved
    | Countered
    | Passed
    | Flipped
    | Recruited
    | CharacterScored
)
_CHANCE_KINDS = frozenset(get_args(_Chance))


def bars_undo(facts: Iterable[Fact]) -> bool:
    """Whether chance was drawn or something hidden was shown."""
    return not _CHANCE_KINDS.isdisjoint(map(type, facts))
