from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

import troyes
from app import rules
from app.bots import master
from app.records.review import judging
from app.records.review.course import Course, known_to, unpacked
from app.records.review.report import JudgedMove, Review, summed_up
from app.rules import invariants
from app.rules.moves import Pass, read_move
from tests.rooms.scripts import script

pytestmark = pytest.mark.slow

LITTLE = judging.Effort(first_look=0, second_look=0, rolls=4, second_deals=2)


@cache
def course(players=2, moves=None):
    seed, steps, _ = script(players, "deal 0")
    game, opening = rules.new_game(players, seed)
    return Course.played(game, [read_move(step.move) for step in steps[:moves]], opening)


def first_action(whole):
    return next(n for n in range(len(whole.moves)) if whole.game(n).phase == "action")


def with_position(whole, position, game):
    positions = [*whole.positions]
    positions[position] = rules.save_position(game)
    return replace(whole, positions=positions)


def test_what_a_seat_knows_is_its_view_and_the_vp_that_the_log_tells():
    whole = course()
    for position in range(0, len(whole.moves), 7):
        game = whole.game(position)
        counted = master.counted(rules.view(game, 1), whole.facts_up_to(position))

        assert known_to(game, 1) == counted
        assert counted.players[0].characters is None


def test_a_verdict_does_not_depend_on_what_its_player_could_not_know():
    whole = course()
    index = first_action(whole)
    game = whole.game(index)
    other = rules.imagine(known_to(game, game.turn), "another deal")
    assert other.sides[1 - game.turn].characters != game.sides[1 - game.turn].characters

    judged, twin = (
        judging.judge(each, index, "seed", LITTLE)
        for each in (whole, with_position(whole, index, other))
    )

    assert (twin.best, twin.loss, twin.noise) == (judged.best, judged.loss, judged.noise)


def test_passing_with_every_die_in_hand_is_a_mistake_that_the_better_move_mends():
    game = course().game(first_action(course()))
    judged = judging.judge(Course.played(game, [Pass()]), 0, "seed", LITTLE)

    assert judged.verdict in ("mistake", "blunder")
    assert judged.loss > 2 * judged.noise > 0
    assert judged.why.kind == troyes.as_data(judged.best)["type"] != "pass"
    assert judging.judge_attempt(game, judged, judged.best, LITTLE).verdict == "best"


@pytest.mark.parametrize(
    ("loss", "noise", "verdict"),
    [(0, 0, "best"), (0.9, 0, "good"), (3, 1.5, "good"), (3, 1.4, "mistake"), (4, 1, "blunder")],
)
def test_a_mistake_is_a_loss_beyond_the_noise(loss, noise, verdict):
    assert judging._verdict(loss, noise) == verdict


def test_slices_give_the_same_review_and_only_rolls_show_as_luck():
    short = course(moves=first_action(course()))
    found, slices = [], 0
    while not isinstance(found, Review):
        found, slices = judging.judge_slice(short.packed(), found, 0, LITTLE), slices + 1

    assert slices == len(short.moves)
    assert found == judging.review_course(unpacked(short.packed()), effort=LITTLE)
    rolled = [b'_rolled"' in facts or b'"rerolled"' in facts for facts in short.facts[1:]]
    assert [each.before_rolls is not None for each in found.moves] == rolled
    assert found.luck[0] == pytest.approx(-found.luck[1])
    assert found.luck[0] != 0


@pytest.mark.parametrize("players", [1, 2, 4])
def test_the_last_chances_are_the_result(players):
    whole = course(players)
    last = judging.judge(whole, len(whole.moves) - 1, "seed", LITTLE)

    totals = [line.total for line in whole.game(-1).result.lines]
    assert [chance > 0 for chance in last.chances] == [total == max(totals) for total in totals]
    assert sum(last.chances) == pytest.approx(1, abs=1e-9)


def test_a_seat_that_has_resigned_has_no_chance():
    whole = course(4)
    best = whole.game(-1).result.winners[0]
    other = (best + 1) % 4
    resigned = replace(whole, resignations=((best, 30),), winners=(other,))

    assert judging.chances_at(resigned, 29)[best] > 0
    assert judging.chances_at(resigned, 30)[best] == 0
    assert judging.chances_at(resigned, len(whole.moves))[other] == 1


def test_accuracy_counts_the_loss_of_a_round_and_the_costliest_are_mistakes():
    def move(loss, verdict):
        return JudgedMove(0, Pass(), Pass(), loss, 0, verdict, None, (0.5, 0.5), None)

    padded = [move(32, "blunder"), *[move(0, "best")] * 9]
    assert summed_up(2, 2, (0.5, 0.5), padded).accuracy == [36.8, 100]
    moves = [move(9, "good"), *(move(loss, "mistake") for loss in (1, 3, 2, 1.5))]
    assert summed_up(2, 2, (0.5, 0.5), moves).costliest == [[3, 4, 5], []]


@pytest.mark.parametrize("players", [1, 3])
def test_a_game_dealt_anew_plays_to_its_end_from_any_position(players):
    whole, rng = course(players), Random(1)
    for position in range(0, len(whole.moves), 9):
        game = rules.imagine(known_to(whole.game(position), 0), f"anew {position}")
        while game.result is None:
            move = troyes.choose("random", rules.view(game, game.turn), rng)
            before, (game, facts) = game, rules.apply(game, game.turn, move)
            invariants.check(before, facts, game)


def test_the_library_reviews_moves_and_refuses_what_is_no_game():
    short = course(moves=2)

    assert [each.move for each in troyes.review(short.game(0), short.moves).moves] == short.moves
    with pytest.raises(troyes.IllegalMove):
        troyes.review(short.game(0), [Pass()])
    with pytest.raises(troyes.RecordError, match="empty"):
        troyes.review_file(b"")
