"""Counting everyone's VP from the log, as anyone at the table could."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from app.rules import Fact, View
from app.rules.facts import Changed


def counted(view: View, log: Iterable[Fact]) -> View:
    """The view with its secret VP filled in. `log` has every change of VP so far, or is empty."""
    vp: Counter[int] = Counter()
    told = False
    for fact in log:
        told = True
        if isinstance(fact, Changed) and fact.resource == "vp":
            vp[fact.owner] += fact.amount
    if not told:
        return view
    sides = [
        replace(side, vp=vp[seat]) if side.vp is None else side
        for seat, side in enumerate(view.players)
    ]
    return replace(view, players=tuple(sides))
