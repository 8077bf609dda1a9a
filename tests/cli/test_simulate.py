import json

import pytest
from typer.testing import CliRunner

from app.cli import main
from app.rules import BUILT_IN, rounds


def simulate(*arguments):
    return CliRunner().invoke(main, ["simulate", *arguments])


def report(*arguments):
    return json.loads(simulate("--json", *arguments).stdout)


def test_the_same_arguments_give_the_same_digest_and_another_seed_another():
    first, again, other = (report("--games", "3", "--seed", seed) for seed in "aab")

    assert first["digest"] == again["digest"] != other["digest"]
    assert first["games"] == 3
    assert first["wins"] == {"random": 3}
    assert {"moves", "seconds", "slowest_move_seconds"} < first.keys()


def test_checked_games_between_them_let_every_activity_and_event_take_effect():
    base = {
        name for name, card in (BUILT_IN.activities | BUILT_IN.events).items() if not card.bonus
    }

    checked = report("--games", "200", "--bots", "random,random,random,random", "--check")

    assert checked["took_effect"].keys() == base


def test_the_check_notices_a_broken_rule(monkeypatch):
    def mint(game, seat):
        game.sides[seat].deniers += 1

    monkeypatch.setattr(rounds, "wait", mint)

    result = simulate("--games", "20", "--check")

    assert result.exit_code == 1
    assert "money" in result.stderr


@pytest.mark.parametrize(
    ("bots", "cause"), [("random,genius", "genius"), (",".join(["random"] * 5), "4 at most")]
)
def test_bots_that_cannot_sit_are_refused_with_the_cause(bots, cause):
    result = simulate("--bots", bots)

    assert result.exit_code == 2
    assert cause in result.stderr


def test_modules_change_the_games_in_whatever_order_they_are_named():
    plain, one, other = (
        report("--games", "2", "--check", "--modules", modules)["digest"]
        for modules in ("", "ladies,head_of_family", "Head_of_family, ladies")
    )
    assert plain != one == other


@pytest.mark.parametrize(
    ("arguments", "cause"), [(["ramparts"], "ramparts"), (["ladies", "--bots", "easy"], "solo")]
)
def test_modules_that_cannot_be_played_are_refused_with_the_cause(arguments, cause):
    result = simulate("--modules", *arguments)

    assert result.exit_code == 2
    assert cause in result.stderr


def test_paired_games_swap_the_seats_on_one_deal():
    def lead(bots, *flags):
        return json.loads(simulate("--json", "--games", "2", "--bots", bots, *flags).stdout)[
            "mean_lead"
        ]

    assert lead("random,random", "--paired") == 0
    assert lead("random,random") != 0
    assert lead("easy,random", "--paired") == -lead("random,easy", "--paired") > 0
