"""The `master` bot: a network that taught itself, inside a search of the round.

All of this sees a view and nothing else. `counted` adds the VP that the public log tells; without
it, rivals are taken to have as many as the viewer. NumPy is imported on the first call, so a server
may import this package and leave the calls to its workers.
"""

from collections.abc import Sequence
from random import Random

from app.bots.master.counting import counted
from app.bots.master.findings import Alternative, Hint, Why
from app.rules import Move, View

__all__ = ["Alternative", "Hint", "Why", "advise", "chances", "choose", "compare", "counted"]


def choose(view: View, rng: Random, deadline: float | None = None) -> Move:
    from app.bots.master import thinking

    return thinking.choose(view, rng, deadline)


def advise(view: View, rng: Random, deadline: float | None = None) -> Hint:
    """The move that `choose` would make, and why."""
    from app.bots.master import thinking

    return thinking.advise(view, rng, deadline)


def compare(
    view: View,
    rng: Random,
    moves: Sequence[Move] = (),
    others: int = 2,
    steps: int = 9000,
    deals: int = 4,
) -> list[Alternative]:
    """These moves and the `others` best that a search finds, on the same deals, the best first.

    `view` is that of the seat to move, and `deals` at least 2. Raises `IllegalMove`.
    """
    from app.bots.master import thinking

    return thinking.compare(view, rng, moves, others, steps, deals)


def chances(view: View) -> tuple[float, ...]:
    """Each seat's chance of winning, then the King's if he plays, from what the view shows.

    Any view will do. It is one look by the network, with no search.
    """
    from app.bots.master import thinking

    return thinking.chances(view)
