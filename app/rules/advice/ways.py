"""The ways to use a group at a target. They differ in where the citizen comes from."""

from collections.abc import Iterator
from typing import TypeGuard

from msgspec.structs import replace

from app.rules import actions
from app.rules.advice import targets
from app.rules.moves import SUPPLY, Action, Activate, Origin, Place
from app.rules.pieces import Group
from app.rules.refusals import IllegalMove
from app.rules.state import Game

FAULTS_OF_THE_DICE = {
    "no_dice": -4,
    "mixed_colours": -3,
    "wrong_colour": -2,
    "one_die_only": -1,
    "altered_dice": -1,
    "total_too_low": -1,
}
"""Refusals that no other citizen would cure. The lower, the sooner the judge meets it."""


def at(
    game: Game, seat: int, target: str, group: Group, origins: list[Origin]
) -> Iterator[tuple[Action, int]]:
    """Each legal action with its worth, in the order of `origins`. With none, raises why."""
    action = targets.action_at(target, group)
    if not takes_citizen(action, game, seat):
        yield action, actions.worth(game, seat, group, action)
        return
    origins, refusals = origins or [SUPPLY], []
    for origin in origins:
        move = replace(action, origin=origin)
        try:
            yield move, actions.worth(game, seat, group, move)
        except IllegalMove as why:
            if why.reason in FAULTS_OF_THE_DICE:
                raise
            refusals.append(why.refusal)
    if len(refusals) == len(origins):
        raise IllegalMove(refusals[0].reason, **refusals[0].details)


def takes_citizen(move: Action, game: Game, seat: int) -> TypeGuard[Activate | Place]:
    if isinstance(move, Activate):
        return not game.activities[move.activity].employs(seat)
    return isinstance(move, Place)
