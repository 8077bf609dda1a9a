"""The review of a finished game or of a file, and what can be tried from its positions."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct, json

from app import rooms, rules
from app.bots import LEVELS
from app.records.errors import RecordError
from app.records.parsing import MOST_BYTES
from app.records.review.course import Course, known_to, unpacked
from app.records.review.jobs import FAILURES_BEFORE_TELLING, Reviews
from app.records.review.report import Attempt, Review
from app.refusals import Code, Refusal
from app.store import StoredReview
from app.web import messages
from app.web.addresses import invitation_origin
from app.web.bodies import answer, read_body, read_bytes
from app.web.context import admitted_seat_of, client_of, player_of, registry_of
from app.web.openapi.schema import described
from app.web.routes.records import refusal_of

router = APIRouter(prefix="/api")

Position = Annotated[int, Meta(ge=0)]


class Reviewed(Review, frozen=True):
    """A review that is complete."""

    review: str
    """Its id. Whoever knows it can read the review, and see every position of the game."""


class ReviewProgress(Struct):
    """A review that is being worked out: `done` of the game's `total` moves are judged."""

    review: str
    done: int
    total: int


class DraftAtPosition(Struct):
    """A half-made move, in the position after this many moves."""

    position: Position
    draft: rules.Draft


class MoveAtPosition(Struct):
    """A move in place of the one that was made after this many moves."""

    position: Position
    move: rules.Move


class NewPractice(Struct):
    """`name` takes `seat` in the position after this many moves, and bots of `level` the others."""

    position: Position
    seat: Annotated[int, Meta(ge=0)]
    name: str
    level: str = "master"
    key: messages.RetryKey | None = None


def _described_with_progress(body: str | None = None, token: bool = False) -> dict[str, Any]:
    arguments, waiting = described(Reviewed, body, token=token), described(ReviewProgress)
    progress = waiting["openapi_extra"]["responses"]["200"] | {"description": "Being worked out"}
    arguments["openapi_extra"]["responses"]["202"] = progress
    return arguments


@router.get("/rooms/{room}/review", **_described_with_progress(token=True))
async def review_room(request: Request, room: str) -> Response:
    """Each move of a finished game, judged. The first request begins the work: ask again."""
    client = client_of(request)
    client.admit_look_at_review()
    async with registry_of(request).visit(room) as here:
        await admitted_seat_of(request, here)
        return _answer(await _reviews(request).of_room(here, client.admit_new_review))


@router.post("/reviews", **_described_with_progress("application/octet-stream"))
async def review_file(request: Request) -> Response:
    """The same for an exported game, sent as it is. Its moves are stored, and no names."""
    client = client_of(request)
    client.admit_record()
    file = await read_bytes(request, MOST_BYTES)
    try:
        found = await _reviews(request).of_file(file, client.address, client.admit_new_review)
    except RecordError as error:
        raise refusal_of(error) from None
    return _answer(found)


@router.get("/reviews/{review}", **_described_with_progress())
async def read_review(request: Request, review: str) -> Response:
    """A review that has been begun, or how far it has got."""
    return _answer(await _find(request, review))


@router.post("/reviews/{review}/advice", **described(rules.Advice, DraftAtPosition))
async def advise_in_review(request: Request, review: str) -> Response:
    """What a half-made move could have become, for the seat whose turn it was."""
    body = await read_body(request, DraftAtPosition)
    game = _undecided(unpacked((await _find(request, review)).course), body.position)
    return answer(rules.advise(game, game.turn, body.draft))


@router.post("/reviews/{review}/attempts", **described(Attempt, MoveAtPosition))
async def attempt_in_review(request: Request, review: str) -> Response:
    """Judges another move in place of one that was made. Nothing is stored."""
    body, client = await read_body(request, MoveAtPosition), client_of(request)
    client.admit_hint()
    stored = await _find(request, review)
    if stored.due_at is not None:
        raise Refusal(Code.NOT_FINISHED, "The review is still being worked out.", "reviewing")
    moves = json.decode(stored.judged, type=Review).moves
    if body.position >= len(moves):
        raise Refusal(Code.MALFORMED, f"No move was made at position {body.position}.")
    game = unpacked(stored.course).game(body.position)
    reviews = _reviews(request)
    return answer(
        await reviews.judge_attempt(game, moves[body.position], body.move, client.address)
    )


@router.post("/reviews/{review}/games", **described(messages.RoomCreated, NewPractice, status=201))
async def play_from_here(request: Request, review: str) -> Response:
    """Begins a practice game against the computer, with the unknown dealt anew."""
    body, registry = await read_body(request, NewPractice), registry_of(request)
    client_of(request).admit_new_room()
    course = unpacked((await _find(request, review)).course)
    game, services = _undecided(course, body.position), registry.services
    if body.seat >= game.players:
        raise Refusal(Code.NO_SUCH_SEAT, f"Nobody sits at seat {body.seat}.")
    if body.level not in LEVELS:
        raise Refusal(Code.MALFORMED, f"A bot's level is one of: {', '.join(LEVELS)}.")
    key = body.key or rooms.new_secret()
    room, token = await rooms.create_practice(
        services,
        invitation_origin(request, services.settings),
        known_to(game, body.seat),
        course.facts_up_to(body.position),
        body.name,
        body.level,
        (key, review, body.position, body.seat, body.name, body.level),
        await player_of(request),
    )
    async with registry.visit(room, fresh=False) as made:
        registry.scheduler.plan(made)  # it may be a bot's turn
        url = rooms.invitation(services, room, made.state.table)
    return answer(messages.RoomCreated(room, token, url), 201)


def _reviews(request: Request) -> Reviews:
    reviews: Reviews = request.app.state.reviews
    return reviews


async def _find(request: Request, review: str) -> StoredReview:
    client_of(request).admit_look_at_review()
    return await _reviews(request).find(review)


def _undecided(course: Course, position: int) -> rules.Game:
    if position >= len(course.positions):
        raise Refusal(Code.MALFORMED, f"The last position is {len(course.moves)}.")
    game = course.game(position)
    if game.result:
        raise Refusal(Code.NOT_PLAYING, "The game is over in this position.")
    return game


def _answer(stored: StoredReview) -> Response:
    if stored.due_at is None:
        return answer({"review": stored.id} | json.decode(stored.judged))
    if stored.failures >= FAILURES_BEFORE_TELLING:
        raise Refusal(Code.UNAVAILABLE, "The review has failed. It will be tried again.", "review")
    response = answer(ReviewProgress(stored.id, stored.done, stored.total), 202)
    response.headers["retry-after"] = "1"
    return response
