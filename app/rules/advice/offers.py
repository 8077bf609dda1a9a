"""What a page asks while a move is being put together, and what it is told."""

from typing import Literal

from msgspec import Struct

from app.rules.facts import Fact
from app.rules.moves import Move, Origin
from app.rules.pieces import Group
from app.rules.refusals import Refusal

Caution = Literal["yields_nothing", "own_dice_left", "expels_own", "moves_citizen", "net_loss"]
Limit = Literal["purse", "banners", "influence", "rival_purse"]
Means = Literal["buy", "reroll", "flip", "recruit"]


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """What a player has pointed at so far. The fields after `target` adjust its offer alone.

    A target is `activity:ID`, `event:ID`, `building:NAME`, `space:NAME:N`, `cathedral`, `farm`,
    `black_dice`, `concede`, `pass`, `reroll`, `flip` or `recruit`.
    """

    dice: tuple[int, ...] = ()
    cube: str | None = None
    target: str | None = None
    times: int | None = None
    origin: Origin | None = None
    choice: str | None = None
    black: tuple[int, ...] | None = None


class Net(Struct, frozen=True, omit_defaults=True):
    """What a move leaves its player with: all that it brings, less all that it costs."""

    deniers: int = 0
    """After the dice, the tradesman's fee and the card's own cost are paid."""
    influence: int = 0
    """After any recruit is paid. What the limit of 20 cuts off is not counted."""
    vp: int = 0
    """Won or lost at once."""
    tradesman_vp: int = 0
    """Due at the end: the space that a tradesman takes, less the one that he leaves."""


class Offer(Struct, frozen=True, omit_defaults=True):
    """One target: a move that is ready to send and what it would do, or why there is none."""

    move: Move | None = None
    refusal: Refusal | None = None
    facts: tuple[Fact, ...] = ()
    """The move's own facts, up to any roll. What the game then does by itself is not shown."""
    warnings: tuple[Caution, ...] = ()
    most_times: int | None = None
    """The highest `times` that this move could have."""
    origins: tuple[Origin, ...] = ()
    """Where its citizen could come from."""
    choices: tuple[str, ...] = ()
    net: Net = Net()
    """The mover's own gains less costs. Left out when all are 0."""
    limit: Limit | None = None
    """What keeps the move from giving more: the mover's `purse`, the free `banners`, the limit on
    `influence`, or a `rival_purse` that runs out."""
    spare_dice: tuple[int, ...] = ()
    """The ids of dice that could all be put back, for an outcome that is no worse."""


class Way(Struct, frozen=True):
    """Dice that suit the draft's target, and what they would do there."""

    dice: tuple[int, ...]
    """Their ids."""
    cube: str | None
    """The delayed activity whose cube goes with them, if any."""
    cost: int
    """What the dice cost, in deniers."""
    offer: Offer
    """The target's offer for these dice."""


class Advice(Struct, frozen=True):
    """The answer to a draft. With a target and no dice, `dice` and `cube` are a suggestion."""

    dice: tuple[int, ...]
    cube: str | None
    group: Group | None
    """In the action phase, how the dice count and what they cost, even if that is too much."""
    refusal: Refusal | None
    """Why the dice make no group that the seat can use."""
    cubes: tuple[str, ...]
    """The delayed activities whose cube could change these dice."""
    offers: dict[str, Offer]
    """By target, for all of this phase. Empty unless it is the seat's turn."""
    ways: tuple[Way, ...] = ()
    """With a suggestion, up to three ways: the suggested one, then ever stronger ones."""
    means: tuple[Means, ...] = ()
    """Which of `buy` (a die), `reroll`, `flip` and `recruit` the seat is able to do now."""
    rescues: tuple[Means, ...] = ()
    """When its dice cannot beat the black die, which of `reroll` and `flip` could change that."""
