"""Reviews of finished games, and how far each has got."""

from msgspec import Struct
from sqlalchemy import delete, func, select, update

from app.store.database import Database
from app.store.tables import reviews, rooms


class StoredReview(Struct, frozen=True):
    id: str
    course: bytes
    judged: bytes
    """The moves so far, or once `due_at` is None the whole review."""
    done: int
    total: int
    due_at: float | None
    failures: int


_COLUMNS = [reviews.c[field] for field in StoredReview.__struct_fields__]


class StoredReviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def read(self, review: str) -> StoredReview | None:
        found = await self._database.read(select(*_COLUMNS).where(reviews.c.id == review))
        return StoredReview(*found[0]) if found else None

    async def count_waiting(self) -> int:
        query = select(func.count()).where(reviews.c.due_at.is_not(None))
        return int((await self._database.read(query))[0][0])

    async def begin(
        self, review: str, room: str | None, course: bytes, total: int, now: float
    ) -> None:
        """Nothing changes if it has begun already, or if its room has just been deleted."""
        new = self._database.insert(reviews).values(
            id=review,
            room=room,
            course=course,
            judged=b"[]",
            done=0,
            total=total,
            due_at=now,
            failures=0,
            asked_at=now,
        )
        async with self._database.transaction() as connection:
            await connection.execute(new.on_conflict_do_nothing())
            still_there = select(rooms.c.id).where(rooms.c.id == room).with_for_update(read=True)
            if room is not None and await connection.scalar(still_there) is None:
                await connection.rollback()

    async def take_due(self, now: float, until: float) -> StoredReview | None:
        """The one that has waited longest. No server is given it again before `until`."""
        is_due = reviews.c.due_at <= now
        query = select(reviews.c.id).where(is_due).order_by(reviews.c.due_at).limit(1)
        for (review,) in await self._database.read(query):
            take = update(reviews).where(reviews.c.id == review, is_due).values(due_at=until)
            async with self._database.transaction() as connection:
                taken = (await connection.execute(take.returning(*_COLUMNS))).first()
            return StoredReview(*taken) if taken else None
        return None

    async def advance(
        self, taken: StoredReview, done: int, judged: bytes, due_at: float | None
    ) -> None:
        """Nothing changes if another server has got further meanwhile."""
        as_taken = update(reviews).where(
            reviews.c.id == taken.id, reviews.c.done == taken.done, reviews.c.due_at.is_not(None)
        )
        async with self._database.transaction() as connection:
            await connection.execute(
                as_taken.values(done=done, judged=judged, due_at=due_at, failures=0)
            )

    async def put_off(self, review: str, due_at: float, failures: int) -> None:
        waiting = update(reviews).where(reviews.c.id == review, reviews.c.due_at.is_not(None))
        async with self._database.transaction() as connection:
            await connection.execute(waiting.values(due_at=due_at, failures=failures))

    async def renew(self, review: str, now: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                update(reviews).where(reviews.c.id == review).values(asked_at=now)
            )

    async def expire_files(self, asked_before: float) -> None:
        is_old = reviews.c.room.is_(None) & (reviews.c.asked_at < asked_before)
        if await self._database.read(select(reviews.c.id).where(is_old).limit(1)):
            async with self._database.transaction() as connection:
                await connection.execute(delete(reviews).where(is_old))
