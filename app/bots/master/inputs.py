"""Positions as the network reads them: a row of numbers for each side, and its score so far.

To the parts of `features` this adds what they make together, for a whole batch at a time: what a
side's dice could do at each place, and how near it is to each character's next threshold.
"""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from app.bots.master import features as parts
from app.bots.master.features import ACTIVITIES, CHARACTERS, FACES, TOTALS, WEAPONS, Array
from app.rules import NEUTRAL, Game, actions, groups, purse
from app.rules.board import BUILDING_OF, COLOURS, PLANS, PURPLE
from app.rules.cards import characters
from app.rules.cards.delayed import DELAYED

Odds = dict[str, float]
"""For each character, the chance that it is in play."""

_SUITS = (*COLOURS, "mixed")
_TALLY = [0, *map(parts.tally, FACES)]
_MOST_COUNTED = 64

_PART_NAMES = [
    *parts.MOMENT.names,
    *parts.TURN.names,
    *parts.PENDING.names,
    *parts.ODDS.names,
    *parts.DENIERS.names,
    *parts.INFLUENCE.names,
    *parts.HOLDINGS.names,
    *[f"{building}: {name}" for building in PLANS for name in parts.BUILDING.names],
    *parts.CATHEDRAL.names,
    *parts.DISTRICT.names,
    *[
        f"{whose} {colour}: {name}"
        for colour in COLOURS
        for whose, part in (("own", parts.DICE), ("other", parts.DICE), ("idle", parts.IDLE))
        for name in part.names
    ],
    *[f"{whose} mixed: {name}" for whose in ("own", "other") for name in parts.BEST.names],
    *parts.TRADE_NAMES,
    *parts.EVENT_NAMES,
]
COLUMN = {name: index for index, name in enumerate(_PART_NAMES)}
_FIGHTS = len(_PART_NAMES)
"""Where a raw row goes on with `features.fights`, which is looked up and not shown."""
_RAW_WIDTH = _FIGHTS + len(WEAPONS) * len(TOTALS) * 2


def _picker(sums: Sequence[dict[str, float]]) -> Array:
    """A matrix that makes each of these weighted sums from a row."""
    matrix = np.zeros((_FIGHTS, len(sums)), np.float32)
    for index, terms in enumerate(sums):
        for name, weight in terms.items():
            matrix[COLUMN[name], index] = weight
    return matrix


_HANDS = [(own, size - own) for size in groups.PRICE_OF_A_DIE for own in range(size + 1)]
"""How many of a group's dice are the side's own, and how many are bought."""
_PRICES = np.array([n and n * groups.PRICE_OF_A_DIE[own + n] for own, n in _HANDS], np.float32)
_ALL_OWN = _HANDS.index((groups.MOST_DICE, 0))
_COUNTS: dict[str, dict[str, float]] = {
    "chretien_de_troyes": {f"{building}: standing": 2 for building in PLANS},
    "urbain_iv": {"cathedral cubes": 4},
    "thibaut_ii": {"deniers": 8},
    "hugues_de_payns": {"influence": 8},
    "le_florentin": {"tradesmen": 2},
    "henry_i": {"trophies": 2},
}
_AMOUNTS = _picker(
    [
        *[
            {
                f"{whose} {suit}: best {n}": 8.0
                for whose, n in (("own", own), ("other", bought))
                if n
            }
            for own, bought in _HANDS
            for suit in _SUITS
        ],
        *[_COUNTS[name] for name in CHARACTERS],
        {"cubes to aim": 4},
        {"events joined": 2, "tradesmen's vp": 4, "lacking levels": -2 * purse.PENALTY},
    ]
)
_GROUPS = len(_HANDS) * len(_SUITS)

_PRODUCTS: dict[str, list[tuple[str, str]]] = {
    **{
        f"{whose} {colour} die {does}": [
            (f"{whose} {colour}: has a {face}", f"{place}a {face} {does}") for face in FACES
        ]
        for whose in ("own", "other")
        for colour, place, does in [
            *[(colour, f"{BUILDING_OF[colour]}: ", "gains a place") for colour in COLOURS],
            *[(colour, f"{BUILDING_OF[colour]}: ", "expels a rival") for colour in COLOURS],
            ("white", "", "builds"),
            ("white", "", "builds a lacking level"),
        ]
    },
    **{
        f"{colour} pace by workforce": [(f"{colour} pace", f"{BUILDING_OF[colour]}: standing")]
        for colour in COLOURS
    },
    **{
        f"dice for the cubes of {name}": [
            (f"cubes: {name}", f"own {colour}: any")
            for colour in COLOURS
            if DELAYED[name].takes in (colour, None)
        ]
        for name in parts.DELAYED
    },
    **{
        f"{name}'s count": [(f"{how}: {name}", count) for how in ("trade", "open")]
        for name, count in (
            ("captain", "events joined"),
            ("glassblower", "cathedral cubes"),
            ("chivalry", "own red: dice"),
            ("joust", "own red: pips"),
        )
    },
    "miller's count": [("trade: miller", f"{name}: standing") for name in ("palace", "bishopric")],
    "trophy for henry": [("trophy in sight", "odds of henry_i")],
}
_PAIRS = [pair for pairs in _PRODUCTS.values() for pair in pairs]
_LEFT, _RIGHT = (np.array([COLUMN[pair[side]] for pair in _PAIRS]) for side in (0, 1))
_SUMS = np.repeat(
    np.eye(len(_PRODUCTS), dtype=np.float32), [len(pairs) for pairs in _PRODUCTS.values()], axis=0
)
_EMPLOYED, _OPEN, _ODDS = (
    slice(COLUMN[f"{prefix}{names[0]}"], COLUMN[f"{prefix}{names[-1]}"] + 1)
    for prefix, names in (("trade: ", ACTIVITIES), ("open: ", ACTIVITIES), ("odds of ", CHARACTERS))
)
_WEAPON_AT = np.array([*range(len(COLOURS)), *range(len(WEAPONS))]) * len(TOTALS)
_EACH_CHARACTER = np.arange(len(CHARACTERS)) * (_MOST_COUNTED + 1)

NAMES = [
    *_PART_NAMES,
    *_PRODUCTS,
    *[f"{suit} total within reach" for suit in _SUITS],
    *[f"{how}: {name}" for how in ("in hand", "within reach") for name in ACTIVITIES],
    *[
        f"{weapon} {what}"
        for weapon in (*[f"own {colour}" for colour in COLOURS], *WEAPONS)
        for what in ("counters", "places")
    ],
    *[f"{name}: {what}" for name in CHARACTERS for what in ("vp", "slope", "nearly")],
    *("honours", "honours within reach", "honours nearly reached"),
]


class Batch(NamedTuple):
    rows: Array
    """By position, contender and `NAMES`."""
    scores: Array
    """By position and contender: the final count as it would be now, characters by their odds."""


class Inputs:
    """Reads positions of one game. What it keeps grows, so it serves for a search or a round."""

    def __init__(self, game: Game, odds: Odds) -> None:
        self._owners = game.contenders
        self._odds = odds
        self._kept: dict[Hashable, list[bytes]] = {}
        self._districts: dict[Hashable, list[bytes]] = {}
        cards = [game.cards.activities[name] for name in ACTIVITIES]
        self._suit_of = [_SUITS.index("mixed" if c.any_colours else c.colour) for c in cards]
        self._divisors = np.array([card.divisor for card in cards], np.float32)
        self._fees = np.array([card.hire for card in cards], np.float32)
        self._honours = np.concatenate([_honours(game, name) for name in CHARACTERS])
        self._ladies = {
            name: _honours(game, name) * chance
            for name, chance in odds.items()
            if chance and name not in CHARACTERS
        }

    def __call__(self, games: Sequence[Game]) -> Batch:
        packed: list[bytes] = []
        held: list[int] = []
        for game in games:
            self._pack(game, packed, held)
        raw = np.frombuffer(b"".join(packed), np.float32).reshape(-1, _RAW_WIDTH)
        count, shown = len(raw), raw[:, :_FIGHTS]
        amounts = shown @ _AMOUNTS
        playing = 1 - raw[:, COLUMN["passed"], None]
        deniers = raw[:, COLUMN["deniers"], None] * 8 * playing

        totals = amounts[:, :_GROUPS].reshape(count, len(_HANDS), len(_SUITS))
        own = totals[:, _ALL_OWN]
        affordable = totals * (deniers >= _PRICES)[:, :, None]
        reach = affordable.transpose(1, 0, 2).copy().max(axis=0)  # The first axis is the fast one.
        in_hand = np.floor(own[:, self._suit_of] / self._divisors) * raw[:, _EMPLOYED] / 2
        usable = raw[:, _EMPLOYED] + raw[:, _OPEN] * (deniers >= self._fees) / 2
        in_reach = np.floor(reach[:, self._suit_of] / self._divisors) * usable / 3

        armed = np.concatenate([own[:, :-1], reach[:, :-1], amounts[:, -2:-1]], axis=1)
        tables = raw[:, _FIGHTS:].reshape(count, -1, 2)
        fights = tables[np.arange(count)[:, None], armed.astype(np.intp) + _WEAPON_AT]

        counts = amounts[:, _GROUPS:-2].astype(np.intp)
        honours = self._honours[counts + _EACH_CHARACTER] * raw[:, _ODDS, None]
        all_honours = honours.sum(axis=1)
        for name, table in self._ladies.items():
            counter = characters.CHARACTERS[name].counts
            all_honours += table[[counter(g, owner) for g in games for owner in self._owners]]

        rows = np.concatenate(
            [
                shown,
                (raw[:, _LEFT] * raw[:, _RIGHT]) @ _SUMS,
                reach / 8,
                in_hand,
                in_reach,
                fights.reshape(count, -1),
                honours.reshape(count, -1) / 2,
                all_honours / 4,
            ],
            axis=1,
            dtype=np.float32,
        )
        scores = np.array(held, np.float32) + amounts[:, -1] + all_honours[:, 0]
        return Batch(rows.reshape(len(games), -1, len(NAMES)), scores.reshape(len(games), -1))

    def _pack(self, game: Game, packed: list[bytes], held: list[int]) -> None:
        kept, sides = self._kept, game.sides
        passed = tuple([side.passed for side in sides])
        key: Hashable = (
            *(game.round, game.phase, game.turn, game.start_player, passed, len(game.dice)),
            *(game.volley, game.black_dice, game.pile),
        )
        moments = kept.get(key) or kept.setdefault(key, self._moments(game))
        key = (*game.buildings.values(), game.cathedral)
        towns = kept.get(key) or kept.setdefault(key, self._towns(game))
        key = (*game.activities.values(), game.round)
        trades = kept.get(key) or kept.setdefault(key, self._trades(game))
        events = kept.get(game.events) or kept.setdefault(game.events, self._events(game))
        key = (game.dice, passed, game.round)
        dice = self._districts.get(key) or self._districts.setdefault(key, self._dice(game))
        for index, owner in enumerate(self._owners):
            side = sides[owner]
            vp = game.result.lines[index].during_game if game.result else side.vp
            held.append(vp)
            packed += (
                moments[index],
                parts.DENIERS.packed(side.deniers, side.pass_money),
                parts.INFLUENCE.packed(side.influence),
                parts.HOLDINGS.packed(min(vp, 4), side.supply, side.citizens, len(side.trophies)),
                towns[index],
                dice[index],
                trades[index],
                events[index],
            )

    def _moments(self, game: Game) -> list[bytes]:
        owners, dice, left = self._owners, len(game.dice), game.rounds - game.round
        chances = dict.fromkeys(game.pile, 1.0) if game.solo else self._odds
        odds = parts.ODDS.packed(*[chances.get(name, 0.0) for name in CHARACTERS])
        playing = sum([not game.sides[owner].passed for owner in owners])
        found = []
        for index, owner in enumerate(owners):
            waits = (index - owners.index(game.turn)) % len(owners)
            starts_in = (index - owners.index(game.start_player)) % len(owners)
            passed, volley = game.sides[owner].passed, None if waits else game.volley
            alone = playing == 1 and not passed
            found.append(
                parts.MOMENT.packed(game.players, left, game.phase, dice, owner == NEUTRAL)
                + parts.TURN.packed(waits, starts_in, passed, alone, min(1, dice / 12), not left)
                + parts.PENDING.packed(
                    volley, game.black_dice, game.black_dice[waits :: len(owners)]
                )
                + odds
            )
        return found

    def _towns(self, game: Game) -> list[bytes]:
        return [
            b"".join([parts.BUILDING.packed(name, game.buildings[name], owner) for name in PLANS])
            + parts.CATHEDRAL.packed(game.cathedral, owner)
            for owner in self._owners
        ]

    def _trades(self, game: Game) -> list[bytes]:
        cards, found = game.cards.activities, []
        for owner in self._owners:
            total = np.zeros(len(parts.TRADE_NAMES), np.float32)
            for name, activity in game.activities.items():
                total += parts.of_activity(name, cards[name], activity, owner)
            found.append(total.tobytes())
        return found

    def _events(self, game: Game) -> list[bytes]:
        cards, found = game.cards.events, []
        for owner in self._owners:
            total = np.zeros(len(parts.EVENT_NAMES), np.float32)
            best = np.zeros(_RAW_WIDTH - _FIGHTS, np.float32)
            for event in game.events:
                total += parts.of_event(event.card, cards[event.card], event.cubes, owner)
                np.maximum(best, parts.fights(cards[event.card], event.cubes, owner), out=best)
            found.append(total.tobytes() + best.tobytes())
        return found

    def _dice(self, game: Game) -> list[bytes]:
        """The dice of a side that has passed are idle, like the neutral ones."""
        idle = len(game.sides)
        tallies = {colour: [0] * (idle + 1) for colour in (*COLOURS, PURPLE)}
        counts = [0] * (idle + 1)
        place = [idle if side.passed else owner for owner, side in enumerate(game.sides)]
        place[NEUTRAL] = idle - 1 if game.solo else idle
        for die in game.dice:
            tallies[die.colour][place[die.owner]] += _TALLY[die.value]
            counts[place[die.owner]] += 1
        purples, mixing, found = tallies.pop(PURPLE), actions.may_mix_colours(game), []
        for owner in self._owners:
            at = owner % idle
            purple, buys = purples[at], not game.sides[owner].passed
            packed = [parts.DISTRICT.packed(counts[at], _TALLY.index(purple))]
            all_own = all_others = 0
            for each in tallies.values():
                own, others = each[at], (sum(each) - each[at]) * buys
                all_own, all_others = all_own + own, all_others + others
                packed += (
                    parts.DICE.packed(own + purple),
                    parts.DICE.packed(others),
                    parts.IDLE.packed(each[idle]),
                )
            packed.append(parts.BEST.packed((all_own + purple) * mixing))
            packed.append(parts.BEST.packed(all_others * mixing))
            found.append(b"".join(packed))
        return found


def _honours(game: Game, name: str) -> Array:
    """By count: a character's VP, a slope towards the next ones, and those if one step away."""
    table = np.zeros((_MOST_COUNTED + 1, 3), np.float32)
    steps = zip(characters.thresholds_of(game, name), game.cards.character_vp, strict=True)
    for (low, at_low), (high, at_high) in pairwise([(0, 0), *steps]):
        table[high:, 0] = at_high
        for count in range(low, min(high, _MOST_COUNTED)):
            table[count, 1] = (at_high - at_low) * (count - low) / (high - low)
            table[count, 2] = (at_high - at_low) * (count == high - 1)
    return table
