"""Judges moves. Effort is counted in steps and each move has its own seed, so a review repeats,
however it is cut into slices."""

from collections.abc import Iterable
from itertools import islice
from random import Random
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from app import rules
from app.bots import master
from app.records.review.course import Course, known_to, unpacked
from app.records.review.report import Attempt, JudgedMove, Review, Verdict, summed_up
from app.rules.facts import GameEnded

SEED = "review"
LEAST_MISTAKE, LEAST_BLUNDER = 1.0, 4.0
"""In VP."""
STANDARD_ERRORS = 2
_USUAL_MOVES = 80
_BEYOND_DOUBT = 5
"""Standard errors, of a loss that needs no second look."""
_FIRST_DEALS = 5
_PLACES = 4


class Effort(NamedTuple):
    first_look: int = 3000
    """The search's steps for every move."""
    second_look: int = 10_000
    """For a move that the first look leaves in doubt."""
    rolls: int = 24
    """How many other rolls a real one is held against."""
    second_deals: int = 20

    def spread_over(self, moves: int) -> "Effort":
        """A long game gets no more steps than one of the usual length."""
        share = min(1, _USUAL_MOVES / max(1, moves))
        first, second = int(self.first_look * share), int(self.second_look * share)
        return self._replace(first_look=first, second_look=second)


EFFORT = Effort()


def review(game: rules.Game, moves: Iterable[rules.Move], seed: str = SEED) -> Review:
    """Judges these moves, made one after another from `game`. Raises `IllegalMove`."""
    return review_course(Course.played(game, moves), seed)


def review_file(file: bytes, seed: str = SEED) -> Review:
    """Verifies an exported game, and judges its moves. Raises `RecordError`."""
    # Reading a file takes the server's packages, which `import troyes` should not wait for.
    from app.records.review.sources import course_in

    return review_course(course_in(file), seed)


def review_course(course: Course, seed: str = SEED, effort: Effort | None = None) -> Review:
    effort = effort or EFFORT
    judged = [judge(course, index, seed, effort) for index in range(len(course.moves))]
    return report_on(course, judged)


def report_on(course: Course, judged: list[JudgedMove]) -> Review:
    first, last = course.game(0), course.game(max(0, len(judged) - 1))
    rounds = last.round - max(1, first.round) + 1
    return summed_up(first.players, rounds, chances_at(course, 0), judged)


def chances_at(course: Course, position: int) -> tuple[float, ...]:
    return _shares(_chances(course, course.game(position), position))


def judge_slice(
    packed: bytes, judged: list[JudgedMove], seconds: float, effort: Effort
) -> list[JudgedMove] | Review:
    """Goes on for about that long, and at least one move. Gives the moves so far, or the end."""
    course, judged, until = unpacked(packed), [*judged], monotonic() + seconds
    while len(judged) < len(course.moves):
        judged.append(judge(course, len(judged), SEED, effort))
        if monotonic() >= until and len(judged) < len(course.moves):
            return judged
    return report_on(course, judged)


def judge(course: Course, index: int, seed: str, effort: Effort) -> JudgedMove:
    game, move, rng = course.game(index), course.moves[index], Random(f"{seed}:{index}")
    effort = effort.spread_over(len(course.moves))
    best, loss, noise, why = move, 0.0, 0.0, None
    verdict: Verdict = "forced"
    if len(list(islice(rules.legal(game, game.turn), 2))) > 1:
        top, own, verdict = weigh(known_to(game, game.turn), move, rng, effort)
        best, loss, noise, why = top.move, round(own.loss, 2), round(own.noise, 2), top.why
    chances = chances_at(course, index + 1)
    before_rolls = _before_rolls(course, index, rng, effort.rolls)
    return JudgedMove(game.turn, move, best, loss, noise, verdict, why, chances, before_rolls)


def weigh(
    view: rules.View, move: rules.Move, rng: Random, effort: Effort
) -> tuple[master.Alternative, master.Alternative, Verdict]:
    """The best move that was found, the one that was made, and the verdict on that.

    A few deals can hide a mistake, or make one up. So a loss near the line is measured again on
    many new deals, and its figures come from those alone.
    """
    top, own = _compare(view, move, rng, [], 2, effort.first_look, _FIRST_DEALS)
    if LEAST_MISTAKE - own.noise <= own.loss < _BEYOND_DOUBT * own.noise:
        top, own = _compare(view, move, rng, [top.move], 1, effort.second_look, effort.second_deals)
    return top, own, _verdict(own.loss, own.noise)


def judge_attempt(
    game: rules.Game, judged: JudgedMove, move: rules.Move, effort: Effort
) -> Attempt:
    """Holds a legal move against the review's best and the one that was made, on the same deals."""
    if move == judged.best:
        return Attempt("best", 0, judged.loss)
    if move == judged.move:
        return Attempt(judged.verdict, judged.loss, 0)
    moves = [judged.best, judged.move, move]
    found = master.compare(known_to(game, game.turn), Random(SEED), moves, 0, effort.first_look)
    best, made, own = (next(each for each in found if each.move == one) for one in moves)
    loss = max(0.0, best.value - own.value)
    verdict = _verdict(loss, max(own.noise, best.noise))
    return Attempt(verdict, round(loss, 2), round(own.value - made.value, 2))


def _compare(
    view: rules.View,
    move: rules.Move,
    rng: Random,
    rivals: list[rules.Move],
    others: int,
    steps: int,
    deals: int,
) -> tuple[master.Alternative, master.Alternative]:
    found = master.compare(view, rng, [move, *rivals], others, steps, deals)
    own = next(each for each in found if each.move == move)
    return own if round(own.loss, 2) == 0 else found[0], own


def _verdict(loss: float, noise: float) -> Verdict:
    if round(loss, 2) == 0:
        return "best"
    if loss < LEAST_MISTAKE or loss <= STANDARD_ERRORS * noise:
        return "good"
    return "blunder" if loss >= LEAST_BLUNDER else "mistake"


def _open_view(game: rules.Game) -> rules.View:
    view = rules.view(game)
    for seat in range(game.players):
        view = rules.with_secrets(view, game, seat)
    return view


def _chances(course: Course, game: rules.Game, position: int) -> list[float]:
    """With every character known, and no roll or card to come. They may sum to less than 1."""
    out = [seat for seat, since in course.resignations if since <= position]
    if out and game.result:
        return [float(seat in course.winners) for seat in range(game.players)]
    # The floor leaves something to share when the side that resigned was sure to win.
    chances = master.chances(_open_view(game))
    return [0 if side in out else max(each, 1e-9) for side, each in enumerate(chances)]


def _before_rolls(course: Course, index: int, rng: Random, rolls: int) -> tuple[float, ...] | None:
    game, move = course.game(index), course.moves[index]
    _, facts = rules.apply(game, game.turn, move)
    if not rules.bars_undo([fact for fact in facts if not isinstance(fact, GameEnded)]):
        return None
    view, outcomes = _open_view(game), []
    for _ in range(rolls):
        after, _ = rules.apply(rules.imagine(view, f"{rng.getrandbits(64):x}"), game.turn, move)
        outcomes.append(_shares(_chances(course, after, index + 1)))
    return _shares([fmean(each) for each in zip(*outcomes, strict=True)])


def _shares(weights: list[float]) -> tuple[float, ...]:
    """Rounded so that they still sum to 1."""
    shares = [round(weight / sum(weights), _PLACES) for weight in weights]
    largest = shares.index(max(shares))
    shares[largest] = round(shares[largest] + 1 - sum(shares), _PLACES)
    return tuple(shares)
