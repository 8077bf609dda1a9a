"""What `make run` says when it cannot set up `.venv`."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("mishap", "advice"),
    [
        (lambda patch: patch.setattr(sys, "version_info", (3, 10, 9)), "3.11 or newer"),
        (lambda patch: patch.setitem(sys.modules, "ensurepip", None), "python3-venv"),
        (lambda patch: patch.setattr(os, "access", lambda *_: False), "read-only"),
    ],
)
def test_a_python_that_cannot_serve_gets_one_sentence(monkeypatch, mishap, advice):
    with monkeypatch.context() as patch:
        mishap(patch)
        with pytest.raises(SystemExit, match=advice):
            runpy.run_path(str(ROOT / "scripts" / "check_python.py"))


def test_a_missing_python_gets_one_sentence(tmp_path):
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)

    made = subprocess.run(
        ["make", "run", "PYTHON=python0"], cwd=tmp_path, capture_output=True, text=True
    )

    assert "There is no python0: install Python 3.11 or newer" in made.stderr
