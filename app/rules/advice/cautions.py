"""What a player should be told before confirming a legal move."""

from app.rules.advice.offers import Caution, Net
from app.rules.facts import (
    Built,
    Changed,
    CubesPlaced,
    CubesStored,
    Entered,
    Expelled,
    Fact,
    Hired,
    Paid,
    VolleyBegan,
)
from app.rules.moves import Action, FromActivity, FromBuilding, Move, Pass
from app.rules.state import Game

_ALWAYS_A_GAIN = Built | CubesPlaced | CubesStored | Entered | VolleyBegan
_AT_WORK = FromBuilding | FromActivity


def about(game: Game, seat: int, move: Move, facts: list[Fact], net: Net) -> tuple[Caution, ...]:
    if not isinstance(move, Action):
        return ("own_dice_left",) if isinstance(move, Pass) and game.district(seat) else ()
    found: list[Caution] = []
    # What a move brings comes after what it costs.
    if not any(_benefits(seat, fact) for fact in reversed(facts)):
        found.append("yields_nothing")
    elif net.deniers < 0 and max(net.influence, net.vp) <= 0 and not any(map(_lasts, facts)):
        found.append("net_loss")
    if any(isinstance(fact, Expelled) and fact.owner == seat for fact in facts):
        found.append("expels_own")
    if isinstance(getattr(move, "origin", None), _AT_WORK):
        found.append("moves_citizen")
    return tuple(found)


def _lasts(fact: Fact) -> bool:
    return isinstance(fact, (Hired, _ALWAYS_A_GAIN))


def _benefits(seat: int, fact: Fact) -> bool:
    match fact:
        case Changed():
            return fact.owner == seat and fact.amount > 0
        case Paid():
            return fact.to == seat
        case Hired():
            return fact.vp > 0
        case _:
            return isinstance(fact, _ALWAYS_A_GAIN)
