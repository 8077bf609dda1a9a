"""Long runs for the expansion's modules. docs/api-modules.md has the commands and their results."""

from collections.abc import Iterator
from itertools import combinations, cycle, islice, product
from random import Random

import typer
from msgspec.structs import replace

from app import bots, rules
from app.bots.intervals import mean_interval, share_interval
from app.bots.simulation import Simulation
from app.rules import MODULES, Game, IllegalMove, Move
from app.rules.board import PURPLE

MIXES = [mix for size in range(len(MODULES) + 1) for mix in combinations(MODULES, size)]
_FIRST_SEATS = ("easy", "normal", *["random"] * 45)
"""Mostly `random`, which is quick. There are 47 for 48 tables, so that the pairing shifts."""

cli = typer.Typer(add_completion=False, help=__doc__)


def simulations() -> Iterator[Simulation]:
    """Every mix of modules at each table size, with and without the bonus cards."""
    tables = product((False, True), (2, 3, 4), MIXES)
    for number, (bot, (bonus, players, mix)) in enumerate(zip(cycle(_FIRST_SEATS), cycle(tables))):
        levels = [bot, *["random"] * (players - 1)]
        yield Simulation(levels, str(number), bonus=bonus, check=True, modules=mix)


@cli.command()
def check(games: int = 2000) -> None:
    """Play every combination in turn, and verify the invariants after each move."""
    moves = 0
    for played, simulation in enumerate(islice(simulations(), games), 1):
        simulation.play_one()
        moves += simulation.moves
        if played % 200 == 0 or played == games:
            print(f"{played} games, {moves} moves: every invariant held.", flush=True)


def twins_move(game: Game, rng: Random) -> Move:
    """`normal` without its purple die, except in a defence that only this die makes possible."""
    seat, view = game.turn, rules.view(game, game.turn)
    others = tuple(die for die in view.dice if (die.owner, die.colour) != (seat, PURPLE))
    move = bots.choose("normal", replace(view, dice=others), rng)
    try:
        rules.preview(game, seat, move)
    except IllegalMove as refused:
        if refused.reason != "must_defend":
            raise
        return bots.choose("normal", view, rng)
    return move


def lead_over_twin(number: int) -> int:
    """In VP. Each deal is played from both seats."""
    game, _ = rules.new_game(2, f"twin {number // 2}", modules=["head_of_family"])
    seat, rng = number % 2, Random(number)
    while game.result is None:
        if game.turn == seat:
            move = bots.choose("normal", rules.view(game, seat), rng)
        else:
            move = twins_move(game, rng)
        game, _ = rules.apply(game, game.turn, move)
    return game.result.scores[seat] - game.result.scores[1 - seat]


@cli.command()
def twin(games: int = 100) -> None:
    """Play `normal` against a twin that leaves its purple die alone. A tie is half a win."""
    leads = [lead_over_twin(number) for number in range(games)]
    wins = sum(1 if lead > 0 else 0.5 for lead in leads if lead >= 0)
    share = "{:.1%} to {:.1%}".format(*share_interval(wins, games))
    lead = "{:+.1f} to {:+.1f}".format(*mean_interval(leads))
    print(f"{wins:g} wins in {games} games: {wins / games:.1%} (95% interval {share})")
    print(f"Mean lead: {sum(leads) / games:+.1f} VP (95% interval {lead})")


if __name__ == "__main__":
    cli()
