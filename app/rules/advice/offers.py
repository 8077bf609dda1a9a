"""What a page asks while a move is being put together, and what it is told."""

from typing import Literal

from msgspec import Struct

from app.rules.facts import Fact
from app.rules.moves import Move, Origin
from app.rules.pieces import Group
from app.rules.refusals import Refusal

Caution = Literal["yields_nothing", "own_dice_left", "expels_own", "moves_citizen"]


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
