"""The lessons and the puzzles, as their files in `data` hold them. See docs/lessons.md."""

from functools import cache
from importlib.resources import files

from msgspec import Struct, json, toml

from app.lessons.notation import Position, WrittenMove

_DATA = files("app.lessons") / "data"


class _Written(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Step(_Written, frozen=True):
    """One thing that the guide says. With `right`, it asks for a move."""

    say: str
    point: tuple[str, ...] = ()
    position: Position | None = None
    """The table is laid anew, before anything else."""
    rival: tuple[WrittenMove, ...] = ()
    """Played before the guide speaks."""
    right: tuple[WrittenMove, ...] = ()
    """The moves that the guide accepts. It shows the first."""
    unaided: bool = False
    """It shows the move only after a wrong one."""
    mistakes: tuple[str, ...] = ()
    """The types of wrong move that have a text of their own."""


class Lesson(_Written, frozen=True):
    edition: int
    picture: str
    position: Position
    steps: tuple[Step, ...]


class Line(_Written, frozen=True):
    """A move that keeps the win, the rival's answer to it, and each way to go on."""

    move: WrittenMove
    rival: tuple[WrittenMove, ...] = ()
    then: tuple["Line", ...] = ()


class Puzzle(_Written, frozen=True):
    edition: int
    game: str
    """The seed of the computer game that it comes from."""
    position: Position
    moves: int
    lines: tuple[Line, ...]


@cache
def lessons() -> dict[str, Lesson]:
    """In order. The lesson in `3-raids.toml` is `raids`."""
    found = {file.name: file for file in _DATA.iterdir() if file.name.endswith(".toml")}
    return {
        name.removesuffix(".toml").partition("-")[2]: toml.decode(file.read_bytes(), type=Lesson)
        for name, file in sorted(found.items())
    }


@cache
def puzzles() -> dict[str, Puzzle]:
    lines = (_DATA / "puzzles.jsonl").read_bytes().splitlines()
    return {f"puzzle-{n}": json.decode(line, type=Puzzle) for n, line in enumerate(lines, 1)}
