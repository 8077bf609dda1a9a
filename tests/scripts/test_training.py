"""`make train`, in miniature."""

import gc

import numpy as np
import pytest
import typer

from app.bots.master import network
from app.bots.master.inputs import NAMES
from scripts.training import __main__ as training
from scripts.training import learning, self_play
from scripts.training.self_play import Lessons


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    layers = [rng.normal(0, 0.02, layer.shape) for layer in learning.untrained(rng)]
    rows, wanted = rng.random((5, 3, len(NAMES))) / 2, rng.normal(0, 1, (5, 3))
    slopes, _ = learning.gradient(network.Network(*layers), rows, wanted)

    for index, slope in enumerate(slopes):
        nudge = rng.normal(0, 1e-7, slope.shape)
        errors = [
            learning.gradient(
                network.Network(*layers[:index], layers[index] + way, *layers[index + 1 :]),
                rows,
                wanted,
            )[1]
            for way in (nudge, -nudge)
        ]
        assert (errors[0] - errors[1]) / 4 == pytest.approx((slope * nudge).sum(), rel=1e-3)


def test_a_lucky_roll_is_not_learned():
    """From position 0 the roll gave 1, worth 6, and could have given 2, worth 0. Then came 3."""
    scores = np.array([[0, 0], [6, 0], [0, 0], [8, 0]], np.float32)
    rows = np.zeros((4, 2, len(NAMES)), np.int16)
    lessons = Lessons(rows, scores, *map(np.array, ([0, 1], [1, 3], [1, 2, 3], [2, 1])))

    found = learning.targets(learning.untrained(np.random.default_rng(0)), lessons, lambda_=0.5)

    assert found[:, 0].tolist() == [3 + 0.5 * 2, 2]


@pytest.mark.slow
def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(tmp_path, monkeypatch):
    monkeypatch.setattr(training.head_start, "imitate", lambda *_: (network.trained(), 0))
    monkeypatch.setattr(gc, "disable", lambda: None)
    monkeypatch.setattr(learning, "_SMOOTHED_EVERY", 1)

    def weights(folder, *stops):
        for generations in stops:
            training.train(generations, 1, tmp_path / folder, tmp_path / "weights.npz")
        return network.load(tmp_path / "weights.npz").first

    straight = weights("straight", 2)

    assert np.array_equal(straight, weights("stopped", 1, 2))
    assert not np.array_equal(straight, network.trained().first)
    with pytest.raises(typer.BadParameter, match="holds 2 generations"):
        weights("stopped", 1)


def test_a_game_is_kept_as_one_chain_of_positions_up_to_its_final_count():
    notebook = self_play.Notebook()
    result = self_play.play(1, "chain", network.trained(), notebook)
    lessons = notebook.lessons()

    assert lessons.following[:-1].tolist() == lessons.played[1:].tolist()
    assert lessons.scores[lessons.following[-1]].tolist() == [line.total for line in result.lines]
