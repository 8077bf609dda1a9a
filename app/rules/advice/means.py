"""What a seat could do about its dice, so that nothing is proposed that cannot help."""

from app.rules import black_dice, groups, influence
from app.rules.advice.offers import Means
from app.rules.modules import head_of_family
from app.rules.pieces import Die
from app.rules.state import Game

_USES: tuple[Means, ...] = ("reroll", "flip")


def at_hand(game: Game, seat: int) -> tuple[Means, ...]:
    if game.phase not in ("action", "defence"):
        return ()
    found: list[Means] = []
    if game.phase == "action" and any(_can_buy(game, seat, die) for die in game.dice):
        found.append("buy")
    if game.district(seat):
        found += [use for use in _USES if influence.affords(game, seat, use)]
    if influence.can_recruit(game, seat):
        found.append("recruit")
    return tuple(found)


def rescues(game: Game, seat: int) -> tuple[Means, ...]:
    """With the best of luck, and all of the seat's influence spent on that one use."""
    if game.phase != "defence" or black_dice.can_defend(game, seat):
        return ()
    district, held = game.district(seat), game.sides[seat].influence
    lacking = game.black_dice[0] - black_dice.strength(district)
    rerolls = sorted([_gain(die, 6) for die in district], reverse=True)
    flips = sorted([max(0, _gain(die, 7 - die.value)) for die in district], reverse=True)
    best = {
        "reroll": sum(rerolls[: held // influence.COST["reroll"]]),
        "flip": sum(flips[: held // influence.COST["flip"] * influence.MOST_FLIPPED]),
    }
    return tuple([use for use in _USES if best[use] >= lacking])


def _can_buy(game: Game, seat: int, die: Die) -> bool:
    if die.owner == seat or head_of_family.is_withheld(die, seat):
        return False
    return groups.cost(seat, (die,)) <= game.sides[seat].deniers


def _gain(die: Die, value: int) -> int:
    turned = Die(die.id, die.owner, die.colour, value)
    return black_dice.strength([turned]) - black_dice.strength([die])
