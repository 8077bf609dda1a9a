"""Players and their devices."""

from msgspec import Struct
from sqlalchemy import bindparam, select, update

from app.store.database import Database
from app.store.tables import devices, players


class SignedIn(Struct, frozen=True):
    """A player, on one of their devices."""

    player: str
    name: str
    language: str
    device: str
    seen_at: float


_BY_SECRET = (
    select(players.c.id, players.c.name, players.c.language, devices.c.id, devices.c.seen_at)
    .join(devices, devices.c.player == players.c.id)
    .where(devices.c.secret_hash == bindparam("secret_hash"))
)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, new: SignedIn, secret_hash: str) -> None:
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
                await connection.execute(devices.insert(), device | times)

    async def by_secret(self, secret_hash: str) -> SignedIn | None:
        found = await self._database.read(_BY_SECRET, secret_hash=secret_hash)
        return SignedIn(*found[0]) if found else None

    async def note_seen(self, device: str, now: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(
                update(devices).where(devices.c.id == device).values(seen_at=now)
            )
