"""Seeded whole games of random moves, on card sets from the built-in one to the most extreme."""

from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from app import rules
from app.bots.at_random import random_move
from app.rules import BUILT_IN, CardSet, Fact, Game, Move
from app.rules.board import COLOURS
from app.rules.cards.files.fields import BOUNDS, confirmable

# A move uses up a die, influence or a cube in flight, or passes; all of those run out long before.
MOST_MOVES = 5000

NUMBER_PICKERS = {
    "lowest": lambda _rng, least, _most: least,
    "highest": lambda _rng, _least, most: most,
    "either bound": lambda rng, least, most: rng.choice((least, most)),
    "small": lambda rng, least, most: rng.randint(least, min(most, 5)),
    "any": lambda rng, least, most: rng.randint(least, most),
}
KINDS_OF_SET = ("built-in", *NUMBER_PICKERS)


class Step(NamedTuple):
    before: Game
    move: Move
    facts: list[Fact]
    after: Game


def card_set(kind, rng):
    if kind == "built-in":
        return BUILT_IN

    def value(card, field):
        if field in BOUNDS:
            return NUMBER_PICKERS[kind](rng, *BOUNDS[field])
        if field == "calls":
            return tuple(rng.choice(("white", "yellow")) for _ in card.calls)
        if field == "dice":
            return tuple(sorted(rng.sample(COLOURS, rng.randint(1, 3))))
        return rng.choice(COLOURS)

    def corrected(cards):
        return {
            name: replace(card, **{field: value(card, field) for field in confirmable(card)})
            for name, card in cards.items()
        }

    return CardSet(corrected(BUILT_IN.activities), corrected(BUILT_IN.events))


def play(players, kind, bonus, deal, modules=()):
    """Gives the facts of the set-up, and every step to the end."""
    seed = f"{players} {kind} {bonus} {deal}"
    rng = Random(seed)
    game, opening = rules.new_game(players, seed, card_set(kind, rng), bonus, modules)
    steps = []
    while game.result is None and len(steps) < MOST_MOVES:
        move, untouched = random_move(game, rng), rules.save(game)
        after, facts = rules.apply(game, game.turn, move)
        assert rules.save(game) == untouched, "a move leaves the game that it was given as it was"
        steps.append(Step(game, move, facts, after))
        game = after
    return opening, steps
