"""Generations of self-play and learning. Each is stored, so a stopped run goes on where it was."""

import gc
import pickle
from itertools import cycle
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Annotated

import numpy as np
import typer

from app.bots.master import network
from scripts.training import head_start, learning, self_play
from scripts.training.learning import Learner
from scripts.training.self_play import Lessons, Notebook

WEIGHTS = Path(network.__file__).with_name(network.WEIGHTS)
GENERATIONS = 100
TABLES = (2, 2, 1, 2, 2, 4, 2, 2, 2, 1, 2, 2, 3, 2, 2, 2, 1, 2, 2, 4)
REMEMBERED, REVISED = 60, 12
"""A generation learns from its own games, and from those of some of the last ones."""
BATCH = 256
LAMBDA = 0.7

Generation = dict[int, Lessons]
"""By the number of contenders."""


def play(number: int, games: int, playing: network.Network) -> tuple[Generation, str]:
    notebooks: dict[int, Notebook] = {}
    scores: dict[int, list[int]] = {}
    for index, players in zip(range(games), cycle(TABLES)):
        notebook = notebooks.setdefault(max(2, players), Notebook())
        result = self_play.play(players, f"train:{number}:{index}", playing, notebook)
        scores.setdefault(players, []).extend(
            result.scores if result.margin is None else [result.margin]
        )
    means = ", ".join(f"{fmean(vp):.1f} with {n}" for n, vp in sorted(scores.items()))
    return {sides: notebook.lessons() for sides, notebook in notebooks.items()}, means


def learn(learner: Learner, number: int, memory: dict[int, Generation]) -> float:
    """Gives the root mean square error, in VP."""
    rng, errors = np.random.default_rng(number), []
    older = rng.permutation([each for each in sorted(memory) if each != number])[: REVISED - 1]
    chosen = [memory[each] for each in (number, *older)]
    rate = 1.5e-3 / (1 + number / 30)
    for _ in range(2 if number <= 6 else 1):
        batches = []
        for sides in memory[number]:
            each = [generation[sides] for generation in chosen]
            rows = np.concatenate([lessons.rows[lessons.played] for lessons in each])
            wanted = np.concatenate(
                [learning.targets(learner.smooth, lessons, LAMBDA) for lessons in each]
            )
            order = rng.permutation(len(rows))
            shares = np.array_split(order, max(1, len(order) * sides // (2 * BATCH)))
            batches += [(rows, wanted, share) for share in shares]
        for index in rng.permutation(len(batches)):
            rows, wanted, share = batches[index]
            errors.append(learner.step(learning.unpacked(rows[share]), wanted[share], rate))
    return fmean(errors) ** 0.5


def store(path: Path, content: object) -> None:
    """Whole or not at all, whenever the run is stopped."""
    unfinished = path.with_suffix(".part")
    unfinished.write_bytes(pickle.dumps(content))
    unfinished.replace(path)


def train(
    generations: Annotated[int, typer.Option(min=1)] = GENERATIONS,
    games: Annotated[int, typer.Option(min=1, help="Games in each generation.")] = 80,
    folder: Annotated[Path, typer.Option(help="Where the run is kept.")] = Path("build/training"),
    output: Path = WEIGHTS,
) -> None:
    """Train the master bot's network by self-play. The seeds all begin with "train:"."""
    folder.mkdir(parents=True, exist_ok=True)
    progress = folder / "learner.pickle"
    gc.disable()  # Nothing here makes cycles, and sweeping the caches is slow.
    if not progress.exists():
        first, error = head_start.imitate(learning.untrained(np.random.default_rng(0)), 2 * games)
        store(progress, (0, games, Learner.starting_from(first)))
        print(f"Head start: within {error:.2f} VP of the linear evaluation", flush=True)
    done, games_before, learner = pickle.loads(progress.read_bytes())
    if games_before != games or done > generations:
        held = f"{folder} holds {done} generations of {games_before} games"
        raise typer.BadParameter(f"{held}. Delete it, or name another --folder.")
    memory: dict[int, Generation] = {}
    for number in range(done + 1, generations + 1):
        began = process_time()
        memory[number], means = play(number, games, learner.smooth)
        store(folder / f"{number}.pickle", memory[number])
        memory = {
            each: memory.get(each) or pickle.loads((folder / f"{each}.pickle").read_bytes())
            for each in range(_oldest(number), number + 1)
        }
        error = learn(learner, number, memory)
        store(progress, (number, games, learner))
        (folder / f"{_oldest(number) - 1}.pickle").unlink(missing_ok=True)
        spent = process_time() - began
        print(f"Generation {number}: {means}; error {error:.2f} VP; {spent:.0f} s", flush=True)
    learner.smooth.save(output)


def _oldest(number: int) -> int:
    """The first games were played worse, so the first quarter of a run is forgotten."""
    return max(1, number // 4, number - REMEMBERED + 1)


if __name__ == "__main__":
    typer.run(train)
