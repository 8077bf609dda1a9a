"""Fitting the network to its own games, by TD(λ) and Adam."""

from dataclasses import dataclass

import numpy as np

from app.bots.master.features import Array
from app.bots.master.inputs import NAMES
from app.bots.master.network import GATES, Network, of_rivals
from scripts.training.self_play import FIXED_POINT, Lessons

HIDDEN, DEEP = 64, 32
_DOUBLINGS = 6
_CHUNK = 256
_LARGEST_ERROR = 4.0
"""In VP. A larger error pulls no harder."""
_DECAY = 0.3
"""It spares the shortcut, so the network falls back on that where it has seen little."""
_SMOOTHING = 0.02
_SMOOTHED_EVERY = 5


def untrained(rng: np.random.Generator) -> Network:
    """It expects no gain for anyone."""
    first = rng.normal(0, 0.04, (len(NAMES), 2 * HIDDEN + len(GATES)))
    first[:, 2 * HIDDEN :] = 0
    second = rng.normal(0, HIDDEN**-0.5, (HIDDEN, DEEP))
    layers = first, second, np.zeros(DEEP), np.zeros((HIDDEN + DEEP, len(GATES)))
    return Network(*[layer.astype(np.float32) for layer in layers])


def unpacked(rows: np.ndarray) -> Array:
    return np.multiply(rows, np.float32(1 / FIXED_POINT), dtype=np.float32)


def targets(network: Network, lessons: Lessons, lambda_: float) -> Array:
    """For each position played, what each side had yet to gain: its λ-return."""
    chunks = np.split(lessons.rows, range(_CHUNK, len(lessons.rows), _CHUNK))
    gains = np.concatenate([network.trace(unpacked(chunk)).gains for chunk in chunks])
    values = lessons.scores + gains
    starts = np.cumsum(lessons.counts) - lessons.counts
    expected = np.add.reduceat(values[lessons.expected], starts) / lessons.counts[:, None]
    surprises, errors = expected - values[lessons.played], np.zeros_like(values)
    errors[lessons.played] = surprises
    ahead = np.arange(len(values))
    ahead[lessons.played] = lessons.following
    for _ in range(_DOUBLINGS):  # Each one sums the errors twice as far into the game.
        errors += lambda_ * errors[ahead]
        ahead, lambda_ = ahead[ahead], lambda_**2
    found: Array = (gains + errors)[lessons.played]
    return found


def gradient(network: Network, rows: Array, wanted: Array) -> tuple[Network, float]:
    """That of the mean squared error of the differences between the sides, and that error."""
    positions, sides, _ = rows.shape
    hidden, deep, gates, gains = network.trace(rows)
    errors = gains - wanted
    errors -= errors.mean(axis=1, keepdims=True)
    pull = errors.clip(-_LARGEST_ERROR, _LARGEST_ERROR).reshape(-1, 1) * gates / len(gates)
    width = hidden.shape[1]
    at_deep = (pull @ network.last[width:].T) * (deep > 0)
    at_hidden = (pull @ network.last[:width].T + at_deep @ network.second.T) * (hidden > 0)
    at_rivals = of_rivals(at_hidden.reshape(positions, sides, width)).reshape(-1, width)
    slopes = Network(
        rows.reshape(len(gates), -1).T @ np.concatenate([at_hidden, at_rivals, pull], axis=1),
        hidden.T @ at_deep,
        at_deep.sum(axis=0),
        np.concatenate([hidden.T @ pull, deep.T @ pull]),
    )
    return slopes, float(np.square(errors).mean())


@dataclass
class Learner:
    """Adam with weight decay. `smooth`, a running mean of its weights, is the one that plays."""

    network: Network
    smooth: Network
    momentum: Network
    spread: Network
    steps: int = 0

    @classmethod
    def starting_from(cls, network: Network) -> "Learner":
        return cls(*[Network(*[layer * keep for layer in network]) for keep in (1, 1, 0, 0)])

    def step(self, rows: Array, wanted: Array, rate: float) -> float:
        slopes, error = gradient(self.network, rows, wanted)
        self.steps += 1
        unbiased = (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for layer, slope, momentum, spread in zip(
            self.network, slopes, self.momentum, self.spread, strict=True
        ):
            slope += 1e-12  # An unused weight's means would fade into slow, subnormal floats.
            momentum *= 0.9
            momentum += 0.1 * slope
            spread *= 0.999
            spread += 0.001 * slope * slope
            fading = layer[:, : 2 * HIDDEN] if layer is self.network.first else layer
            fading *= 1 - rate * _DECAY
            layer -= rate * unbiased * momentum / (np.sqrt(spread) + 1e-4)
        if self.steps % _SMOOTHED_EVERY == 0:
            for smooth, layer in zip(self.smooth, self.network, strict=True):
                smooth += max(_SMOOTHING, min(1, 30 / self.steps)) * (layer - smooth)
        return error
