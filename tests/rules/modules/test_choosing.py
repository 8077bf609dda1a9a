import pytest

import troyes
from app.rules import invariants
from app.rules.facts import WorkforceRolled
from app.rules.pieces import Die
from tests.rules.position import position


@pytest.mark.parametrize(
    ("players", "modules", "cause"),
    [(2, ["ramparts"], "no module “ramparts”"), (2, "ladies", "list"), (1, ["ladies"], "solo")],
)
def test_modules_that_cannot_be_played_are_refused_with_the_cause(players, modules, cause):
    with pytest.raises(ValueError, match=cause):
        troyes.new_game(players, "seed", modules=modules)


@pytest.mark.parametrize(("open_scores", "shown"), [(False, None), (True, 7)])
def test_open_scores_show_a_rivals_vp_and_never_their_characters(open_scores, shown):
    game, _ = troyes.new_game(2, "seed", open_scores=open_scores)
    game.sides[1].vp = 7

    for viewer in (0, None):
        rival = troyes.view(game, viewer).players[1]
        assert (rival.vp, rival.characters) == (shown, None)


def test_the_checker_notices_a_purple_die_or_a_lady_without_their_module():
    game = position(spare_die=False).state
    rolled, dealt = game.copy(), game.copy()
    rolled.dice = (Die(18, 0, "purple", 1),)
    dealt.sides[0].characters = ("marie_de_champagne",)

    with pytest.raises(invariants.BrokenInvariant, match="purple"):
        invariants.check(game, [WorkforceRolled(rolled.dice)], rolled)
    with pytest.raises(invariants.BrokenInvariant, match="deck"):
        invariants.check(game, [], dealt)
