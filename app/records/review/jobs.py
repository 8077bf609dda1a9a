"""Works reviews out in the background, a slice at a time and each in turn.

What is due follows from the `reviews` table, so any server goes on where another has stopped.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from hashlib import sha256
from typing import Self

import structlog
from msgspec import json

from app import rules
from app.records.review import judging
from app.records.review.course import Course
from app.records.review.report import Attempt, JudgedMove, Review
from app.records.review.sources import course_at, course_in
from app.records.uploads import work_on_upload
from app.refusals import Code, Refusal
from app.rooms import Room, Services, is_room_id
from app.store import StoredReview, Unavailable
from app.workers import WorkerLost

SLICE = 0.5
"""In seconds: about how long other background work waits for its turn."""
MOST_WAITING = 200
FILES_KEPT_FOR = 7 * 24 * 3600
FAILURES_BEFORE_TELLING = 3
_LEASE = 15
_POLLS_BETWEEN_LOOKS = 5
_LONGEST_PAUSE = 3600
_SHARE = "reviews"
"""All reviews together have one client's share of the background worker."""

log = structlog.get_logger()


class Reviews:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._stored = services.store.reviews
        self._asked = asyncio.Event()
        self._expired_at = 0.0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        task = asyncio.create_task(self._work())
        try:
            yield self
        finally:
            task.cancel()
            await asyncio.wait([task])

    async def of_room(self, room: Room, admit_new: Callable[[], None]) -> StoredReview:
        """Begins it if nobody has. `admit_new` may refuse that."""
        state = room.state
        if state.status != "finished":
            raise Refusal(Code.NOT_FINISHED, "The game is not over yet.")
        # With the seed, since a room's id may be used again once the room has expired.
        review = self._services.tokens.room_id("review", room.id, state.table.seed)
        if found := await self._stored.read(review):
            return found
        admit_new()
        course = await course_at(self._services.store, room.id, state)
        return await self._begin(review, room.id, course)

    async def of_file(
        self, file: bytes, client_address: str, admit_new: Callable[[], None]
    ) -> StoredReview:
        """The same game has one review, however its file was saved. Raises `RecordError`."""
        services = self._services
        course = await work_on_upload(services.workers, partial(course_in, file), client_address)
        review = services.tokens.room_id("review", sha256(course.packed()).hexdigest())
        if found := await self._stored.read(review):
            await self._stored.renew(review, services.clock.now())
            return found
        admit_new()
        return await self._begin(review, None, course)

    async def find(self, review: str) -> StoredReview:
        if is_room_id(review) and (found := await self._stored.read(review)):
            return found
        raise Refusal(Code.NOT_FOUND, "There is no such review.", "no_review")

    async def judge_attempt(
        self, game: rules.Game, judged: JudgedMove, move: rules.Move, client_address: str
    ) -> Attempt:
        try:
            rules.preview(game, game.turn, move)
        except rules.IllegalMove as error:
            raise Refusal(Code.ILLEGAL, str(error), error.reason, **error.details) from None
        work = partial(judging.judge_attempt, game, judged, move, judging.EFFORT)
        try:
            return await self._services.workers.run(work, client_address, background=True)
        except WorkerLost:
            raise Refusal(Code.UNAVAILABLE, "The server is too busy to judge the move.") from None

    async def _begin(self, review: str, room: str | None, course: Course) -> StoredReview:
        if await self._stored.count_waiting() >= MOST_WAITING:
            raise Refusal(Code.RATE_LIMITED, "Too many reviews are waiting.", retry_after=60)
        now = self._services.clock.now()
        await self._stored.begin(review, room, course.packed(), len(course.moves), now)
        self._asked.set()
        return await self.find(review)

    async def _work(self) -> None:
        pause = _POLLS_BETWEEN_LOOKS * self._services.settings.poll_interval
        while True:
            self._asked.clear()
            try:
                if await self._work_a_slice():
                    continue
                await self._expire()
            except Unavailable:
                pass
            except Exception:
                log.exception("background_job_failed", job="review")
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await self._asked.wait()

    async def _work_a_slice(self) -> bool:
        """False if no review is due."""
        clock = self._services.clock
        due = await self._stored.take_due(clock.now(), clock.now() + _LEASE)
        if due is None:
            return False
        try:
            judged = json.decode(due.judged, type=list[JudgedMove])
            work = partial(judging.judge_slice, due.course, judged, SLICE, judging.EFFORT)
            found = await self._services.workers.run(work, _SHARE, background=True)
        except asyncio.CancelledError:
            with suppress(Unavailable):
                await self._stored.put_off(due.id, clock.now(), due.failures)
            raise
        except Exception as error:
            if not isinstance(error, WorkerLost):
                log.exception("review_failed")
            pause = min(_LONGEST_PAUSE, 4 ** min(due.failures, 10))
            await self._stored.put_off(due.id, clock.now() + pause, due.failures + 1)
        else:
            if isinstance(found, Review):
                await self._stored.advance(due, due.total, json.encode(found), None)
            else:
                await self._stored.advance(due, len(found), json.encode(found), clock.now())
        return True

    async def _expire(self) -> None:
        now = self._services.clock.now()
        if now - self._expired_at > _LONGEST_PAUSE:
            await self._stored.expire_files(now - FILES_KEPT_FOR)
            self._expired_at = now
