"""Computer players. Each chooses a move from one seat's view and the log, and sees nothing else."""

from collections.abc import Callable, Iterable
from random import Random

from app.bots import at_random, easy, hard, master, normal
from app.rules import Fact, Move, View

Bot = Callable[[View, Random, float | None], Move]

LEVELS: dict[str, Bot] = {
    "random": at_random.choose,
    "easy": easy.choose,
    "normal": normal.choose,
    "hard": hard.choose,
    "master": master.choose,
}


def choose(
    level: str, view: View, rng: Random, deadline: float | None = None, log: Iterable[Fact] = ()
) -> Move:
    """A bot's move for the seat whose view this is, and whose turn it is.

    The same view and the same `rng` give the same move. `deadline`, on `time.monotonic`'s clock,
    is only the safety net of a live table. From `log`, the game's facts so far, `master` counts its
    rivals' VP.
    """
    if level not in LEVELS:
        raise ValueError(f"There is no bot “{level}”. Choose from {', '.join(LEVELS)}.")
    if view.you is None or view.you != view.turn:
        raise ValueError("A bot needs the view of the seat whose turn it is.")
    if level == "master":
        view = master.counted(view, log)
    return LEVELS[level](view, rng, deadline)
