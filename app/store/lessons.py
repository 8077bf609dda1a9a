"""The lessons and puzzles that each player has finished."""

from collections.abc import Collection

from sqlalchemy import bindparam, select

from app.store.database import Database
from app.store.tables import finished_lessons

_OF_PLAYER = select(finished_lessons.c.lesson).where(
    finished_lessons.c.player == bindparam("player")
)


class FinishedLessons:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, player: str) -> set[str]:
        return {lesson for (lesson,) in await self._database.read(_OF_PLAYER, player=player)}

    async def add(self, player: str, lessons: Collection[str]) -> None:
        rows = [{"player": player, "lesson": lesson} for lesson in sorted(lessons)]
        statement = self._database.insert(finished_lessons).values(rows).on_conflict_do_nothing()
        async with self._database.transaction() as connection:
            await connection.execute(statement)
