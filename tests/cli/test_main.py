"""What all commands share."""

import re
from pathlib import Path

from typer.testing import CliRunner

from app.cli import main

GAME = Path(__file__).parents[1] / "stored" / "format-1" / "game.json"


def test_it_tells_its_release():
    assert re.fullmatch(r"troyes \d+\.\d+\.\d+\n", CliRunner().invoke(main, ["--version"]).stdout)


def test_a_name_that_the_output_cannot_spell_does_not_stop_a_command():
    result = CliRunner(charset="ascii").invoke(main, ["replay", str(GAME)])

    assert (result.exit_code, "Ali?nor" in result.stdout) == (0, True)
