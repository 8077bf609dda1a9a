"""Lessons and puzzles, a player's progress in them, and the placement for a first game."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app import rules
from app.lessons import course, opening, playing
from app.refusals import Code, Refusal
from app.rooms import require_seat
from app.rules.moves import Settle
from app.web.bodies import answer, read_body
from app.web.context import client_of, player_of, registry_of, require_player, seat_of
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")

_COST_IN_REQUESTS = 10
"""Playing a lesson again from its start."""


class LessonEntry(Struct):
    id: str
    picture: str
    """The card whose emblem stands for it."""


class PuzzleEntry(Struct):
    id: str
    moves: int
    """The most that the win may take."""


class Course(Struct):
    """The lessons and the puzzles, in order."""

    lessons: list[LessonEntry]
    puzzles: list[PuzzleEntry]
    finished: list[str] | None
    """The ids of those that the caller has finished. Null for someone who is no player."""


class FinishedLessons(Struct):
    finished: Annotated[list[str], Meta(max_length=200)]


class LessonMoves(Struct):
    moves: Annotated[list[rules.Move], Meta(max_length=40)] = []
    """The learner's, from the start, without those that were taken back."""


class LessonQuestion(LessonMoves):
    draft: rules.Draft = rules.Draft()


class SuggestedPlacement(Struct):
    move: Settle


@router.get("/lessons", **described(Course, token=True))
async def read_course(request: Request) -> Response:
    """Every lesson and puzzle, and which of them the caller has finished."""
    player, store = await player_of(request), registry_of(request).services.store
    return _course(await store.finished_lessons.of(player) if player else None)


@router.post("/lessons/finished", **described(Course, FinishedLessons, token=True))
async def finish_lessons(request: Request) -> Response:
    """Adds to those that the caller has finished. An id that is no lesson's is left out."""
    body, me = await read_body(request, FinishedLessons), await require_player(request)
    store = registry_of(request).services.store.finished_lessons
    finished = await store.of(me.player)
    if new := ({*course.lessons(), *course.puzzles()} & set(body.finished)) - finished:
        client_of(request).admit_own_change(me.player)
        await store.add(me.player, new)
    return _course(finished | new)


@router.post("/lessons/{lesson}/play", **described(playing.Passage, LessonMoves))
async def play_lesson(request: Request, lesson: str) -> Response:
    """What follows the last of these moves, or with none how the lesson or puzzle begins."""
    body = await read_body(request, LessonMoves)
    return answer(_reach(request, lesson, body.moves).passage)


@router.post("/lessons/{lesson}/advice", **described(rules.Advice, LessonQuestion))
async def advise_in_lesson(request: Request, lesson: str) -> Response:
    """The preview of a draft, at the task that these moves lead to."""
    body = await read_body(request, LessonQuestion)
    return answer(rules.advise(_reach(request, lesson, body.moves).game, 0, body.draft))


@router.get("/rooms/{room}/placement", **described(SuggestedPlacement, token=True))
async def suggest_placement(request: Request, room: str) -> Response:
    """A beginner's space for the caller's next citizen. It is a rule of thumb, and no hint."""
    async with registry_of(request).visit(room) as here:
        seat, state = require_seat(await seat_of(request, here)), here.state
    if state.game is None or state.turn is None or state.game.phase != "placement":
        raise Refusal(Code.NOT_PLAYING, "The initial placement is not under way.")
    return answer(SuggestedPlacement(opening.suggested(state.game, seat)))


def _course(finished: set[str] | None) -> Response:
    lessons = [LessonEntry(name, each.picture) for name, each in course.lessons().items()]
    puzzles = [PuzzleEntry(name, each.moves) for name, each in course.puzzles().items()]
    return answer(Course(lessons, puzzles, None if finished is None else sorted(finished)))


def _reach(request: Request, name: str, moves: list[rules.Move]) -> playing.Reached:
    client_of(request).charge(_COST_IN_REQUESTS)
    try:
        if lesson := course.lessons().get(name):
            return playing.play_lesson(name, lesson, moves)
        if puzzle := course.puzzles().get(name):
            return playing.play_puzzle(puzzle, moves)
    except rules.IllegalMove as why:
        raise Refusal(Code.ILLEGAL, str(why), why.reason, **why.details) from None
    except playing.OffScript as why:
        raise Refusal(Code.MALFORMED, str(why)) from None
    raise Refusal(Code.NOT_FOUND, "There is no such lesson or puzzle.")
