"""The network: how many VP each side has yet to gain on the others.

Every side goes through the same weights, with its own row and the mean of its rivals' rows, so one
network serves tables of any size. Its last layer and a linear shortcut each give a value for each
of `GATES`, since what a thing is worth changes with the rounds and the dice that are left.
"""

from functools import cache
from importlib.resources import as_file, files
from pathlib import Path
from typing import NamedTuple

import numpy as np

from app.bots.master.features import Array
from app.bots.master.inputs import COLUMN, NAMES

GATES = [
    COLUMN[name]
    for name in (
        *("always", "rounds left up to 1", "further rounds", "dice, early", "dice, last round"),
        *("crowd", "solo", "king"),
    )
]
WEIGHTS = "weights.npz"


class Trace(NamedTuple):
    """A pass through the network, with what training needs to go back through it."""

    hidden: Array
    deep: Array
    gates: Array
    gains: Array


class Network(NamedTuple):
    first: Array
    """From a row to its own side's hidden units, to its rivals', and to the shortcut."""
    second: Array
    bias: Array
    last: Array
    """From both hidden layers."""

    def trace(self, rows: Array) -> Trace:
        positions, sides, _ = rows.shape
        flat, width = rows.reshape(positions * sides, -1), len(self.second)
        sums = flat @ self.first
        rivals = of_rivals(sums[:, width : 2 * width].reshape(positions, sides, width))
        hidden = np.maximum(sums[:, :width] + rivals.reshape(-1, width), 0)
        deep = np.maximum(hidden @ self.second + self.bias, 0)
        values = sums[:, 2 * width :] + hidden @ self.last[:width] + deep @ self.last[width:]
        gates = flat[:, GATES] * (1 - flat[:, COLUMN["counted"], None])
        gains = (values * gates).sum(axis=1).reshape(positions, sides)
        return Trace(hidden, deep, gates, gains)

    def save(self, path: Path) -> None:
        np.savez(path, names=NAMES, **self._asdict())


def of_rivals(each: Array) -> Array:
    """For each side, which is the second axis, the mean over the other sides."""
    sides = each.shape[1]
    if sides == 2:
        return each[:, ::-1]
    others: Array = (each.sum(axis=1, keepdims=True) - each) / (sides - 1)
    return others


def load(path: Path) -> Network:
    with np.load(path) as stored:
        if stored["names"].tolist() != NAMES:
            raise ValueError(f"{path} was trained on other inputs. Run `make train`.")
        return Network(*[stored[name] for name in Network._fields])


@cache
def trained() -> Network:
    """The network that `make train` wrote."""
    with as_file(files(__package__).joinpath(WEIGHTS)) as path:
        return load(path)
