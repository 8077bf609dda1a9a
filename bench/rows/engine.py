"""The rules alone, with no server."""

from collections.abc import Iterator
from time import process_time

from msgspec import json

from app import rules
from app.bots.simulation import Simulation
from bench.figures import Figure
from bench.games import SEATS
from bench.scale import Scale


def measure(scale: Scale) -> Iterator[Figure]:
    decode = json.Decoder(rules.Move).decode
    games = {script.seed: [decode(step.move) for step in script.steps] for script in scale.scripts}
    known, at_random = [], []
    for _ in range(scale.repeats):
        began = process_time()
        for seed, moves in games.items():
            game, _ = rules.new_game(SEATS, seed)
            for move in moves:
                game, _ = rules.apply(game, game.turn, move)
        known.append(len(games) / (process_time() - began))

        simulation, began = Simulation(["random"] * SEATS, "bench"), process_time()
        for _ in games:
            simulation.play_one()
        at_random.append(len(games) / (process_time() - began))
    steps = [step for script in scale.scripts for step in script.steps]
    yield Figure("Moves in a game", "", [len(moves) for moves in games.values()])
    yield Figure(
        "Previews asked for in a turn, besides the first",
        "",
        [sum(len(s.drafts) for s in steps) / len(steps)],
    )
    yield Figure("Games a second that the engine judges", "", known)
    yield Figure("Games a second between `random` bots", "", at_random)
