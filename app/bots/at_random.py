"""The `random` bot: any legal move can come, and no judgement goes into it."""

from random import Random

from app.rules import Game, Move, View, citizens, groups, imagine, legal, legal_moves
from app.rules.moves import Pass

PASSING = 0.03
SPENDING_INFLUENCE = 0.1


def choose(view: View, rng: Random, _deadline: float | None = None) -> Move:
    return random_move(imagine(view, "unused"), rng)


def random_move(game: Game, rng: Random) -> Move:
    """Draw a group, then an action for it: listing every move would cost ten times as much."""
    seat = game.turn
    if game.phase != "action":
        return rng.choice(list(legal(game, seat)))
    luck = rng.random()
    if luck < PASSING:
        return Pass()
    if luck > 1 - SPENDING_INFLUENCE and (moves := list(legal_moves.influence_moves(game, seat))):
        return rng.choice(moves)
    picks = list(legal_moves.picks(game, seat))
    while picks:
        group = groups.form(game, seat, *picks.pop(rng.randrange(len(picks))))
        origins = citizens.origins(game, seat)
        origin = rng.sample(origins, min(1, len(origins)))
        if actions := list(legal_moves.actions_with(game, seat, group, origin)):
            return rng.choice(list(legal_moves.variants(game, seat, *rng.choice(actions))))
    return Pass()
