"""The second half of a move: all that happens by itself, up to the next real decision."""

from app.rules import black_dice, influence, king, placement, rounds, scoring
from app.rules.board import KING
from app.rules.cards import volleys
from app.rules.moves import Concede, Defend, Flip, Move, Recruit, Reroll, Settle
from app.rules.state import Game


def run_on(game: Game, move: Move) -> None:
    match move:
        case Reroll():
            influence.reroll(game, move)
        case Recruit() | Flip():
            pass
        case Settle():
            if not placement.go_on(game):
                _next_round(game)
        case Defend() | Concede():
            _face_black_dice(game, game.after(game.turn))
        case _:
            volleys.fly(game, game.turn)
            if game.volley is None:
                _act(game, game.after(game.turn))
            else:
                game.phase = "aim"


def _next_round(game: Game) -> None:
    if game.round == game.rounds:
        scoring.finish(game)
    else:
        rounds.begin(game)
        _face_black_dice(game, game.start_player)


def _face_black_dice(game: Game, owner: int) -> None:
    while game.black_dice:
        if owner == KING:
            king.defend(game)
        elif black_dice.can_defend(game, owner) or influence.has_a_use(game, owner):
            game.phase, game.turn = "defence", owner
            return
        else:
            black_dice.concede(game, owner)
        owner = game.after(owner)
    _act(game, game.start_player)


def _act(game: Game, owner: int) -> None:
    while (actor := rounds.next_to_act(game, owner)) == KING:
        king.take_turn(game)
        owner = game.after(KING)
    if actor is None:
        rounds.end(game)
        _next_round(game)
    else:
        game.phase, game.turn = "action", actor
