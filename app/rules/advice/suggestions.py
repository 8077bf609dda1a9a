"""The dice to suggest to a player who points at a place first."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf

from msgspec.structs import replace

from app.rules import black_dice, citizens, dice, groups, legal_moves
from app.rules.advice import targets, ways
from app.rules.advice.offers import Draft
from app.rules.board import PURPLE
from app.rules.cards.delayed import DELAYED
from app.rules.pieces import Die, Group
from app.rules.refusals import IllegalMove
from app.rules.state import Game


def with_dice(game: Game, seat: int, target: str, draft: Draft) -> Draft:
    """The draft with the dice that suit its target best, or raises why none do."""
    if target == "black_dice" and game.phase == "defence":
        return replace(draft, dice=dice.ids_of(_least_defence(game, seat)))
    if target not in targets.for_groups(game):
        return draft
    try:
        group = _best_group(game, seat, target, game.district(seat))
    except IllegalMove:
        group = _best_group(game, seat, target, game.dice)
    return replace(draft, dice=dice.ids_of(group.dice), cube=group.cube)


def _least_defence(game: Game, seat: int) -> tuple[Die, ...]:
    district, needed = game.district(seat), game.black_dice[0]
    if not black_dice.can_defend(game, seat):
        raise IllegalMove("total_too_low", needed=needed, total=black_dice.strength(district))
    enough = (h for h in dice.handfuls(district, needed) if black_dice.strength(h) >= needed)
    _, fewest = next(groupby(enough, len))
    return min(fewest, key=lambda each: (_has_purple(each), sum(die.value for die in each)))


def _has_purple(handful: tuple[Die, ...]) -> bool:
    """The purple die suits every action, so another die that does as well is suggested first."""
    return any(die.colour == PURPLE for die in handful)


def _best_group(game: Game, seat: int, target: str, among: Sequence[Die]) -> Group:
    """The cheapest group that serves, without a cube if any does, that gives most for least."""
    colours, origins = targets.for_groups(game)[target], citizens.origins(game, seat)
    # Of several groups that are refused, the one that got furthest best explains why.
    furthest = IllegalMove("no_dice")
    too_dear = inf
    for cost, picks in _by_cost(
        game, seat, list(legal_moves.groupable(among, seat, mixed=None in colours))
    ):
        serving = {}
        for pick in picks:
            if cost >= too_dear:
                break  # these can neither serve nor explain it better
            group = groups.form(game, seat, *pick)
            try:
                groups.require_colour(group, colours)
                _, serving[group] = next(ways.at(game, seat, target, group, origins))
            except IllegalMove as why:
                furthest = max(furthest, why, key=_progress)
                if why.reason == "too_poor":
                    too_dear = cost
        if serving:
            return min(
                serving, key=lambda g: (-serving[g], len(g.dice), _has_purple(g.dice), g.total)
            )
        if too_dear == 0:
            break
    raise furthest


def _progress(refusal: IllegalMove) -> int:
    return ways.FAULTS_OF_THE_DICE.get(refusal.reason, 0)


def _by_cost(
    game: Game, seat: int, handfuls: list[tuple[Die, ...]]
) -> Iterator[tuple[int, list[legal_moves.Pick]]]:
    """First without a cube, then with one. There can be thousands, so no group is formed yet."""
    costs = [groups.cost(seat, handful) for handful in handfuls]
    tiers: dict[int, list[legal_moves.Pick]] = defaultdict(list)
    for handful, cost in zip(handfuls, costs, strict=True):
        tiers[cost].append((handful, None))
    yield from sorted(tiers.items())

    tiers.clear()
    cubes = groups.cubes_held(game, seat)
    for handful, cost in zip(handfuls, costs, strict=True):
        for cube in cubes:
            if DELAYED[cube].fits(handful):
                free = DELAYED[cube].frees(game, seat, handful)
                tiers[groups.cost(seat, handful, free) if free else cost].append((handful, cube))
    yield from sorted(tiers.items())
