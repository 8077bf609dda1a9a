"""A game's course, from an exported file or from a room's journal."""

from collections.abc import Iterable

from msgspec import convert, json
from msgspec.structs import replace

from app import rules
from app.records.errors import RecordError
from app.records.reading import read_record
from app.records.recalling import standing_changes
from app.records.record import Data, plain
from app.records.replay import Replay
from app.records.review.course import Course
from app.rooms import State, result_of
from app.rules.moves import read_move
from app.store import Store

MOST_MOVES = 1000
"""A game of four takes about 250."""


def course_in(file: bytes) -> Course:
    """Raises `RecordError`."""
    return course_of_replay(read_record(file))


def course_of_replay(replay: Replay) -> Course:
    if replay.source != "verified_file":
        raise RecordError("older_rules")
    if len(replay.moves) > MOST_MOVES:
        raise RecordError("too_many_moves", limit=MOST_MOVES)
    assert replay.seed
    assert replay.result
    view = replay.opening.view
    game, opening = rules.new_game(
        len(replay.players),
        replay.seed,
        convert(replay.cards, rules.CardSet),
        view["bonus"],
        view["modules"],
        view["open_scores"],
    )
    course = Course.played(game, [read_move(step.move) for step in replay.moves], opening)
    notices = [plain(step.notices) for step in replay.moves]
    return _with_resignations(course, notices, replay.resigned, replay.result["winners"])


async def course_at(store: Store, room: str, state: State) -> Course:
    """Of a finished game."""
    assert state.game
    changes, _ = await standing_changes(store, room, state.seq)
    course = Course(
        cards=state.card_set.stored,
        positions=[each.position for each in changes],
        moves=[read_move(json.decode(each.entry.move)) for each in changes[1:]],
        facts=[json.encode(each.facts) for each in changes],
    )
    table = state.table
    result = result_of(state.game, table.resigned, table.abandoned)
    assert result
    notices = [each.notices for each in changes[1:]]
    return _with_resignations(course, notices, table.resigned, result.winners)


def _with_resignations(
    course: Course, notices: list[list[Data]], resigned: tuple[int, ...], winners: Iterable[int]
) -> Course:
    """`notices` are those before each move. A file's are not verified, but `resigned` is."""
    since = {
        notice["seat"]: position
        for position, told in enumerate(notices, 1)
        for notice in told
        if notice["type"] == "resigned" and notice["seat"] in resigned
    }
    if not since or course.game(0).solo:
        return course
    return replace(course, resignations=tuple(since.items()), winners=tuple(winners))
