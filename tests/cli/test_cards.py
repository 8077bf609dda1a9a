from typer.testing import CliRunner

from app.cli import main
from app.rules import BUILT_IN, read_card_set


def cards(*arguments):
    return CliRunner().invoke(main, ["cards", *map(str, arguments)])


def test_it_prints_the_built_in_set_as_a_file():
    assert read_card_set(cards().stdout) == BUILT_IN


def test_it_shows_what_differs_in_an_edited_file(tmp_path):
    (tmp_path / "box.toml").write_text("[activities.merchant]\nhire = 29")

    result = cards(tmp_path / "box.toml")

    assert result.exit_code == 0
    assert "merchant: hire is 29, not 4" in result.stdout


def test_a_wrong_or_missing_file_gets_one_sentence(tmp_path):
    (tmp_path / "box.toml").write_text("[activities.merchant]\ndivisor = 0")

    wrong, missing = cards(tmp_path / "box.toml"), cards(tmp_path / "none.toml")

    assert (wrong.exit_code, missing.exit_code) == (1, 1)
    assert wrong.stderr.endswith("merchant: divisor must be from 1 to 30, not 0.\n")
    assert missing.stderr.endswith("No such file or directory.\n")
