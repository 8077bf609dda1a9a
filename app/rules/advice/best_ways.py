"""The few groups worth proposing at a target, from the most frugal to the strongest."""

from collections import defaultdict
from collections.abc import Iterator

from app.rules import citizens, dice, groups, legal_moves
from app.rules.advice import offering, outcomes, targets, ways
from app.rules.advice.offers import Way
from app.rules.board import PURPLE
from app.rules.cards.delayed import DELAYED
from app.rules.facts import Acted
from app.rules.moves import Action, Build, Place
from app.rules.pieces import Die, Group
from app.rules.refusals import IllegalMove
from app.rules.state import Game

_WASTEFUL = frozenset(["yields_nothing", "net_loss", "expels_own"])

_Outlay = tuple[bool, bool, int]
"""Whether a group has bought dice, whether it spends a cube, and its price: lower is thriftier."""
_Use = tuple[Group, Action, int]
"""A group, its action at the target, and what it is worth there."""


def at(game: Game, seat: int, target: str) -> tuple[Way, ...]:
    """The thriftiest way, the strongest, and the best between them. Empty if no dice serve."""
    found = sorted(_shortlist(game, seat, target), key=lambda each: each[0])
    sound = [each for each in found if _WASTEFUL.isdisjoint(each[1].offer.warnings)]
    if not sound:
        return tuple([way for _, way in found[:1]])
    # Of equals, `max` keeps the first, which has the fewest dice.
    rising: list[Way] = []
    for outlay in dict.fromkeys(outlay for outlay, _ in sound):
        best = max((way for other, way in sound if other == outlay), key=_merit)
        if not rising or _merit(best) > _merit(rising[-1]):
            rising.append(best)
    thriftiest, *stronger = rising
    if not stronger:
        return (thriftiest,)
    *between, strongest = stronger
    cheaper = [way for way in between if way.cost < strongest.cost]
    return (thriftiest, *cheaper[-1:], strongest)


def has_purple(handful: tuple[Die, ...]) -> bool:
    """The purple die suits every action, so another die that does as well is suggested first."""
    return any(die.colour == PURPLE for die in handful)


def _merit(way: Way) -> outcomes.Merit:
    return outcomes.merit(way.offer)


def _shortlist(game: Game, seat: int, target: str) -> Iterator[tuple[_Outlay, Way]]:
    """Of the groups that have one size, price and cube, only the best is worth a preview."""
    origins = citizens.origins(game, seat)
    alike: dict[tuple[int, bool, int, _Outlay, str | None], list[_Use]] = defaultdict(list)
    for group in _distinct_groups(game, seat, target):
        try:
            move, worth = next(ways.at(game, seat, target, group, origins))
        except IllegalMove:
            continue
        outlay = (any(die.owner != seat for die in group.dice), bool(group.cube), group.cost)
        # In a building, each value pushes someone else.
        row = group.total if isinstance(move, Place) else 0
        kind = (len(group.dice), has_purple(group.dice), row, outlay, group.cube)
        alike[kind].append((group, move, worth))
    for key in sorted(alike, key=lambda key: key[:3]):
        yield key[3], _best_of(game, seat, alike[key])


def _best_of(game: Game, seat: int, uses: list[_Use]) -> Way:
    """The lowest dice that give the most."""
    uses.sort(key=lambda use: use[0].total)
    if isinstance(uses[0][1], Build):
        # The higher columns earn more.
        return max((_way(game, seat, use) for use in (uses[0], uses[-1])), key=_merit)
    best = max(uses, key=lambda use: use[2])
    way = _way(game, seat, best)
    acted = way.offer.facts[0]
    if isinstance(acted, Acted) and acted.times < best[2]:
        lower = _way(game, seat, next(use for use in uses if use[2] >= acted.times))
        return max(lower, way, key=_merit)
    return way


def _way(game: Game, seat: int, use: _Use) -> Way:
    group, move, worth = use
    offer = offering.of_action(game, seat, move, worth)
    return Way(dice.ids_of(group.dice), group.cube, group.cost, offer)


def _distinct_groups(game: Game, seat: int, target: str) -> Iterator[Group]:
    """The affordable groups of the target's colours. There can be thousands that count alike."""
    colours, purse = targets.for_groups(game)[target], game.sides[seat].deniers
    cubes = groups.cubes_held(game, seat)
    # A cube may change the colour of a group.
    pool = [die for die in game.dice if cubes or die.colour in (*colours, PURPLE)]
    faces_matter = target == "cathedral"
    seen = set()
    for handful in legal_moves.groupable(pool, seat, mixed=None in colours):
        values = [die.value for die in handful]
        look = (len(values), tuple(sorted(values)) if faces_matter else sum(values))
        hues = has_purple(handful) if None in colours else frozenset(d.colour for d in handful)
        plain_cost = groups.cost(seat, handful)
        for cube in (None, *cubes):
            cost = plain_cost
            if cube is not None:
                if not DELAYED[cube].fits(handful):
                    continue
                if free := DELAYED[cube].frees(game, seat, handful):
                    cost = groups.cost(seat, handful, free)
            key = (look, hues, cube, cost, plain_cost > 0)
            if cost <= purse and key not in seen:
                seen.add(key)
                group = groups.form(game, seat, handful, cube)
                if groups.suits(group, colours):
                    yield group
