"""The legal moves. A position can have tens of thousands, so they come lazily and in layers."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from app.rules import actions, black_dice, buildings, citizens, groups, influence
from app.rules.board import COLOURS, PURPLE
from app.rules.cards import volleys
from app.rules.cards.activities import TRADES
from app.rules.cards.delayed import DELAYED
from app.rules.dice import handfuls, ids_of
from app.rules.modules import head_of_family
from app.rules.moves import (
    SUPPLY,
    Action,
    Activate,
    Aim,
    Build,
    Concede,
    Defend,
    Farm,
    Fight,
    Flip,
    Move,
    Origin,
    Pass,
    Place,
    Recruit,
    Reroll,
    Settle,
)
from app.rules.pieces import Die, Group
from app.rules.play import is_to_move
from app.rules.refusals import IllegalMove
from app.rules.state import Game

Pick = tuple[tuple[Die, ...], str | None]
"""Dice for a group, and the delayed activity whose cube changes them."""


def legal(game: Game, seat: int) -> Iterator[Move]:
    """Every move that a seat may make now, in an order that depends only on the position.

    Of dice with the same owner, colour and value, only the first are named.
    """
    if not is_to_move(game, seat):
        return
    match game.phase:
        case "placement":
            yield from (Settle(name, space) for name, space in buildings.empty_spaces(game))
        case "aim":
            yield from (Aim(event.id) for event in volleys.targets(game))
        case "defence":
            yield from defences(game, seat)
            yield from influence_moves(game, seat)
        case "action":
            origins = citizens.origins(game, seat)
            for pick in picks(game, seat):
                for action, most in actions_with(
                    game, seat, groups.form(game, seat, *pick), origins
                ):
                    yield from variants(game, seat, action, most)
            yield Pass()
            yield from influence_moves(game, seat)


def defences(game: Game, seat: int) -> Iterator[Defend | Concede]:
    if not black_dice.can_defend(game, seat):
        yield Concede()
        return
    district = game.district(seat)
    further: dict[int, list[tuple[int, ...]]] = {}
    for defenders in handfuls(district, len(district)):
        total = black_dice.strength(defenders)
        if total not in further:
            further[total] = black_dice.further_within(game, total)
        yield from (Defend(ids_of(defenders), black) for black in further[total])


def influence_moves(game: Game, seat: int) -> Iterator[Reroll | Recruit | Flip]:
    district = game.district(seat)
    if influence.affords(game, seat, "reroll"):
        yield from (Reroll(die.id) for (die,) in handfuls(district, 1))
    if influence.can_recruit(game, seat):
        yield Recruit()
    if influence.affords(game, seat, "flip"):
        yield from (Flip(ids_of(dice)) for dice in handfuls(district, influence.MOST_FLIPPED))


def picks(game: Game, seat: int, among: tuple[Die, ...] | None = None) -> Iterator[Pick]:
    """Every way to make a group, whatever its price, from all the dice or from some."""
    cubes = groups.cubes_held(game, seat)
    dice = game.dice if among is None else among
    for handful in groupable(dice, seat, mixed=actions.may_mix_colours(game)):
        yield handful, None
        for cube in cubes:
            if DELAYED[cube].fits(handful):
                yield handful, cube


def groupable(dice: Sequence[Die], seat: int, mixed: bool) -> Iterator[tuple[Die, ...]]:
    """The handfuls of these dice that make a group for the seat: of one colour, unless `mixed`."""
    dice = head_of_family.within_reach(dice, seat)
    if mixed:
        yield from handfuls(dice, groups.MOST_DICE)
        return
    for colour in COLOURS:
        for handful in handfuls(
            [d for d in dice if d.colour in (colour, PURPLE)], groups.MOST_DICE
        ):
            if len(handful) > 1 or handful[0].colour == colour:
                yield handful
    yield from ((die,) for die in dice if die.colour == PURPLE)


def actions_with(
    game: Game, seat: int, group: Group, origins: list[Origin]
) -> Iterator[tuple[Action, int]]:
    """The legal actions for a group, with a citizen from one of `origins`, each with its worth."""
    if group.cost > game.sides[seat].deniers:
        return
    for action in _candidates(game, seat, group, origins):
        try:
            most = actions.worth(game, seat, group, action)
        except IllegalMove:
            continue
        yield action, most


def variants(game: Game, seat: int, action: Action, most: int) -> Iterator[Action]:
    """An action with each number of times, highest first, and each choice that it allows."""
    match action:
        case Activate():
            for choice in TRADES[action.activity].choices(game, seat) or (None,):
                yield from (replace(action, times=n, choice=choice) for n in range(most, 0, -1))
        case Fight():
            yield from (replace(action, times=n) for n in range(most, 0, -1))
        case _:
            yield action


def _candidates(game: Game, seat: int, group: Group, origins: list[Origin]) -> Iterator[Action]:
    """Actions worth putting to the judge. Skipping the wrong colours here only saves time."""
    dice, cube = ids_of(group.dice), group.cube
    for card, activity in game.activities.items():
        if groups.suits(group, actions.colours_of(game, card)):
            for origin in [SUPPLY] if activity.employs(seat) else origins:
                yield Activate(card, dice, cube, origin=origin)
    for event in game.events:
        if groups.suits(group, game.cards.events[event.card].dice):
            yield Fight(event.id, dice, cube)
    if groups.suits(group, actions.BUILD_COLOURS):
        yield Build(dice, cube)
    if groups.suits(group, actions.FARM_COLOURS):
        yield Farm(dice, cube)
    if len(dice) == 1:
        for colour in COLOURS if group.colour == PURPLE else (None,):
            yield from (Place(dice, cube, origin, colour) for origin in origins)
