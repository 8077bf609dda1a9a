"""`troyes review`: judge each move of an exported game."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer
from msgspec import json

from app import rules
from app.cli.failure import fail
from app.cli.replay import open_record
from app.records.errors import RecordError
from app.records.record import plain
from app.records.review import judging
from app.records.review.course import Course
from app.records.review.report import Review, is_mistake
from app.records.review.sources import course_of_replay


def review(
    file: Annotated[Path, typer.Argument(help="A game downloaded from its final screen.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print every move's verdict, as the API gives it.")
    ] = False,
    seed: Annotated[str, typer.Option(help="Another gives a second opinion.")] = judging.SEED,
) -> None:
    """Judge each move of an exported game, and print each player's accuracy and worst moves."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin on matrices this small
    replay = open_record(file)
    try:
        course = course_of_replay(replay)
    except RecordError as error:
        fail(f"{file}: {error}")
    indices, hidden = range(len(course.moves)), not sys.stderr.isatty()
    with typer.progressbar(indices, label="Judging", file=sys.stderr, hidden=hidden) as bar:
        judged = [judging.judge(course, index, seed, judging.EFFORT) for index in bar]
    report = judging.report_on(course, judged)
    if as_json:
        print(json.encode(report).decode())
    else:
        _print_summary(course, report, [player.name for player in replay.players])


def _print_summary(course: Course, report: Review, names: list[str]) -> None:
    print("Accuracy  Mistakes  Luck  Player")
    for seat, name in enumerate(names):
        mistakes = sum(each.seat == seat and is_mistake(each.verdict) for each in report.moves)
        print(f"{report.accuracy[seat]:8.0f}{mistakes:10}{100 * report.luck[seat]:+6.0f}  {name}")
    for name, numbers in zip(names, report.costliest, strict=True):
        if numbers:
            print(f"\nThe costliest moves of {name}")
        for number in numbers:
            judged, game = report.moves[number - 1], course.game(number - 1)
            print(f"  Move {number} cost {judged.loss:.1f} VP: {_in_words(game, judged.move)}")
            print(f"    Better: {_in_words(game, judged.best)}")


def _in_words(game: rules.Game, move: rules.Move) -> str:
    """As in `activate merchant, dice yellow 5 + yellow 3`."""
    fields = {key: value for key, value in plain(move).items() if value is not None}
    ids = fields.pop("dice", None) or ([fields.pop("die")] if "die" in fields else [])
    aim = [fields.pop(key) for key in ("type", "activity", "event", "building") if key in fields]
    faces = " + ".join(f"{die.colour} {die.value}" for die in game.dice if die.id in ids)
    details = [f"{key} {_flat(value)}" for key, value in fields.items() if value != []]
    return ", ".join([" ".join(aim), *([f"dice {faces}"] if faces else []), *details])


def _flat(value: object) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    return " ".join(map(str, value)) if isinstance(value, list) else str(value)
