"""The group of dice that every action uses: how it counts, what it costs, and paying for it."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.rules import purse
from app.rules.board import PURPLE, Colour, DieColour
from app.rules.cards.delayed import DELAYED
from app.rules.modules import head_of_family
from app.rules.pieces import Die, Group, Payment
from app.rules.refusals import IllegalMove
from app.rules.state import Game

MOST_DICE = 3
PRICE_OF_A_DIE = {1: 2, 2: 4, 3: 6}
"""By the size of the group."""

Colours = tuple[Colour | None, ...]
"""Those that a place takes. None stands for a group of mixed colours."""


def cubes_held(game: Game, seat: int) -> list[str]:
    return [name for name, activity in game.activities.items() if seat in activity.cubes]


def form(game: Game, seat: int, dice: tuple[Die, ...], cube: str | None = None) -> Group:
    """The group that 1 to 3 dice make for a seat, whether or not it can pay for them."""
    colour: DieColour | None = PURPLE
    values = []
    for die in dice:
        values.append(die.value)
        if die.colour == PURPLE:
            if head_of_family.is_withheld(die, seat):
                raise IllegalMove("not_for_sale")
        elif die.colour != colour:
            colour = die.colour if colour == PURPLE else None
    if cube is None:
        return Group(dice, colour, tuple(values), sum(values), _price(seat, dice, ()))

    if cube not in game.activities or seat not in game.activities[cube].cubes:
        raise IllegalMove("no_cube")
    delayed = DELAYED[cube]
    if not delayed.fits(dice):
        raise IllegalMove("cube_does_not_fit", activity=cube)
    plain = Group(dice, delayed.takes or colour, tuple(values), sum(values))
    price = _price(seat, dice, delayed.frees(game, seat, dice))
    changed = delayed.change(plain, game.cards.activities[cube].effect)
    return replace(changed, price=price, cube=cube)


def cost(seat: int, dice: tuple[Die, ...], free: Sequence[Die] = ()) -> int:
    """What the group of these dice would cost, without the work of forming it."""
    return sum(_owed(seat, dice, free).values())


def _price(seat: int, dice: tuple[Die, ...], free: Sequence[Die]) -> tuple[Payment, ...]:
    owed = _owed(seat, dice, free)
    return tuple(map(Payment, owed, owed.values()))


def _owed(seat: int, dice: tuple[Die, ...], free: Sequence[Die]) -> dict[int, int]:
    owed: dict[int, int] = {}
    for die in dice:
        if die.owner != seat and die not in free:
            owed[die.owner] = owed.get(die.owner, 0) + PRICE_OF_A_DIE[len(dice)]
    return owed


def suits(group: Group, colours: Colours) -> bool:
    """Whether a place that takes these colours takes the group. All take the purple die alone."""
    return group.colour in colours or group.colour == PURPLE


def require_colour(group: Group, colours: Colours) -> None:
    if not suits(group, colours):
        raise wrong_colour(group, colours)


def wrong_colour(group: Group, colours: Colours) -> IllegalMove:
    if group.colour is None:
        return IllegalMove("mixed_colours")
    return IllegalMove("wrong_colour", colours=tuple(filter(None, colours)))


def require_true_faces(group: Group) -> None:
    if group.altered:
        raise IllegalMove("altered_dice")


def require_price(game: Game, seat: int, group: Group, fee: int = 0) -> None:
    purse.require("deniers", group.cost + fee, game.sides[seat].deniers)


def quotient(group: Group, divisor: int) -> int:
    """How many activations or cubes the group is worth, which must be at least one."""
    if group.total < divisor:
        raise IllegalMove("total_too_low", needed=divisor, total=group.total)
    return group.total // divisor


def spend(game: Game, seat: int, group: Group) -> None:
    for payment in group.price:
        purse.pay(game, seat, payment.to, payment.deniers, "dice")
    game.remove_dice(group.dice)
    if group.cube is not None:
        cubes = list(game.activities[group.cube].cubes)
        cubes.remove(seat)
        game.activities[group.cube] = replace(game.activities[group.cube], cubes=tuple(cubes))
