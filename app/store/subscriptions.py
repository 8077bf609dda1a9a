"""The push subscriptions of players' devices."""

from sqlalchemy import bindparam, delete, select

from app.store.database import Database
from app.store.tables import devices, subscriptions

_FIELDS = ("endpoint", "p256dh", "auth", "language")
_OF_PLAYER = (
    select(*(subscriptions.c[field] for field in _FIELDS))
    .join(devices, devices.c.id == subscriptions.c.device)
    .where(devices.c.player == bindparam("player"))
)

StoredSubscription = tuple[str, str, str, str]
"""An endpoint, its two keys, and the language of its messages."""


class Subscriptions:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def put(self, device: str, subscription: StoredSubscription) -> None:
        """It replaces the device's own, and that of whoever used the same browser before."""
        values = dict(zip(_FIELDS, subscription, strict=True))
        async with self._database.transaction() as connection:
            same_browser = subscriptions.c.endpoint == values["endpoint"]
            await connection.execute(delete(subscriptions).where(same_browser))
            await connection.execute(
                self._database.insert(subscriptions)
                .values(device=device, **values)
                .on_conflict_do_update(index_elements=[subscriptions.c.device], set_=values)
            )

    async def of_player(self, player: str) -> list[StoredSubscription]:
        return [tuple(row) for row in await self._database.read(_OF_PLAYER, player=player)]

    async def of_device(self, device: str) -> tuple[str, str] | None:
        """Its endpoint and language."""
        query = select(subscriptions.c.endpoint, subscriptions.c.language)
        found = await self._database.read(query.where(subscriptions.c.device == device))
        return tuple(found[0]) if found else None

    async def drop_device(self, device: str) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(subscriptions).where(subscriptions.c.device == device))

    async def drop_endpoint(self, endpoint: str) -> None:
        async with self._database.transaction() as connection:
            gone = subscriptions.c.endpoint == endpoint
            await connection.execute(delete(subscriptions).where(gone))
