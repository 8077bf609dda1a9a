"""Whom players have muted or blocked, what they have reported, and whom the host has banned."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import delete, func, select

from app.store.database import Database
from app.store.tables import avoided, bans, players, reports

_a = avoided.c


class Report(Struct, frozen=True):
    """A row of `reports`."""

    player: str
    room: str
    member: int
    reported_player: str | None
    name: str
    text: str
    chat: list[str]
    at: float


class Moderation:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def avoided_by(self, player: str) -> list[tuple[str, str, bool]]:
        """Each one's id and name, and whether they are blocked or only muted."""
        query = (
            select(_a.other_player, players.c.name, _a.is_blocked)
            .join(players, players.c.id == _a.other_player)
            .where(_a.player == player)
            .order_by(players.c.name, _a.other_player)
        )
        return [tuple(row) for row in await self._database.read(query)]

    async def avoid(self, player: str, other: str, is_blocked: bool) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                self._database.insert(avoided)
                .values(player=player, other_player=other, is_blocked=is_blocked)
                .on_conflict_do_update(
                    index_elements=[_a.player, _a.other_player], set_={"is_blocked": is_blocked}
                )
            )

    async def stop_avoiding(self, player: str, other: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                delete(avoided).where(_a.player == player, _a.other_player == other)
            )

    async def blocks_among(self, ids: Collection[str]) -> list[tuple[str, str]]:
        """Who has blocked whom."""
        if len(ids) < 2:
            return []
        query = select(_a.player, _a.other_player).where(
            _a.player.in_(list(ids)), _a.other_player.in_(list(ids)), _a.is_blocked
        )
        return [tuple(row) for row in await self._database.read(query)]

    async def add_report(self, report: Report) -> None:
        """It replaces the sender's last one about that person at that table."""
        values = asdict(report)
        async with self._database.transaction() as connection:
            await connection.execute(
                self._database.insert(reports)
                .values(values)
                .on_conflict_do_update(index_elements=list(reports.primary_key), set_=values)
            )

    async def reports_sent_by(self, player: str) -> int:
        query = select(func.count()).where(reports.c.player == player)
        return int((await self._database.read(query))[0][0])

    async def reports(self) -> list[Report]:
        """Oldest first."""
        return [Report(*row) for row in await self._database.read(reports.select().order_by("at"))]

    async def clear_reports(self, until: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(reports).where(reports.c.at <= until))

    async def is_any_banned(self, ids: Collection[str]) -> bool:
        query = select(bans.c.player).where(bans.c.player.in_(list(ids)))
        return bool(ids and await self._database.read(query))

    async def banned(self) -> list[tuple[str, str, float]]:
        """Each one's id and name, and since when. Oldest first."""
        query = select(bans.c.player, players.c.name, bans.c.at).join(
            players, players.c.id == bans.c.player
        )
        return [tuple(row) for row in await self._database.read(query.order_by(bans.c.at))]

    async def ban(self, player: str, now: float) -> None:
        async with self._database.transaction() as connection:
            insert = self._database.insert(bans).on_conflict_do_nothing()
            await connection.execute(insert, {"player": player, "at": now})

    async def lift_ban(self, player: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(bans).where(bans.c.player == player))
