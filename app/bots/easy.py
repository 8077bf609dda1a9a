"""The `easy` bot: a beginner, who takes what pays now and minds only his own affairs."""

from random import Random

from app.bots.shortlist import shortlist
from app.rules import Game, Move, View, citizens, imagine, preview, rounds, scoring
from app.rules.board import PLANS
from app.rules.moves import Action

# What he takes things to be worth, in VP.
DENIER, INFLUENCE, CITIZEN, DIE, PIP, CUBE = 0.2, 0.2, 0.8, 0.2, 0.08, 0.4
ENOUGH_DENIERS = 20
WHIM = 0.2


def choose(view: View, rng: Random, _deadline: float | None = None) -> Move:
    game = imagine(view, "unused")
    seat, had = game.turn, _fortune(game)
    liking: dict[Move, float] = {}
    for move in shortlist(game, citizens.origins(game, seat)[:1]):
        after, _ = preview(game, seat, move)
        fortune = _fortune(after)
        if fortune > had + DENIER / 4 or not isinstance(move, Action):
            liking[move] = fortune + _dice_in_hand(after) + WHIM * rng.random()
    return max(liking, key=liking.__getitem__)


def _fortune(game: Game) -> float:
    seat, side = game.turn, game.sides[game.turn]
    score = scoring.score(game, seat)
    known = side.characters + game.pile
    guessed = [vp for name, vp in score.characters.items() if name not in known]
    fortune: float = score.total - sum(guessed)
    fortune += CUBE / 2 * sum([event.cubes.count(seat) for event in game.events])
    if game.volley:
        fortune += 2 * CUBE * game.volley.left
    savings = DENIER * min(side.deniers + side.pass_money, ENOUGH_DENIERS)
    savings += INFLUENCE * side.influence
    savings += CUBE * sum([card.cubes.count(seat) for card in game.activities.values()])
    if game.round == game.rounds:
        return fortune + savings / 2
    workforce = sum([game.standing(seat, name) for name in PLANS])
    return fortune + savings + CITIZEN * workforce - DENIER / 2 * rounds.wages(game, seat)


def _dice_in_hand(game: Game) -> float:
    if game.sides[game.turn].passed:
        return 0
    return sum([DIE + PIP * die.value for die in game.district(game.turn)])
