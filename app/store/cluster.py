"""What the servers on one database share besides rooms: keys, leases, presence and downtime."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from sqlalchemy import bindparam, case, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.tables import presence, server_keys, servers, signs_of_life, uptime

_IDS_PER_QUERY = 500


class Attendance(Struct, frozen=True):
    """Who has a socket open on a room: seated members by their id, and a count of the others."""

    members: frozenset[int] = frozenset()
    spectators: int = 0
    looking: frozenset[int] = frozenset()
    """Those of the members who have the page in front of them."""

    def __add__(self, other: "Attendance") -> "Attendance":
        return Attendance(
            self.members | other.members,
            self.spectators + other.spectators,
            self.looking | other.looking,
        )


NOBODY = Attendance()

Signs = Mapping[str, Mapping[int, float]]
"""By room and member: the last sign of life, less the servers' downtime until then."""


class Beat(Struct, frozen=True):
    downtime: float
    """The seconds, since the database was made, during which no server could take a move."""
    last_seen: float
    """The latest time by any server's clock."""
    has_peers: bool
    was_forgotten: bool
    """This server had no lease, so none of its presence rows can be counted on."""


class Cluster:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server

    async def shared_key(self, name: str, proposal: bytes) -> bytes:
        """The key of this name. The first server to ask has its proposal kept."""
        async with self._database.transaction() as connection:
            await connection.execute(
                self._database.insert(server_keys).on_conflict_do_nothing(),
                {"name": name, "secret": proposal},
            )
            kept = select(server_keys.c.secret).where(server_keys.c.name == name)
            return bytes((await connection.execute(kept)).scalar_one())

    async def last_seen(self) -> float | None:
        """The time of the last heartbeat, if a server has ever run."""
        return next((at for (at,) in await self._database.read(select(uptime.c.seen_at))), None)

    async def beat(self, now: float, lease: float, tolerated_gap: float) -> Beat:
        """Renews this server's lease. A longer gap since anyone's last beat is downtime."""
        gap = now - uptime.c.seen_at
        async with self._database.transaction() as connection:
            # This row's lock comes first, and puts all servers' beats in a line.
            renewed = await connection.execute(
                self._database.insert(uptime)
                .values(id=1, seen_at=now, downtime=0)
                .on_conflict_do_update(
                    index_elements=[uptime.c.id],
                    set_={
                        "downtime": uptime.c.downtime + case((gap > tolerated_gap, gap), else_=0),
                        "seen_at": case((gap > 0, now), else_=uptime.c.seen_at),
                    },
                )
                .returning(uptime.c.downtime, uptime.c.seen_at)
            )
            downtime, now = renewed.one()
            leases = {s.id: s.expires_at for s in await connection.execute(select(servers))}
            lapsed = [id_ for id_, end in leases.items() if end < now and id_ != self._server]
            if lapsed:
                await self._forget(connection, lapsed, now - downtime)
            await connection.execute(
                self._database.insert(servers)
                .values(id=self._server, expires_at=now + lease)
                .on_conflict_do_update(
                    index_elements=[servers.c.id], set_={"expires_at": now + lease}
                )
            )
            return Beat(
                downtime=downtime,
                last_seen=now,
                has_peers=bool(leases.keys() - {self._server, *lapsed}),
                was_forgotten=self._server not in leases,
            )

    async def leave(self, at: float, signs: Signs) -> None:
        """`at` is the time less the downtime, and `signs` are those not yet reported."""
        async with self._database.transaction() as connection:
            # As in `beat`, so that the two cannot deadlock.
            await connection.execute(select(uptime.c.id).with_for_update())
            await self._forget(connection, [self._server], at)
            await self._store_signs(connection, signs)

    async def report(
        self, attendance: Mapping[str, Attendance], signs: Signs | None = None
    ) -> None:
        """Stores who is connected to these rooms through this server."""
        present = [
            {
                "room": room,
                "server": self._server,
                "members": sorted(here.members),
                "spectators": here.spectators,
                "looking": sorted(here.looking),
            }
            for room, here in attendance.items()
            if here != NOBODY
        ]
        mine = (presence.c.server == self._server) & (presence.c.room == bindparam("id"))
        async with self._database.transaction() as connection:
            await connection.execute(delete(presence).where(mine), [{"id": r} for r in attendance])
            if present:
                await connection.execute(presence.insert(), present)
            await self._store_signs(connection, signs or {})

    async def elsewhere(self, rooms: Sequence[str], now: float) -> dict[str, Attendance]:
        """Who is connected to these rooms through other servers."""
        query = (
            select(presence.c.room, presence.c.members, presence.c.spectators, presence.c.looking)
            .join(servers, servers.c.id == presence.c.server)
            .where(servers.c.id != self._server, servers.c.expires_at >= now)
        )
        found = dict.fromkeys(rooms, NOBODY)
        for start in range(0, len(rooms), _IDS_PER_QUERY):
            chosen = presence.c.room.in_(rooms[start : start + _IDS_PER_QUERY])
            for room, members, count, looking in await self._database.read(query.where(chosen)):
                # A server of the first release reports only who is connected.
                looking = members if looking is None else looking
                found[room] += Attendance(frozenset(members), count, frozenset(looking))
        return found

    async def signs(self, rooms: Sequence[str]) -> Signs:
        """Someone who is looking now has an old one, or none."""
        found: dict[str, dict[int, float]] = {room: {} for room in rooms}
        for start in range(0, len(rooms), _IDS_PER_QUERY):
            chosen = signs_of_life.c.room.in_(rooms[start : start + _IDS_PER_QUERY])
            for room, member, at in await self._database.read(select(signs_of_life).where(chosen)):
                found[room][member] = at
        return found

    async def looking(self, rooms: Sequence[str]) -> dict[str, set[int]]:
        """The members who are looking at these rooms, as all servers last reported."""
        query = select(presence.c.room, presence.c.looking).where(presence.c.room.in_(rooms))
        found: dict[str, set[int]] = {room: set() for room in rooms}
        for room, members in await self._database.read(query):
            found[room].update(members or ())
        return found

    async def _forget(self, connection: AsyncConnection, gone: Sequence[str], at: float) -> None:
        """Whoever was looking through these servers is taken to have done so until `at`."""
        rows = await connection.execute(
            delete(presence)
            .where(presence.c.server.in_(gone))
            .returning(presence.c.room, presence.c.looking)
        )
        signs: dict[str, dict[int, float]] = {}
        for room, looking in rows:
            signs.setdefault(room, {}).update(dict.fromkeys(looking or (), at))
        await self._store_signs(connection, signs)
        await connection.execute(delete(servers).where(servers.c.id.in_(gone)))

    async def _store_signs(self, connection: AsyncConnection, signs: Signs) -> None:
        # In one order on every server, against deadlocks.
        rows = [
            {"room": room, "member": member, "at": at}
            for room in sorted(signs)
            for member, at in sorted(signs[room].items())
        ]
        if rows:
            insert = self._database.insert(signs_of_life)
            upsert = insert.on_conflict_do_update(
                index_elements=[signs_of_life.c.room, signs_of_life.c.member],
                set_={"at": insert.excluded.at},
                where=insert.excluded.at > signs_of_life.c.at,
            )
            await connection.execute(upsert, rows)
