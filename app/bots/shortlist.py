"""The moves worth weighing: a few dozen, where the rules may allow thousands."""

from collections.abc import Hashable, Iterator
from itertools import islice

from app.rules import NEUTRAL, Game, Move, actions, groups, legal, legal_moves
from app.rules.board import COLOURS, PURPLE
from app.rules.cards.activities import TRADES
from app.rules.modules import head_of_family
from app.rules.moves import Action, Activate, Build, Defend, Fight, Origin, Pass, Place
from app.rules.pieces import Die, Group

# Rough prices in VP. They only choose between groups that would achieve the same thing.
_DIE, _PIP, _DENIER = 0.3, 0.12, 0.2
_MOST_DEFENCES_SEEN = 300
_BEST_OF_MIXED = 3
_ANY_COLOUR = 0.2
"""What the purple die is missed beyond its pips."""

Priced = tuple[float, int, Group]
"""A group, after what it takes to give it up and what it costs in deniers."""


def shortlist(game: Game, origins: list[Origin], wide: bool = False) -> list[Move]:
    """Legal moves that end the turn, with citizens from `origins`. Never empty.

    A `wide` list also tells apart the same action paid for in different ways.
    """
    if game.phase == "action":
        return [Pass(), *_actions(game, game.turn, origins, wide)]
    if game.phase == "defence":
        return _defences(game, game.turn)
    return list(legal(game, game.turn))


def _defences(game: Game, seat: int) -> list[Move]:
    """For each set of black dice, the lowest dice of each mix of colours, with none to spare."""
    dice = {die.id: die for die in game.dice}
    lowest: dict[Hashable, tuple[int, Move]] = {}
    fewest: dict[tuple[int, ...], int] = {}
    for move in islice(legal_moves.defences(game, seat), _MOST_DEFENCES_SEEN):
        if not isinstance(move, Defend):
            return [move]
        if len(move.dice) <= fewest.setdefault(move.black, len(move.dice)) + 1:
            kind = move.black, tuple([dice[number].colour for number in move.dice])
            pips = sum([dice[number].value for number in move.dice])
            if kind not in lowest or pips < lowest[kind][0]:
                lowest[kind] = pips, move
    found = [move for _, move in lowest.values() if isinstance(move, Defend)]
    return [move for move in found if not any(_wastes_dice(move, other) for other in found)]


def _wastes_dice(move: Defend, other: Defend) -> bool:
    return move.black == other.black and set(other.dice) < set(move.dice)


def _actions(game: Game, seat: int, origins: list[Origin], wide: bool) -> Iterator[Action]:
    """Of the actions that achieve the same thing, the one that gives up the least."""
    cheapest: dict[Hashable, tuple[Action, int]] = {}
    for _, cost, group in _groups(game, seat, wide):
        payment = (group.price, len(group.dice)) if wide else cost > 0
        for action, most in legal_moves.actions_with(game, seat, group, origins):
            kind = _achievement(game, action, group), most, group.cube, payment
            if kind not in cheapest:
                cheapest[kind] = action, most
    for action, most in cheapest.values():
        if isinstance(action, Activate) and TRADES[action.activity].cost and most > 1:
            yield from islice(
                legal_moves.variants(game, seat, action, most), 0, None, 1 + most // 4
            )
        else:
            yield action


def _achievement(game: Game, action: Action, group: Group) -> Hashable:
    match action:
        case Activate():
            return action.activity, action.origin
        case Fight():
            return action.event
        case Place():
            return actions.row_named_by(actions.coloured(game, group, action)), action.origin
        case Build():
            return group.values
        case _:
            return None


def _groups(game: Game, seat: int, wide: bool) -> list[Priced]:
    """The affordable groups, least missed first, without those that another simply outdoes."""
    deniers, rivals = game.sides[seat].deniers, max(1, game.players - 1)
    stake = dict.fromkeys(range(game.players), -1 / rivals) | {seat: 1, NEUTRAL: 0}
    missed = {die.id: stake[die.owner] * (_DIE + _PIP * die.value) for die in game.dice}
    for die in game.district(seat, PURPLE):
        missed[die.id] += _ANY_COLOUR
    priced: list[Priced] = []
    for dice, cube in _picks(game, seat):
        group = groups.form(game, seat, dice, cube)
        cost, loss = 0, 0.0
        for payment in group.price:
            cost += payment.deniers
            loss += payment.deniers * _DENIER * (1 - stake[payment.to])
        if cost <= deniers:
            for die in dice:
                loss += missed[die.id]
            priced.append((loss, cost, group))
    priced.sort(key=lambda each: each[0])

    kept: list[Priced] = []
    highest: dict[Hashable, int] = {}
    for loss, cost, group in priced:
        kind = group.colour, group.cube, (group.price, len(group.dice)) if wide else cost > 0
        if group.total > highest.get(kind, 0):
            highest[kind] = group.total
        elif group.cube or not _faces_matter(group, wide or not cost):
            continue
        kept.append((loss, cost, group))
    return kept


def _faces_matter(group: Group, may_build: bool) -> bool:
    return len(group.dice) == 1 or (may_build and group.colour == "white")


def _picks(game: Game, seat: int) -> Iterator[legal_moves.Pick]:
    purple = tuple(game.district(seat, PURPLE))
    for colour in COLOURS:
        if dice := tuple([die for die in game.dice if die.colour == colour]):
            yield from (p for p in legal_moves.picks(game, seat, dice + purple) if p[0] != purple)
    if purple:
        yield from legal_moves.picks(game, seat, purple)
    if actions.may_mix_colours(game):
        others = [d for d in head_of_family.within_reach(game.dice, seat) if d.owner != seat]
        best = {*_highest(game.district(seat)), *_highest(others)}
        for dice, cube in legal_moves.picks(game, seat, tuple([d for d in game.dice if d in best])):
            if len({die.colour for die in dice} - {PURPLE}) > 1:
                yield dice, cube


def _highest(dice: list[Die]) -> list[Die]:
    return sorted(dice, key=lambda die: -die.value)[:_BEST_OF_MIXED]
