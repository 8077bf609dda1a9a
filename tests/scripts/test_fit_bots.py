"""`make fit`, in miniature."""

import json

import pytest

from scripts.fit_bots import fit


def test_the_fit_begins_as_did_the_one_that_wrote_the_weights(tmp_path):
    """If this fails, `make fit` no longer reproduces app/bots/weights.json."""
    fit(generations=1, games=2, output=tmp_path / "weights.json")

    rows = json.loads((tmp_path / "weights.json").read_text())["weights"].values()
    size = sum(abs(weight) for row in rows for weight in row.values())
    assert size == pytest.approx(41.356, abs=0.005)
