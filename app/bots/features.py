"""What one side has, as named amounts for the evaluation to weigh.

`vp` is what the final count would give today. Everything else is a prospect. Amounts come from the
game's own card set. The exception is a card's own weight, which was fitted on the first edition:
another divisor or yield counts as a difference from that.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from math import exp

from app.bots.yields import FITTED_ON, relative_yield
from app.rules import KING, Game, banners, cathedral, groups, purse, tradesmen
from app.rules.board import BUILDING_OF, COLOURS, MARAUDING, PLANS, PURPLE, BuildingName, DieColour
from app.rules.cards import characters
from app.rules.cards.delayed import DELAYED
from app.rules.modules.ladies import LADIES
from app.rules.pieces import Building, Die

Features = Iterator[tuple[str, float]]
Odds = dict[str, float]
"""For each character, the chance that it is in play."""

_MIDDLING_DIVISOR = 3
_rewards = lru_cache(maxsize=4096)(banners.rewards)


def of_buildings(game: Game, owner: int, odds: Odds) -> Features:
    everywhere = 0
    for name, building in game.buildings.items():
        everywhere += building.spaces.count(owner)
        yield from _in_building(name, building, owner)
    yield "workforce beyond five", max(0, everywhere - 5)
    yield from _honours(game, owner, odds, "chretien_de_troyes")


def of_cathedral(game: Game, owner: int, odds: Odds) -> Features:
    heights = [len(column) for column in game.cathedral]
    for level in cathedral.lacking_levels(game, owner):
        yield "vp", -purse.PENALTY
        if min(heights) < level:
            yield f"may yet reach level {level}", 1
            yield "columns at a lacking level", min(3, heights.count(level - 1))
    yield from _honours(game, owner, odds, "urbain_iv")


def of_events(game: Game, owner: int, odds: Odds) -> Features:
    if game.solo and owner != KING:  # Between seats, what strikes everyone changes no margin.
        for event in game.events:
            black_dice = game.cards.events[event.card].effect.black_dice
            yield ("black dice to come", black_dice) if black_dice else ("troubles to come", 1)
    for event in game.events:
        if owner in event.cubes:
            card = game.cards.events[event.card]
            rewards = _rewards(card, event.cubes)
            reward, filled = rewards.get(owner, 0), len(event.cubes) / card.banners
            pips_to_go = banners.free(game, event) * card.divisor
            yield "vp", 1
            yield "event joined", 1
            yield "reward, by banners filled", reward * filled
            yield "reward, by pips to go", reward * exp(-pips_to_go / 8)
            yield "event about to go", exp(-pips_to_go / 8)
            yield "reward, by own cubes", reward * event.cubes.count(owner) / card.banners
            if event.card != MARAUDING and next(iter(rewards)) == owner:
                yield "trophy in sight", filled * odds["henry_i"]


def of_trades(game: Game, owner: int, odds: Odds) -> Features:
    rounds_left = game.rounds - game.round
    colours = []
    for name, activity in game.activities.items():
        if activity.employs(owner):
            card = game.cards.activities[name]
            workforce = min(4, game.standing(owner, BUILDING_OF[card.colour]))
            usual = FITTED_ON.activities[name].divisor
            pace = rounds_left * _MIDDLING_DIVISOR / usual * (2 + workforce) / 4
            if faster := usual / card.divisor * relative_yield(name, card.effect) - 1:
                yield "pace from an edited divisor", pace * faster / 2
            yield f"{card.colour} trade", pace / 2
            yield f"trade: {name}", pace / 2
            if card.colour in colours:
                yield "trade that shares its dice", 1
            else:
                yield f"{card.colour} workforce with a trade", workforce
            colours.append(card.colour)
        if owner in activity.cubes:
            occasions = 2 * rounds_left + 2
            usable = occasions * (1 - exp(-activity.cubes.count(owner) / occasions))
            yield "stored cubes", usable
            yield f"cubes: {name}", usable
    yield "vp", tradesmen.vp(game, owner)
    yield from _honours(game, owner, odds, "le_florentin")
    for name in LADIES:
        if name in odds:
            yield from _honours(game, owner, odds, name)


def of_deniers(game: Game, owner: int, odds: Odds) -> Features:
    if game.sides[owner].pass_money:
        game = game.copy()
        purse.gain(game, owner, "deniers", game.sides[owner].pass_money, "pass")
    yield from _savings("deniers", game.sides[owner].deniers, (4, 10, 20))
    yield from _honours(game, owner, odds, "thibaut_ii")


def of_influence(game: Game, owner: int, odds: Odds) -> Features:
    yield from _savings("influence", game.sides[owner].influence, (2, 6, 12))
    yield from _honours(game, owner, odds, "hugues_de_payns")


def of_holdings(game: Game, owner: int, odds: Odds) -> Features:
    yield "vp", game.sides[owner].vp
    yield "a side", 1
    yield "supply", min(game.sides[owner].supply, 3)
    yield from _honours(game, owner, odds, "henry_i")


def of_district(game: Game, owner: int, _odds: Odds) -> Features:
    """A die is worth what it can do, so it counts for more beside a tradesman of its colour."""
    district = game.district(owner)
    if game.sides[owner].passed:
        yield "passed", 1
        return
    yield "dice beyond three", max(0, len(district) - 3)
    yield "any die", bool(district)
    trades = [name for name, activity in game.activities.items() if activity.employs(owner)]
    for colour, values in _by_colour(game, district, trades).items():
        if values:
            best = sum(values[-groups.MOST_DICE :])
            yield f"{colour} dice", len(values)
            yield f"{colour} pips", sum(values) / 4
            yield f"{colour} pips beyond six", max(0, best - 6) / 4
            for name in trades:
                if (card := game.cards.activities[name]).colour == colour:
                    usual = best // FITTED_ON.activities[name].divisor
                    yield "activations in hand", usual / 2
                    yield f"in hand: {name}", usual / 2
                    if more := best // card.divisor * relative_yield(name, card.effect) - usual:
                        yield "activations from an edited divisor", more / 2
    yield from _cubes_with_dice(game, owner, district)


def _by_colour(game: Game, district: list[Die], trades: list[str]) -> dict[DieColour, list[int]]:
    """The values, lowest first. The purple die goes where trades, then pips, are most."""
    values: dict[DieColour, list[int]] = {colour: [] for colour in COLOURS}
    purple: list[int] = []
    for die in district:
        (purple if die.colour == PURPLE else values[die.colour]).append(die.value)
    if purple:
        traded = [game.cards.activities[name].colour for name in trades]
        values[max(COLOURS, key=lambda c: (traded.count(c), sum(values[c])))] += purple
    for each in values.values():
        each.sort()
    return values


def of_turn(game: Game, owner: int, _odds: Odds) -> Features:
    """What the move just made leaves pending: cubes to aim, and black dice for the next seats."""
    if game.volley and owner == game.turn:
        room = sum([banners.free(game, event) for event in game.events])
        cubes = min(room, game.volley.left * game.volley.cubes)
        kind = "shots" if game.volley.must_roll else "cubes"
        yield f"{kind} to aim", cubes / 2
        yield f"{kind} to aim, beyond four", max(0, cubes - 4) / 2
    facing = game.turn
    for value in game.black_dice:
        facing = game.after(facing)
        if facing == owner:
            yield "black dice to face", 1
            yield "black pips to face", value / 4


@lru_cache(maxsize=4096)
def _in_building(name: BuildingName, building: Building, owner: int) -> list[tuple[str, float]]:
    found: list[tuple[str, float]] = []
    if count := building.spaces.count(owner):
        found += [(name, count), (f"{name}: a second", count >= 2)]
        found.append((f"{name}: beyond three", max(0, count - 3)))
        if (width := PLANS[name].width) > 1:
            columns = [n % width for n, who in enumerate(building.spaces) if who == owner]
            found.append((f"{name}: at the door", columns.count(width - 1)))
            found.append((f"{name}: newest", columns.count(0)))
        if owner in building.protected:
            found.append(("protected", count))
    found.append(("expelled", building.expelled.count(owner)))
    return [(feature, amount) for feature, amount in found if amount]


def _savings(resource: str, held: int, steps: tuple[int, ...]) -> Features:
    """Counted again up to each step, so that the first few can be worth more than the rest."""
    yield resource, held / 4
    for step in steps:
        yield f"{resource} up to {step}", min(held, step) / 4


def _cubes_with_dice(game: Game, owner: int, district: list[Die]) -> Features:
    for name in groups.cubes_held(game, owner):
        if any(DELAYED[name].fits((die,)) for die in district):
            yield "cube with a die to change", 1


def _honours(game: Game, owner: int, odds: Odds, name: str) -> Iterable[tuple[str, float]]:
    count = characters.CHARACTERS[name].counts(game, owner)
    if not count or not odds[name]:
        return ()
    thresholds, vp = characters.thresholds_of(game, name), characters.vp(game, owner, name)
    return _prospect(name, odds[name], count, thresholds, game.cards.character_vp, vp)


@lru_cache(maxsize=4096)
def _prospect(
    name: str, odds: float, count: int, thresholds: tuple[int, ...], steps: tuple[int, ...], vp: int
) -> tuple[tuple[str, float], ...]:
    """A character's VP as they stand, and as a slope that rewards each step towards the next."""
    slope = float(vp)
    for (low, at_low), (high, at_high) in pairwise([(0, 0), *zip(thresholds, steps, strict=True)]):
        if low <= count < high:
            slope = at_low + (at_high - at_low) * (count - low) / (high - low)
    # The weights were fitted without the ladies, who count citizens as Chrétien does.
    weighed_as = "chretien_de_troyes" if name in LADIES else name
    return (
        ("vp", odds * vp),
        (f"honours: {weighed_as}", odds * slope / 2),
        ("honours within reach", odds * (slope - vp)),
    )
