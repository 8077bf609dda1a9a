"""The actions worth a look. This only proposes: a preview then tells which the rules allow.

It is `shortlist` made for a search, which meets the same dice again and again. It also keeps apart
buying from a rival and buying idle dice, since the network can tell what a rival would miss.
"""

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from app.rules import NEUTRAL, Game, IllegalMove, actions, banners, groups, legal_moves
from app.rules.board import BUILDING_OF, COLOURS, PLANS, PURPLE, Colour
from app.rules.cards.activities import TRADES
from app.rules.dice import ids_of
from app.rules.modules import head_of_family
from app.rules.moves import SUPPLY, Action, Activate, Build, Farm, Fight, Origin, Place
from app.rules.pieces import Die, Group

# Rough prices in VP. They only choose between groups that would achieve the same thing.
_DIE, _PIP, _DENIER, _ANY_COLOUR = 0.3, 0.12, 0.2, 0.2
_BEST_OF_MIXED = 3

Proposal = tuple[Action, Hashable]
"""An action, and what its worth mostly depends on besides."""


class _Hand(NamedTuple):
    loss: float
    cost: int
    ids: tuple[int, ...]
    group: Group
    payment: Hashable
    """Groups are only compared with those that are paid for in the same way."""


class Candidates:
    def __init__(self) -> None:
        self._hands: dict[Hashable, list[_Hand]] = {}

    def __call__(self, game: Game, origins: list[Origin], wide: bool) -> list[Proposal]:
        """Of the actions that achieve the same thing, the one that gives up the least."""
        deniers = game.sides[game.turn].deniers
        found: list[Proposal] = []
        by_colour: dict[str | None, list[_Hand]] = {}
        for hand in sorted(self._all_hands(game, wide), key=_loss):
            if hand.cost <= deniers:
                by_colour.setdefault(hand.group.colour, []).append(hand)
        purple = by_colour.pop(PURPLE, [])
        for colour in COLOURS:
            if hands := by_colour.get(colour, []) + purple:
                found += _with_colour(game, colour, hands, origins, wide)
        for name in game.activities:
            if game.cards.activities[name].any_colours:
                hands = sorted([h for each in by_colour.values() for h in each] + purple, key=_loss)
                found += _activations(game, name, hands, origins, wide)
        return found

    def _all_hands(self, game: Game, wide: bool) -> list[_Hand]:
        seat = game.turn
        dice: dict[str, list[Die]] = {colour: [] for colour in (*COLOURS, PURPLE)}
        for die in game.dice:
            dice[die.colour].append(die)
        purple = [die for die in dice.pop(PURPLE) if die.owner == seat]
        pools = {colour: same + purple for colour, same in dice.items() if same}
        if purple:
            pools[PURPLE] = purple
        if actions.may_mix_colours(game):
            others = [d for d in head_of_family.within_reach(game.dice, seat) if d.owner != seat]
            best = {*_highest(game.district(seat)), *_highest(others)}
            pools["mixed"] = [die for die in game.dice if die in best]
        context, found = (seat, wide, *groups.cubes_held(game, seat)), []
        for suit, pool in pools.items():
            key = context, suit, *pool
            if key not in self._hands:
                picks = legal_moves.picks(game, seat, tuple(pool))
                self._hands[key] = _priced(game, [p for p in picks if _suit(p[0]) == suit], wide)
            found += self._hands[key]
        return found


def _loss(hand: _Hand) -> float:
    return hand.loss


def _suit(dice: tuple[Die, ...]) -> str:
    colours = {die.colour for die in dice} - {PURPLE}
    return "mixed" if len(colours) > 1 else colours.pop() if colours else PURPLE


def _highest(dice: list[Die]) -> list[Die]:
    return sorted(dice, key=lambda die: -die.value)[:_BEST_OF_MIXED]


def _priced(game: Game, picks: Iterable[legal_moves.Pick], wide: bool) -> list[_Hand]:
    """The groups, least missed first, without those that a cheaper one simply outdoes."""
    seat, rivals, hands = game.turn, max(1, game.players - 1), []
    for dice, cube in picks:
        group = groups.form(game, seat, dice, cube)
        loss, cost, from_rival = 0.0, 0, False
        for die in dice:
            if die.owner == seat:
                loss += _DIE + _PIP * die.value + _ANY_COLOUR * (die.colour == PURPLE)
            elif die.owner != NEUTRAL:
                loss -= (_DIE + _PIP * die.value) / rivals
                from_rival = True
        for paid in group.price:
            cost += paid.deniers
            loss += paid.deniers * _DENIER * (1 + (paid.to != NEUTRAL) / rivals)
        payment = (cube, group.price, len(dice)) if wide else (cube, cost > 0, from_rival)
        hands.append(_Hand(loss, cost, ids_of(dice), group, payment))
    kept = []
    highest: dict[Hashable, int] = {}
    for hand in sorted(hands, key=_loss):
        group, kind = hand.group, (hand.payment, hand.cost)
        if group.total > highest.get(kind, 0):
            highest[kind] = group.total
        elif group.altered or (len(group.dice) > 1 and group.colour != "white"):
            continue
        kept.append(hand)
    return kept


def _with_colour(
    game: Game, colour: Colour, hands: list[_Hand], origins: list[Origin], wide: bool
) -> Iterator[Proposal]:
    cards = game.cards
    for name in game.activities:
        if cards.activities[name].colour == colour and not cards.activities[name].any_colours:
            yield from _activations(game, name, hands, origins, wide)
    for event in game.events:
        if colour in (card := cards.events[event.card]).dice:
            for hand, _ in _cheapest(hands, card.divisor, banners.free(game, event)):
                yield Fight(event.id, hand.ids, hand.group.cube), (hand.group.total, event.cubes)
    if colour in actions.FARM_COLOURS:
        worthwhile = [hand for hand in hands if hand.cost <= groups.PRICE_OF_A_DIE[1] or wide]
        for hand, times in _cheapest(worthwhile, actions.FARM_DIVISOR):
            yield Farm(hand.ids, hand.group.cube), times
    true_faces = [hand for hand in hands if not hand.group.altered]
    yield from _places(game, colour, true_faces, origins)
    if colour in actions.BUILD_COLOURS:
        yield from _builds(game, true_faces, wide)


def _places(
    game: Game, colour: Colour, hands: list[_Hand], origins: list[Origin]
) -> Iterator[Proposal]:
    name, seen = BUILDING_OF[colour], set()
    for _, _, ids, group, payment in hands:
        if (
            len(group.values) == 1
            and (row := PLANS[name].row_for(group.total), payment) not in seen
        ):
            seen.add((row, payment))
            named = colour if group.colour == PURPLE else None
            for origin in origins:
                yield Place(ids, group.cube, origin, named), (row, game.buildings[name])


def _builds(game: Game, hands: list[_Hand], wide: bool) -> Iterator[Proposal]:
    seen = set()
    for _, cost, ids, group, payment in hands:
        faces = payment, *sorted(group.values)
        if (wide or not cost or len(ids) == 1) and faces not in seen:
            seen.add(faces)
            heights = [len(game.cathedral[value - 1]) for value in group.values]
            yield Build(ids, group.cube), (group.total, *heights)


def _activations(
    game: Game, name: str, hands: list[_Hand], origins: list[Origin], wide: bool
) -> Iterator[Proposal]:
    seat, card = game.turn, game.cards.activities[name]
    hires = not game.activities[name].employs(seat)
    if hires:
        hands = [hand for hand in hands if hand.cost + card.hire <= game.sides[seat].deniers]
    for hand, times in _cheapest(hands, card.divisor):
        for origin in origins if hires else [SUPPLY]:
            action = Activate(name, hand.ids, hand.group.cube, origin=origin)
            yield action, (times, hires)
            if TRADES[name].cost and times > 1:
                try:
                    most = actions.worth(game, seat, hand.group, action)
                except IllegalMove:
                    continue
                for fewer in _fewer(most, wide):
                    yield Activate(name, hand.ids, hand.group.cube, fewer, origin), hires


def _fewer(most: int, wide: bool) -> Iterable[int]:
    """Where each activation has a price, the most is not always the best."""
    if wide:
        return range(most - 1, 0, -1 - most // 6)
    return [most // 2] if most > 1 else []


def _cheapest(hands: list[_Hand], divisor: int, most: int = 99) -> Iterator[tuple[_Hand, int]]:
    """The groups that give more than every cheaper one that is paid for in the same way."""
    highest: dict[Hashable, int] = {}
    for hand in hands:
        times = min(most, hand.group.total // divisor)
        if times > highest.get(hand.payment, 0):
            highest[hand.payment] = times
            yield hand, times
