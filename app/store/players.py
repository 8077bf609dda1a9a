"""Players, and which one a device's secret belongs to."""

from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Table, bindparam, exists, func, select, update

from app.store.database import Database
from app.store.tables import devices, former_seats, metadata, players, results, seats


class SignedIn(Struct, frozen=True):
    """A player, on one of their devices."""

    player: str
    name: str
    language: str
    device: str
    seen_at: float


class ListedPlayer(Struct, frozen=True):
    player: str
    name: str
    created_at: float
    seen_at: float | None
    devices: int
    tables: int
    games: int


_BY_SECRET = (
    select(players.c.id, players.c.name, players.c.language, devices.c.id, devices.c.seen_at)
    .join(devices, devices.c.player == players.c.id)
    .where(devices.c.secret_hash == bindparam("secret_hash"))
)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, new: SignedIn, secret_hash: str, label: str | None = None) -> None:
        """A player with a first device. If the id is taken, nothing changes."""
        async with self._database.transaction() as connection:
            added = await connection.execute(
                self._database.insert(players).on_conflict_do_nothing().returning(players.c.id),
                {
                    "id": new.player,
                    "name": new.name,
                    "language": new.language,
                    "created_at": new.seen_at,
                },
            )
            if added.first():
                times = {"created_at": new.seen_at, "seen_at": new.seen_at}
                device = {"id": new.device, "player": new.player, "secret_hash": secret_hash}
                await connection.execute(devices.insert(), device | times | {"label": label})

    async def by_secret(self, secret_hash: str) -> SignedIn | None:
        found = await self._database.read(_BY_SECRET, secret_hash=secret_hash)
        return SignedIn(*found[0]) if found else None

    async def note_seen(self, device: str, now: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                update(devices).where(devices.c.id == device).values(seen_at=now)
            )

    async def name_of(self, player: str) -> str | None:
        found = await self._database.read(select(players.c.name).where(players.c.id == player))
        return found[0].name if found else None

    async def rename(self, player: str, name: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                update(players).where(players.c.id == player).values(name=name)
            )

    async def listed(self) -> list[ListedPlayer]:
        """Everyone, oldest first."""

        def of_each(figure: ColumnElement[Any], table: Table) -> ColumnElement[Any]:
            return select(figure).where(table.c.player == players.c.id).scalar_subquery()

        query = select(
            players.c.id,
            players.c.name,
            players.c.created_at,
            of_each(func.max(devices.c.seen_at), devices),
            *(of_each(func.count(), table) for table in (devices, seats, results)),
        ).order_by(players.c.created_at, players.c.id)
        return [ListedPlayer(*row) for row in await self._database.read(query)]

    async def never_seated(self, unseen_since: float, limit: int) -> list[str]:
        """Those with no room to their name, nor a row in a column marked `keeps_player`."""
        columns = (column for table in metadata.sorted_tables for column in table.columns)
        marked = [column for column in columns if column.info.get("keeps_player")]
        ties = (seats.c.player, results.c.player, former_seats.c.player, *marked)
        query = select(players.c.id).where(
            players.c.created_at < unseen_since,
            ~exists().where(devices.c.player == players.c.id, devices.c.seen_at >= unseen_since),
            *(~exists().where(column == players.c.id) for column in ties),
        )
        return [player for (player,) in await self._database.read(query.limit(limit))]
