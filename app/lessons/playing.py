"""What the guide shows and says after a learner's moves. The page sends them all, each time."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from app import rules
from app.lessons.course import Lesson, Line, Puzzle, Step
from app.lessons.notation import LEARNER, RIVAL, Position, WrittenMove, game_at, move_in
from app.lessons.proof import cost, essence
from app.rules import Fact, Game, Move, moves, scoring
from app.rules.facts import RoundBegan, WorkforceRolled


class OffScript(ValueError):
    """A move comes after a wrong one, or after the end."""


class Frame(Struct, frozen=True):
    """The table after one move."""

    seat: int | None
    """Who moved. Null when the table is laid anew, which also empties the log."""
    facts: list[Fact]
    view: rules.View
    standings: rules.Standings


class Task(Struct, frozen=True):
    """A move that the guide would accept, and the place where it is made."""

    move: Move
    target: str
    unaided: bool


class Beat(Struct, frozen=True):
    """The `frames` are shown, and the guide says the text whose key is `say`."""

    frames: list[Frame]
    say: str
    figures: dict[str, int]
    """For the text's placeholders."""
    point: tuple[str, ...]
    progress: float
    task: Task | None = None


class Passage(Struct, frozen=True):
    """All that follows a move, up to the next task or the end."""

    beats: list[Beat]
    wrong: bool = False
    """The move is to be taken back."""


class Reached(NamedTuple):
    game: Game
    passage: Passage


class _Table:
    """A game, and the changes to it that have not been shown yet."""

    def __init__(self, position: Position, edition: int, face_up: bool = False) -> None:
        self._edition, self._face_up = edition, face_up
        self._unshown: list[tuple[int | None, list[Fact], Game]] = []
        self.lay(position)

    def lay(self, position: Position) -> None:
        game = self.game = game_at(position, self._edition)
        game.open_scores = self._face_up
        self._has_characters = bool(position.learner.characters)
        opening: list[Fact] = [RoundBegan(game.round, game.start_player, ())]
        opening.append(WorkforceRolled(game.dice))
        self._unshown.append((None, opening if game.round else [], game))

    def play(self, seat: int, move: Move) -> None:
        self.game, facts = rules.apply(self.game, seat, move)
        self._unshown.append((seat, facts, self.game))

    def reply(self, script: Sequence[WrittenMove]) -> None:
        for written in script:
            self.play(RIVAL, move_in(self.game, written))

    def choose(self, move: Move, right: Sequence[WrittenMove]) -> int | None:
        """Plays the learner's move, and tells which of the right ones has the same outcome."""
        before = self.game
        self._unshown.clear()
        self.play(LEARNER, move)
        for index, written in enumerate(right):
            after, _ = rules.apply(before, LEARNER, move_in(before, written))
            if essence(after) == essence(self.game):
                return index
        return None

    def task(self, written: WrittenMove, unaided: bool) -> Task:
        move = move_in(self.game, written)
        return Task(move, rules.target_of(self.game, LEARNER, move), unaided)

    def frames(self) -> list[Frame]:
        unshown, self._unshown = self._unshown, []
        return [self._frame(*each) for each in unshown]

    def _frame(self, seat: int | None, facts: list[Fact], game: Game) -> Frame:
        view = rules.view(game, LEARNER)
        if self._face_up:
            rival = replace(view.players[RIVAL], characters=game.sides[RIVAL].characters)
            view = replace(view, players=(view.players[LEARNER], rival))
        standings = rules.standings(view)
        if not self._has_characters:
            # Those that the seed dealt would only distract.
            learner = replace(view.players[LEARNER], characters=())
            view = replace(view, players=(learner, view.players[RIVAL]))
        return Frame(seat, facts, view, standings)


def play_lesson(name: str, lesson: Lesson, made: Sequence[Move]) -> Reached:
    """Raises `IllegalMove` and `OffScript`."""
    table, left = _Table(lesson.position, lesson.edition), list(made)
    beats: list[Beat] = []
    for number, step in enumerate(lesson.steps, 1):
        if step.position:
            table.lay(step.position)
        table.reply(step.rival)
        say, progress = f"{name}.{step.say}", number / len(lesson.steps)
        if not left:
            task = table.task(step.right[0], step.unaided) if step.right else None
            beats.append(Beat(table.frames(), say, {}, step.point, progress, task))
            if task:
                break
        elif step.right and table.choose(move := left.pop(0), step.right) is None:
            return _missed(table, left, say + _mistake(step, move), progress)
    _require_none(left)
    return Reached(table.game, Passage(beats))


def play_puzzle(puzzle: Puzzle, made: Sequence[Move]) -> Reached:
    """Raises `IllegalMove` and `OffScript`."""
    table, left = _Table(puzzle.position, puzzle.edition, face_up=True), list(made)
    lines: tuple[Line, ...] = puzzle.lines
    used = 0
    while left and lines:
        move = left.pop(0)
        chosen = table.choose(move, [line.move for line in lines])
        if chosen is None:
            why = "gamble" if isinstance(move, moves.Reroll) else "miss"
            say = "puzzle.lost" if table.game.result else f"puzzle.{why}"
            return _missed(table, left, say, used / puzzle.moves)
        table.reply(lines[chosen].rival)
        lines, used = lines[chosen].then, used + cost(move)
    _require_none(left)
    game = table.game
    if game.result:
        figures = dict(zip(("you", "rival"), game.result.scores, strict=True))
        return Reached(game, Passage([Beat(table.frames(), "puzzle.won", figures, (), 1)]))
    figures = {
        "n": puzzle.moves - used,
        "you": scoring.score(game, LEARNER).total,
        "rival": scoring.score(game, RIVAL).total,
    }
    say = "puzzle.aim" if game.phase == "aim" else "puzzle.next" if made else "puzzle.start"
    task = table.task(lines[0].move, unaided=True)
    beat = Beat(table.frames(), say, figures, (), used / puzzle.moves, task)
    return Reached(game, Passage([beat]))


def _mistake(step: Step, move: Move) -> str:
    kind = move.__struct_config__.tag
    return f".miss.{kind}" if kind in step.mistakes else ".miss"


def _missed(table: _Table, left: list[Move], say: str, progress: float) -> Reached:
    _require_none(left)
    return Reached(table.game, Passage([Beat(table.frames(), say, {}, (), progress)], wrong=True))


def _require_none(left: list[Move]) -> None:
    if left:
        raise OffScript("No move can follow a wrong one, or the last.")
