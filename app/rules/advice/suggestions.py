"""The dice to suggest to a player who points at a place first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from msgspec.structs import replace

from app.rules import black_dice, citizens, dice, groups, legal_moves
from app.rules.advice import best_ways, targets, ways
from app.rules.advice.offers import Draft, Way
from app.rules.cards.delayed import DELAYED
from app.rules.pieces import Die
from app.rules.refusals import IllegalMove
from app.rules.state import Game


def with_dice(game: Game, seat: int, target: str, draft: Draft) -> tuple[Draft, tuple[Way, ...]]:
    """The draft with the dice that suit its target best, and the best ways. Or raises why not."""
    if target == "black_dice" and game.phase == "defence":
        return replace(draft, dice=dice.ids_of(_least_defence(game, seat))), ()
    if target not in targets.for_groups(game):
        return draft, ()
    best = best_ways.at(game, seat, target)
    if not best:
        raise _why_no_group(game, seat, target)
    return replace(draft, dice=best[0].dice, cube=best[0].cube), best


def _least_defence(game: Game, seat: int) -> tuple[Die, ...]:
    district, needed = game.district(seat), game.black_dice[0]
    if not black_dice.can_defend(game, seat):
        raise IllegalMove("total_too_low", needed=needed, total=black_dice.strength(district))
    enough = (h for h in dice.handfuls(district, needed) if black_dice.strength(h) >= needed)
    _, fewest = next(groupby(enough, len))
    return min(fewest, key=lambda h: (best_ways.has_purple(h), sum(die.value for die in h)))


def _why_no_group(game: Game, seat: int, target: str) -> IllegalMove:
    """Of all the groups that are refused, the cheapest that got furthest best explains why."""
    colours, origins = targets.for_groups(game)[target], citizens.origins(game, seat)
    furthest = IllegalMove("no_dice")
    handfuls = list(legal_moves.groupable(game.dice, seat, mixed=None in colours))
    for _, picks in _by_cost(game, seat, handfuls):
        for pick in picks:
            group = groups.form(game, seat, *pick)
            try:
                groups.require_colour(group, colours)
                next(ways.at(game, seat, target, group, origins))
            except IllegalMove as why:
                if why.reason not in ways.FAULTS_OF_THE_DICE:
                    return why
                furthest = max(furthest, why, key=_progress)
    return furthest


def _progress(refusal: IllegalMove) -> int:
    return ways.FAULTS_OF_THE_DICE[refusal.reason]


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
