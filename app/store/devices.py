"""A player's devices, the codes that sign one in, and signing one out."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.tables import codes, devices, metadata, sign_outs

MOST_DEVICES = 20


class StoredDevice(Struct, frozen=True):
    id: str
    label: str | None
    created_at: float
    seen_at: float


class Devices:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_player(self, player: str) -> list[StoredDevice]:
        query = (
            select(devices.c.id, devices.c.label, devices.c.created_at, devices.c.seen_at)
            .where(devices.c.player == player)
            .order_by(devices.c.created_at)
        )
        return [StoredDevice(*row) for row in await self._database.read(query)]

    async def put_code(
        self, player: str, code_hash: str, now: float, expires_at: float | None
    ) -> None:
        """It replaces the player's earlier code of the same kind."""
        is_recovery = codes.c.expires_at.is_(None)
        same_kind = is_recovery if expires_at is None else ~is_recovery
        row = {"hash": code_hash, "player": player, "created_at": now, "expires_at": expires_at}
        async with self._database.transaction() as connection:
            await connection.execute(delete(codes).where(codes.c.player == player, same_kind))
            await connection.execute(codes.insert(), row)

    async def recovery_code_made_at(self, player: str) -> float | None:
        query = select(codes.c.created_at).where(
            codes.c.player == player, codes.c.expires_at.is_(None)
        )
        return max((at for (at,) in await self._database.read(query)), default=None)

    async def add_by_code(self, code_hash: str, new: StoredDevice, secret_hash: str) -> str | None:
        """The device's player, or None if the code is no good. Repeating it does no harm.

        Past `MOST_DEVICES`, the one unseen for longest is signed out: recovery must always work.
        """
        now = new.created_at
        is_unused = or_(codes.c.used_by.is_(None), codes.c.used_by == new.id)
        is_good = or_(codes.c.expires_at.is_(None), (codes.c.expires_at > now) & is_unused)
        use = update(codes).where(codes.c.hash == code_hash, is_good).values(used_by=new.id)
        async with self._database.transaction() as connection:
            player: str | None = await connection.scalar(use.returning(codes.c.player))
            if player is None:
                return None
            await connection.execute(
                self._database.insert(devices).on_conflict_do_nothing(),
                asdict(new) | {"player": player, "secret_hash": secret_hash},
            )
            await connection.execute(
                delete(sign_outs).where(sign_outs.c.secret_hash == secret_hash)
            )
            own = select(devices.c.id).where(devices.c.player == player)
            surplus = own.order_by(devices.c.seen_at.desc()).offset(MOST_DEVICES)
            await drop_devices(connection, list(await connection.scalars(surplus)), now)
        return player

    async def sign_out(self, player: str, device: str, now: float) -> None:
        """Nothing happens to another player's device. A short code that it may have seen ends."""
        own = select(devices.c.id).where(devices.c.player == player, devices.c.id == device)
        async with self._database.transaction() as connection:
            if await connection.scalar(own):
                await drop_devices(connection, [device], now)
                short = (codes.c.player == player) & codes.c.expires_at.is_not(None)
                await connection.execute(delete(codes).where(short, codes.c.used_by.is_(None)))
                await connection.execute(delete(codes).where(short, codes.c.used_by == device))

    async def signed_out_since(self, time: float) -> list[str]:
        query = select(sign_outs.c.former_device).where(sign_outs.c.at >= time)
        return [device for (device,) in await self._database.read(query)]

    async def was_signed_out(self, secret_hash: str) -> bool:
        query = select(sign_outs.c.at).where(sign_outs.c.secret_hash == secret_hash)
        return bool(await self._database.read(query))

    async def expire(self, codes_before: float, sign_outs_before: float) -> None:
        async with self._database.transaction() as connection:
            await connection.execute(delete(codes).where(codes.c.expires_at < codes_before))
            await connection.execute(delete(sign_outs).where(sign_outs.c.at < sign_outs_before))


async def drop_devices(
    connection: AsyncConnection, ids: Sequence[str], signed_out_at: float | None
) -> None:
    """With their rows in every table that has a `device` column."""
    if not ids:
        return
    for table in metadata.sorted_tables:
        if "device" in table.c:
            await connection.execute(delete(table).where(table.c.device.in_(ids)))
    drop = delete(devices).where(devices.c.id.in_(ids))
    dropped = (await connection.execute(drop.returning(devices.c.id, devices.c.secret_hash))).all()
    if dropped and signed_out_at is not None:
        await connection.execute(
            sign_outs.insert(),
            [
                {"former_device": device, "secret_hash": secret_hash, "at": signed_out_at}
                for device, secret_hash in dropped
            ],
        )
