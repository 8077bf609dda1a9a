"""What a previewed move comes to for its player, and what holds it back."""

from collections.abc import Iterable

from app.rules import citizens, tradesmen
from app.rules.advice.offers import Limit, Net, Offer
from app.rules.board import MOST_INFLUENCE
from app.rules.facts import (
    Acted,
    Built,
    Changed,
    CubesPlaced,
    CubesStored,
    Entered,
    Fact,
    Paid,
    VolleyBegan,
)
from app.rules.moves import SUPPLY, Activate, Fight, Move, Place
from app.rules.play import preview
from app.rules.refusals import IllegalMove
from app.rules.state import Game

Merit = tuple[int, int, int, int]
"""VP, pieces put to work, influence and deniers: the order in which they make a move strong."""


def net(before: Game, after: Game, seat: int, move: Move) -> Net:
    had, has = before.sides[seat], after.sides[seat]
    spaces = 0
    if isinstance(move, (Activate, Place)) and after.activities != before.activities:
        spaces = tradesmen.vp(after, seat) - tradesmen.vp(before, seat)
    return Net(has.deniers - had.deniers, has.influence - had.influence, has.vp - had.vp, spaces)


def merit(offer: Offer) -> Merit:
    gained = offer.net
    pieces = sum(map(_pieces, offer.facts))
    return (gained.vp + gained.tradesman_vp, pieces, gained.influence, gained.deniers)


def no_worse(offer: Offer, than: Offer) -> bool:
    return all(mine >= other for mine, other in zip(merit(offer), merit(than), strict=True))


def limit(before: Game, after: Game, seat: int, move: Move, facts: list[Fact]) -> Limit | None:
    """A cap that cuts what the move brings."""
    if after.sides[seat].influence == MOST_INFLUENCE and _influence_cut(before, seat, move, facts):
        return "influence"
    for fact in facts:
        if isinstance(fact, Paid) and fact.to == seat and not after.sides[fact.owner].deniers:
            return "rival_purse"
    return None


def limit_on_times(move: Move, acted: Fact, most: int | None) -> Limit | None:
    """Why a move that is made as often as it can be falls short of its division."""
    if not isinstance(acted, Acted) or acted.divisor is None or acted.times != most:
        return None
    if acted.times == acted.group.total // acted.divisor:
        return None
    return "banners" if isinstance(move, Fight) else "purse"


def _influence_cut(before: Game, seat: int, move: Move, facts: list[Fact]) -> bool:
    """Whether the same move would earn more for a player who had room for it."""
    humbler = before.copy()
    humbler.sides[seat].influence = citizens.influence_cost(getattr(move, "origin", SUPPLY))
    try:
        _, uncut = preview(humbler, seat, move)
    except IllegalMove:
        return False
    return _influence_earned(seat, uncut) > _influence_earned(seat, facts)


def _influence_earned(seat: int, facts: Iterable[Fact]) -> int:
    return sum(
        max(0, fact.amount)
        for fact in facts
        if isinstance(fact, Changed) and (fact.owner, fact.resource) == (seat, "influence")
    )


def _pieces(fact: Fact) -> int:
    if isinstance(fact, (CubesPlaced, CubesStored)):
        return fact.cubes
    if isinstance(fact, VolleyBegan):
        return fact.times * fact.cubes
    return isinstance(fact, (Built, Entered))
