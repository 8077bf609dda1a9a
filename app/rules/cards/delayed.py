"""The delayed activities: what one of their cubes does to a group."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from app.rules.board import KING, PURPLE, Colour
from app.rules.pieces import Die, Group
from app.rules.state import Game


def _no_dice(_game: Game, _seat: int, _dice: tuple[Die, ...]) -> list[Die]:
    return []


class Delayed(Struct, frozen=True):
    change: Callable[[Group], Group]
    takes: Colour | None = None
    """The colour that the group must have. Without one, any group will do, even a mixed one."""
    one_die: bool = False
    frees: Callable[[Game, int, tuple[Die, ...]], list[Die]] = _no_dice
    """The dice that need not be paid for."""

    def fits(self, dice: tuple[Die, ...]) -> bool:
        if self.one_die and len(dice) != 1:
            return False
        return self.takes is None or {die.colour for die in dice} <= {self.takes, PURPLE}


def _each_die(change: Callable[[int], int]) -> Callable[[Group], Group]:
    def alter(group: Group) -> Group:
        values = tuple(map(change, group.values))
        return replace(group, values=values, total=sum(values), altered=True)

    return alter


def _multiplied(count: int, colour: Colour) -> Delayed:
    def multiply(group: Group) -> Group:
        return replace(group, colour=colour, values=group.values * count, total=group.total * count)

    return Delayed(multiply, takes="white", one_die=True)


def _tithed(game: Game, seat: int, dice: tuple[Die, ...]) -> list[Die]:
    if game.solo:
        return [die for die in dice if die.owner == KING]
    return list({die.owner: die for die in dice if die.owner != seat}.values())


DELAYED: dict[str, Delayed] = {
    "blacksmith": Delayed(lambda g: replace(g, total=g.total + 5, altered=True), takes="red"),
    "militiaman": Delayed(lambda group: replace(group, colour="red"), takes="yellow"),
    "tithe": Delayed(lambda group: group, takes="yellow", frees=_tithed),
    "monk": _multiplied(3, "yellow"),
    "priest": Delayed(_each_die(lambda value: value + 3), takes="yellow"),
    "apprenticeship": Delayed(_each_die(lambda _: 5)),
    "confession": Delayed(_each_die(lambda value: value + 2)),
    "templar": _multiplied(2, "red"),
    "prior": _multiplied(2, "white"),
}
