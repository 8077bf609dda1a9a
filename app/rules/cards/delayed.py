"""The delayed activities: what one of their cubes does to a group."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from app.rules.board import KING, PURPLE, Colour
from app.rules.cards.numbers import Amounts
from app.rules.pieces import Die, Group
from app.rules.state import Game

Change = Callable[[Group, Amounts], Group]


def _no_dice(_game: Game, _seat: int, _dice: tuple[Die, ...]) -> list[Die]:
    return []


class Delayed(Struct, frozen=True):
    change: Change
    takes: Colour | None = None
    """The colour that the group must have. Without one, any group will do, even a mixed one."""
    one_die: bool = False
    frees: Callable[[Game, int, tuple[Die, ...]], list[Die]] = _no_dice
    """The dice that need not be paid for."""

    def fits(self, dice: tuple[Die, ...]) -> bool:
        if self.one_die and len(dice) != 1:
            return False
        return self.takes is None or {die.colour for die in dice} <= {self.takes, PURPLE}


def _each_die(change: Callable[[int, Amounts], int]) -> Change:
    def alter(group: Group, amounts: Amounts) -> Group:
        values = tuple([change(value, amounts) for value in group.values])
        return replace(group, values=values, total=sum(values), altered=True)

    return alter


def _raise_total(group: Group, amounts: Amounts) -> Group:
    return replace(group, total=group.total + amounts.pips, altered=True)


_raise_each_die = _each_die(lambda value, amounts: value + amounts.pips)


def _multiplied(colour: Colour) -> Delayed:
    def multiply(group: Group, amounts: Amounts) -> Group:
        count = amounts.multiple
        return replace(group, colour=colour, values=group.values * count, total=group.total * count)

    return Delayed(multiply, takes="white", one_die=True)


def _tithed(game: Game, seat: int, dice: tuple[Die, ...]) -> list[Die]:
    if game.solo:
        return [die for die in dice if die.owner == KING]
    return list({die.owner: die for die in dice if die.owner != seat}.values())


DELAYED: dict[str, Delayed] = {
    "blacksmith": Delayed(_raise_total, takes="red"),
    "militiaman": Delayed(lambda group, _: replace(group, colour="red"), takes="yellow"),
    "tithe": Delayed(lambda group, _: group, takes="yellow", frees=_tithed),
    "monk": _multiplied("yellow"),
    "priest": Delayed(_raise_each_die, takes="yellow"),
    "apprenticeship": Delayed(_each_die(lambda _, amounts: amounts.face)),
    "confession": Delayed(_raise_each_die),
    "templar": _multiplied("red"),
    "prior": _multiplied("white"),
}
