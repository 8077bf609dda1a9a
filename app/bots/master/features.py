"""What one side has in each part of the game, as named numbers of about 0 to 4.

A part takes few forms and comes back all the time, so its numbers are kept, packed as float32.
"""

from array import array
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import exp
from typing import Generic, ParamSpec

import numpy as np
from numpy.typing import NDArray

from app.rules import NEUTRAL, banners, groups
from app.rules.board import CATHEDRAL_LEVELS, COLOURS, MARAUDING, MOST_CITIZENS, PLANS, BuildingName
from app.rules.cards.numbers import FIRST_EDITION, ActivityCard, Amounts, EventCard
from app.rules.pieces import Activity, Building, Volley

Array = NDArray[np.float32]
Numbers = dict[str, float]
P = ParamSpec("P")

FACES = range(1, 7)
TOTALS = range(6 * groups.MOST_DICE + 1)
# The cards that the network knows by name. It knows any other by its colour and numbers, so a new
# card need not be listed. A change here changes the inputs, and needs `make train`.
ACTIVITIES = (
    *("artisan", "merchant", "miller", "innkeeper", "blacksmith", "militiaman", "journeyman"),
    *("goldsmith", "sculptor", "tithe", "monk", "priest", "apprenticeship", "confession"),
    *("templar", "pilgrimage", "procession", "glassblower", "archer", "chivalry", "diplomat"),
    *("hunting", "mercenary", "tax_collector", "captain", "joust", "troubadour", "baker", "prior"),
    "banquet",
)
DELAYED = tuple([name for name in ACTIVITIES if FIRST_EDITION.activities[name].delayed])
EVENTS = (
    *("marauding", "brigands", "skirmishes", "war", "normans_attack", "conflict_of_succession"),
    *("theological_conflict", "heresy", "traveling_builders", "interrupted_work", "drought"),
    *("support", "civil_war", "wayfarers", "resistance"),
)
CHARACTERS = (
    *("chretien_de_troyes", "urbain_iv", "thibaut_ii", "hugues_de_payns", "le_florentin"),
    "henry_i",
)
WEAPONS = (*COLOURS, "volley")
"""What puts cubes on events."""


class Part(Generic[P]):
    """A function that gives the same names every time, with its answers packed and kept."""

    def __init__(self, describe: Callable[P, Numbers], *args: P.args, **kwargs: P.kwargs) -> None:
        """The arguments are any example, from which the names are read."""
        self.names = list(describe(*args, **kwargs))

        def pack(*given: Hashable) -> bytes:
            return array("f", describe(*given).values()).tobytes()  # type: ignore[arg-type, call-arg]

        self.packed = lru_cache(maxsize=1 << 15)(pack)


def _ramps(name: str, held: float, *steps: int) -> Numbers:
    """How far the amount has come between each step and the next, so that each has its price."""
    return {
        f"{name} up to {high}": min(1, max(0, held - low) / (high - low))
        for low, high in zip((0, *steps), steps, strict=False)
    }


def _moment(players: int, rounds_left: int, phase: str, dice: int, is_king: bool) -> Numbers:
    return {
        "always": 1,
        "counted": phase == "over" and not rounds_left,
        **_ramps("rounds left", rounds_left, 1, 2, 3, 4, 6),
        "further rounds": max(0, rounds_left - 1) / 2,
        "dice left": dice / 12,
        **_ramps("dice left", dice, 2, 5, 9),
        **{name: phase == name for name in ("placement", "defence", "over")},
        "crowd": max(0, players - 2) / 2,
        "solo": players == 1,
        "king": is_king,
    }


def _turn(
    waits: int, starts_in: int, passed: bool, alone: bool, dice: float, last: bool
) -> Numbers:
    return {
        "to move": waits == 0,
        "moves next": waits == 1,
        "starts": starts_in == 0,
        "starts next": starts_in == 1,
        "passed": passed,
        "plays alone": alone,
        "dice, early": 0 if passed or last else dice,
        "dice, last round": dice if last and not passed else 0,
    }


def _pending(volley: Volley | None, black: tuple[int, ...], own_black: tuple[int, ...]) -> Numbers:
    cubes = volley.left * volley.cubes if volley else 0
    rolled = cubes - volley.hit if volley and volley.must_roll else 0
    return {
        "cubes to aim": min(12, cubes - rolled / 3) / 4,
        "cubes to aim, beyond four": min(8, max(0, cubes - rolled / 3 - 4)) / 4,
        "shots to roll": rolled / 4,
        "black dice": len(black) / 2,
        "black pips": sum(black) / 8,
        "black dice to face": len(own_black),
        "black pips to face": sum(own_black) / 4,
        "first black die": own_black[0] / 4 if own_black else 0,
    }


def _odds(*odds: float) -> Numbers:
    return {f"odds of {name}": chance for name, chance in zip(CHARACTERS, odds, strict=True)}


def _deniers(deniers: int, waiting: int) -> Numbers:
    held = deniers + waiting
    return {"deniers": min(held, 64) / 8, **_ramps("deniers", held, 2, 4, 6, 8, 12, 18, 26)}


def _influence(influence: int) -> Numbers:
    return {"influence": influence / 8, **_ramps("influence", influence, 1, 2, 4, 6, 10, 15)}


def _holdings(vp: int, supply: int, citizens: int, trophies: int) -> Numbers:
    return {
        **_ramps("vp", vp, 2, 4),
        **_ramps("supply", supply, 1, 2, 6),
        "citizens": min(citizens, MOST_CITIZENS) / 8,
        "no more recruits": citizens >= MOST_CITIZENS,
        "trophies": trophies / 2,
    }


def _building(name: BuildingName, building: Building, owner: int) -> Numbers:
    plan, count = PLANS[name], building.spaces.count(owner)
    columns = [n % plan.width for n, who in enumerate(building.spaces) if who == owner]
    found = {
        "standing": count / 2,
        **_ramps("standing", count, 1, 2, 3, 4),
        "at the door": columns.count(plan.width - 1) / 2,
        "newest": columns.count(0) / 2,
        "safe": count / 2 * (owner in building.protected),
        "protected": owner in building.protected,
        "expelled": building.expelled.count(owner),
        "neutral": building.spaces.count(NEUTRAL) / 2,
    }
    for face in FACES:
        row = [building.spaces[space] for space in plan.spaces_of(plan.row_for(face))]
        victim = None if None in row else row[-1]
        gains = victim != owner and victim not in building.protected
        found[f"a {face} gains a place"] = gains / 2
        found[f"a {face} expels a rival"] = (gains and victim not in (None, NEUTRAL)) / 2
    return found


def _cathedral(columns: tuple[tuple[int, ...], ...], owner: int) -> Numbers:
    heights = [len(column) for column in columns]
    held = {level for column in columns for level, who in enumerate(column) if who == owner}
    found = {
        "cathedral cubes": sum([column.count(owner) for column in columns]) / 4,
        "lacking levels": (CATHEDRAL_LEVELS - len(held)) / 2,
    }
    for level in range(CATHEDRAL_LEVELS):
        lacks = level not in held
        found[f"lacks level {level + 1}"] = lacks
        found[f"level {level + 1} is lost"] = lacks and min(heights) > level
        found[f"columns at lacking level {level + 1}"] = lacks * min(3, heights.count(level)) / 2
    for face, height in zip(FACES, heights, strict=True):
        room = height < CATHEDRAL_LEVELS
        found[f"a {face} builds"] = room / 2
        found[f"a {face} builds a lacking level"] = (room and height not in held) / 2
    return found


def tally(value: int) -> int:
    """A die as a number, such that the sum for several dice tells how many show each face."""
    return 1 << 5 * (value - 1)


def _values(tallied: int) -> list[int]:
    return [face for face in FACES[::-1] for _ in range(tallied // tally(face) % 32)]


def _best(tallied: int) -> Numbers:
    values = _values(tallied)
    return {f"best {n}": sum(values[:n]) / 8 for n in range(1, groups.MOST_DICE + 1)}


def _dice(tallied: int) -> Numbers:
    values = _values(tallied)
    found = {"dice": len(values) / 2, "any": bool(values), "pips": sum(values) / 8}
    return found | _best(tallied) | {f"has a {face}": face in values for face in FACES}


def _idle(tallied: int) -> Numbers:
    values = _values(tallied)
    return {"dice": len(values) / 2, "best": max(values, default=0) / 4}


def _district(dice: int, purple: int) -> Numbers:
    return _ramps("district", dice, 1, 2, 3, 5) | {
        "purple": bool(purple),
        "purple pips": purple / 4,
    }


MOMENT = Part(_moment, 2, 0, "action", 0, False)
TURN = Part(_turn, 0, 0, False, False, 0, False)
PENDING = Part(_pending, None, (), ())
ODDS = Part(_odds, *[0.0] * len(CHARACTERS))
DENIERS = Part(_deniers, 0, 0)
INFLUENCE = Part(_influence, 0)
HOLDINGS = Part(_holdings, 0, 0, 0, 0)
BUILDING = Part(_building, "palace", Building(), 0)
CATHEDRAL = Part(_cathedral, ((),) * len(FACES), 0)
DICE = Part(_dice, 0)
BEST = Part(_best, 0)
IDLE = Part(_idle, 0)
DISTRICT = Part(_district, 0, 0)

TRADE_NAMES = [
    *("tradesmen", "tradesmen's vp", "on a picture", "stored cubes", "spaces to take"),
    *[f"{colour} {what}" for colour in COLOURS for what in ("trades", "pace")],
    *[f"trade: {name}" for name in ACTIVITIES],
    *[f"open: {name}" for name in ACTIVITIES],
    *[f"cubes: {name}" for name in DELAYED],
]
EVENT_NAMES = [
    *("events joined", "event cubes", "events led", "cubes on marauding", "black dice to come"),
    *("reward by banners", "reward by pips", "reward by own cubes", "about to go"),
    *("trophy in sight", "free banners"),
    *[f"{colour} {what}" for colour in COLOURS for what in ("events", "rewards")],
    *[f"event: {name}" for name in EVENTS],
]


@lru_cache(maxsize=1 << 14)
def of_activity(name: str, card: ActivityCard, activity: Activity, owner: int) -> Array:
    """Numbers for `TRADE_NAMES`, to be summed over the cards."""
    usual = FIRST_EDITION.activities.get(name, card)
    strength = _yield(card.effect) / _yield(usual.effect)
    cubes = 2 * (1 - exp(-activity.cubes.count(owner) / 4))
    found = {"stored cubes": cubes, f"cubes: {name}": cubes * strength}
    spaces = list(zip(activity.spaces, (card.first, card.second), strict=True))
    if activity.employs(owner):
        found |= {
            "tradesmen": 1 / 2,
            "tradesmen's vp": sum([vp for who, vp in spaces if who == owner]) / 4,
            "on a picture": owner in activity.picture,
            f"{card.colour} trades": 1,
            f"{card.colour} pace": strength * usual.divisor / card.divisor,
            f"trade: {name}": strength,
        }
    else:
        found[f"open: {name}"] = strength
        found["spaces to take"] = max([vp for who, vp in spaces if who is None], default=0) / 8
    return _spread(found, TRADE_NAMES)


def _yield(effect: Amounts) -> float:
    """Only ever compared with the same card's in the first edition."""
    gained = 3 * effect.vp + effect.deniers + effect.influence
    return max(1, gained + effect.pips + effect.face + effect.multiple)


@lru_cache(maxsize=1 << 14)
def of_event(name: str, card: EventCard, cubes: tuple[int, ...], owner: int) -> Array:
    """Numbers for `EVENT_NAMES`, to be summed over the queue."""
    free = card.banners - len(cubes)
    found = {
        f"event: {name}": 1,
        "black dice to come": card.effect.black_dice / 2,
        "free banners": free / 16,
    }
    for colour in card.dice:
        found[f"{colour} events"] = 1 / 2
        found[f"{colour} rewards"] = (card.first + card.second) / (free * card.divisor)
    if own := cubes.count(owner):
        rewards = banners.rewards(card, cubes)
        reward, filled = rewards.get(owner, 0) / 2, len(cubes) / card.banners
        near, leads = exp(-free * card.divisor / 8), next(iter(rewards)) == owner
        found |= {
            "events joined": 1 / 2,
            "event cubes": own / 4,
            "events led": leads,
            "cubes on marauding": own / 2 * (name == MARAUDING),
            "reward by banners": reward * filled,
            "reward by pips": reward * near,
            "reward by own cubes": reward * own / card.banners,
            "about to go": near,
            "trophy in sight": filled * (leads and name != MARAUDING),
        }
    return _spread(found, EVENT_NAMES)


@lru_cache(maxsize=1 << 14)
def fights(card: EventCard, cubes: tuple[int, ...], owner: int) -> Array:
    """By weapon and total: the lead in VP from countering the event, and the cubes placed."""
    free, others = card.banners - len(cubes), set(cubes) - {owner, NEUTRAL}
    rewards = banners.rewards(card, cubes + (owner,) * free)
    theirs = max([rewards.get(rival, 0) - 1 for rival in others], default=0)
    lead = rewards.get(owner, 0) - (owner in cubes) - theirs
    table = np.zeros((len(WEAPONS), len(TOTALS), 2), np.float32)
    for index, weapon in enumerate(WEAPONS):
        if weapon == "volley" or weapon in card.dice:
            placed = np.array(TOTALS) // (1 if weapon == "volley" else card.divisor)
            table[index, :, 0] = (placed >= free) * max(1, lead + 1) / 4
            table[index, :, 1] = (
                np.minimum(placed, free) + (placed > 0) * (owner not in cubes)
            ) / 4
    return table.ravel()


def _spread(found: Numbers, names: list[str]) -> Array:
    return np.array([found.get(name, 0) for name in names], np.float32)
