"""What happened, in order. Every fact is public; the client puts them into words.

`owner` is a seat, or -1 for the neutral side or the King.
"""

from collections.abc import Iterable
from typing import Literal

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


class RoundBegan(_Fact, frozen=True, tag="round_began"):
    """A round begins, and `revealed` activities turn face up."""

    round: int
    start_player: int
    revealed: tuple[str, ...]


class RoundEnded(_Fact, frozen=True, tag="round_ended"):
    """Everyone has passed or no die is left. The pass money follows."""

    round: int


class GameEnded(_Fact, frozen=True, tag="game_ended"):
    """The final count. Its VP are told here alone, not as `changed` facts."""

    result: Result


class Changed(_Fact, frozen=True, tag="changed"):
    """Deniers, influence or VP really gained (or, below 0, lost) from or to the bank.

    `cause` is a card's or a character's id, or one of: income, wages, hire, farm, cathedral,
    fight, defence, shortfall, pass, reroll, recruit, flip, king.
    """

    owner: int
    resource: Resource
    amount: int
    cause: str


class Paid(_Fact, frozen=True, tag="paid"):
    """Deniers change hands, for `dice` or to the `tax_collector`. The bank stands in for -1."""

    owner: int
    to: int
    deniers: int
    cause: str


class FellShort(_Fact, frozen=True, tag="fell_short"):
    """A seat could not bear its `wages` or an event card in full. The loss of VP follows."""

    owner: int
    cause: str


class WorkforceRolled(_Fact, frozen=True, tag="workforce_rolled"):
    """The round's dice."""

    dice: tuple[Die, ...]


class EventArrived(_Fact, frozen=True, tag="event_arrived"):
    """An event joins the queue."""

    event: str
    card: str


class EventStruck(_Fact, frozen=True, tag="event_struck"):
    """An event acts, bringing `black_dice` if any. What else it does follows."""

    event: str
    card: str
    black_dice: int


class EventRolled(_Fact, frozen=True, tag="event_rolled"):
    """The die for a neutral citizen whom an event sends to a building."""

    building: BuildingName
    value: int


class BlackDiceRolled(_Fact, frozen=True, tag="black_dice_rolled"):
    """The round's black dice, highest first."""

    values: tuple[int, ...]


class Defended(_Fact, frozen=True, tag="defended"):
    """Dice beat the `black` ones."""

    owner: int
    dice: tuple[Die, ...]
    black: tuple[int, ...]


class Conceded(_Fact, frozen=True, tag="conceded"):
    """A black die of this `value` could not be beaten."""

    owner: int
    value: int


class Acted(_Fact, frozen=True, tag="acted"):
    """A group is used. `card` is the activity or the event's card; `times` is what it is worth.

    Where the total is divided, `times` is at most `group.total // divisor`.
    """

    owner: int
    action: Literal["activate", "build", "fight", "place", "farm"]
    target: str
    group: Group
    card: str | None = None
    divisor: int | None = None
    times: int = 1


class Hired(_Fact, frozen=True, tag="hired"):
    """A tradesman takes an activity's space 0 or 1, worth `vp` at the end, or its picture."""

    owner: int
    activity: str
    space: int | None
    vp: int
    origin: Origin


class Entered(_Fact, frozen=True, tag="entered"):
    """A citizen takes a space in a building, pushing others along."""

    owner: int
    building: BuildingName
    space: int
    origin: Origin


class Expelled(_Fact, frozen=True, tag="expelled"):
    """A citizen falls off the end of a row."""

    owner: int
    building: BuildingName


class Built(_Fact, frozen=True, tag="built"):
    """A cube goes on the cathedral. Columns count from 1 to 6, levels from 1 to 3."""

    owner: int
    column: int
    level: int


class Unbuilt(_Fact, frozen=True, tag="unbuilt"):
    """A cube leaves the cathedral."""

    owner: int
    column: int
    level: int


class CubesStored(_Fact, frozen=True, tag="cubes_stored"):
    """Cubes go on a delayed activity, for later."""

    owner: int
    activity: str
    cubes: int


class VolleyBegan(_Fact, frozen=True, tag="volley_began"):
    """`times` lots of `cubes` cubes are to be aimed at events, each after a roll if `must_roll`."""

    owner: int
    activity: str
    times: int
    cubes: int
    must_roll: bool


class Shot(_Fact, frozen=True, tag="shot"):
    """An Archer's roll."""

    owner: int
    value: int
    hit: bool


class CubesPlaced(_Fact, frozen=True, tag="cubes_placed"):
    """Cubes go on an event's banners."""

    owner: int
    event: str
    card: str
    cubes: int


class CubesLost(_Fact, frozen=True, tag="cubes_lost"):
    """Cubes found no free banner."""

    owner: int
    cubes: int


class CubeRemoved(_Fact, frozen=True, tag="cube_removed"):
    """Resistance takes a cube off an event."""

    owner: int
    event: str
    card: str


class Countered(_Fact, frozen=True, tag="countered"):
    """An event's last banner is filled. `taker` is null for Marauding and for a discarded card."""

    event: str
    card: str
    taker: int | None


class Passed(_Fact, frozen=True, tag="passed"):
    """A seat passes, and `deniers` go on its district."""

    owner: int
    deniers: int


class Rerolled(_Fact, frozen=True, tag="rerolled"):
    """A die that showed `was` is rolled again."""

    die: Die
    was: int


class Flipped(_Fact, frozen=True, tag="flipped"):
    """Dice are turned over, and now lie as given."""

    owner: int
    dice: tuple[Die, ...]


class Recruited(_Fact, frozen=True, tag="recruited"):
    """A new citizen joins a supply."""

    owner: int


class KingScouted(_Fact, frozen=True, tag="king_scouted"):
    """The six dice that place the King's first citizens, best first."""

    dice: tuple[Die, ...]


class KingActed(_Fact, frozen=True, tag="king_acted"):
    """The King rolls `values` for his action, and spends `dice`, the player's among them."""

    values: tuple[int, int]
    action: KingsAction
    dice: tuple[Die, ...]


class CharacterScored(_Fact, frozen=True, tag="character_scored"):
    """In the solo game, the top character of the pile is scored and removed."""

    character: str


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


def bars_undo(facts: Iterable[Fact]) -> bool:
    """Whether chance was drawn or something hidden was shown."""
    return any(isinstance(fact, _Chance) for fact in facts)
