"""The judge: a move gives the next game and what happened, or a refusal and no change."""

from app.rules import actions, black_dice, influence, placement, rounds, turns
from app.rules.cards import volleys
from app.rules.facts import Fact
from app.rules.moves import (
    Action,
    Aim,
    Concede,
    Defend,
    Flip,
    Move,
    Pass,
    Recruit,
    Reroll,
    Settle,
)
from app.rules.refusals import IllegalMove
from app.rules.state import Game

_INFLUENCE = Reroll | Recruit | Flip
_MOVES_OF_PHASE = {
    "placement": Settle,
    "defence": Defend | Concede | _INFLUENCE,
    "action": Action | Pass | _INFLUENCE,
    "aim": Aim,
}


def apply(game: Game, seat: int, move: Move) -> tuple[Game, list[Fact]]:
    """Make a move and run on to the next decision. `game` stays as it is.

    Raises `IllegalMove`.
    """
    after = game.copy()
    _make(after, seat, move)
    turns.run_on(after, move)
    return after, after.take_facts()


def preview(game: Game, seat: int, move: Move) -> tuple[Game, list[Fact]]:
    """The move alone, with no chance drawn and nothing revealed. The result is not for playing on.

    Raises `IllegalMove`.
    """
    after = game.copy()
    after.seed = ""
    _make(after, seat, move)
    return after, after.take_facts()


def is_to_move(game: Game, seat: int) -> bool:
    return game.phase != "over" and seat == game.turn


def _make(game: Game, seat: int, move: Move) -> None:
    if not is_to_move(game, seat):
        raise IllegalMove("game_over" if game.phase == "over" else "not_your_turn")
    if not isinstance(move, _MOVES_OF_PHASE[game.phase]):
        raise IllegalMove("wrong_phase", phase=game.phase)
    match move:
        case Settle():
            placement.settle(game, seat, move)
        case Defend():
            black_dice.defend(game, seat, move)
        case Concede():
            black_dice.concede(game, seat)
        case Pass():
            rounds.pass_turn(game, seat)
        case Aim():
            volleys.aim(game, seat, move.event)
        case Reroll():
            influence.pay_for_reroll(game, seat, move)
        case Recruit():
            influence.recruit(game, seat)
        case Flip():
            influence.flip(game, seat, move)
        case _:
            actions.take(game, seat, move)
