"""Tells other servers which rooms to look at, through Postgres's NOTIFY.

A notification may be lost, and SQLite has none: servers also poll, so it only saves time. The
connection that listens is also how a server learns that Postgres has gone, or is back.

A transaction that notifies holds a lock of the whole cluster until its commit is on the disk. So
moves are announced after their commit, by a transaction that has nothing to flush.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, Literal

from sqlalchemy import func, select

from app.store.database import Database, Unavailable, failures_as_unavailable

CHANNEL = "troyes"
_ROOMS_PER_NOTIFICATION = 256  # a payload ends at 8,000 bytes
_CHECK_INTERVAL = 2
_CHECK_TIMEOUT = 6
_RECONNECT_DELAY = 0.25
_HEARD_WITHIN = 5
_BETWEEN_ANNOUNCEMENTS = 0.01  # lets a busy server's commits share one
_NOTIFY = f"SELECT pg_notify('{CHANNEL}', $1)"

Topic = Literal["journal", "presence", "refused"]


class Notifier:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server
        self.has_peers = False
        self._unannounced: set[str] = set()
        self._has_work = asyncio.Event()
        self.on_notification: Callable[[str, list[str]], None] = lambda topic, rooms: None

    def payload(self, topic: Topic, rooms: Sequence[str]) -> str:
        return " ".join((self._server, topic, *rooms))

    def announce(self, rooms: Iterable[str]) -> None:
        """These rooms have new rows. The other servers are told soon, and nobody waits for it."""
        if self.has_peers and self._database.is_postgres:
            self._unannounced.update(rooms)
            self._has_work.set()

    async def send(self, topic: Topic, rooms: Sequence[str]) -> None:
        if self._database.is_postgres and self.has_peers:
            for payload in self._payloads(topic, rooms):
                await self._database.read(select(func.pg_notify(CHANNEL, payload)))

    async def report_refused_write(self) -> None:
        """Has the others check their writes: a server with no move to store would not notice."""
        with suppress(Unavailable):
            await self.send("refused", ["-"])

    async def is_heard(self) -> bool:
        """Whether a notification gets from one connection to another. No server is told."""
        channel, heard = f"{CHANNEL}_{self._server}", asyncio.Event()
        with failures_as_unavailable():
            connection = await self._database.connect_to_postgres()
            try:
                await connection.add_listener(channel, lambda *_: heard.set())
                await self._database.read(select(func.pg_notify(channel, "")))
                with suppress(TimeoutError):
                    await asyncio.wait_for(heard.wait(), _HEARD_WITHIN)
            finally:
                await connection.close()
        return heard.is_set()

    async def listen(self) -> None:
        while self._database.is_postgres:
            try:
                with failures_as_unavailable():
                    connection = await self._database.connect_to_postgres()
            except Unavailable as failure:
                self._database.begin_outage(str(failure))
            else:
                self._database.outage = None
                with suppress(Unavailable), failures_as_unavailable():
                    await self._listen_until_cut_off(connection)
            await asyncio.sleep(_RECONNECT_DELAY)

    async def _listen_until_cut_off(self, connection: Any) -> None:
        try:
            connection.add_termination_listener(lambda _: self._has_work.set())
            await connection.add_listener(CHANNEL, self._receive)
            await connection.execute(_NOTIFY, self.payload("presence", []))  # a greeting
            while not connection.is_closed():
                with suppress(TimeoutError):
                    async with asyncio.timeout(_CHECK_INTERVAL):
                        await self._has_work.wait()
                self._has_work.clear()
                rooms = list(self._unannounced)
                self._unannounced.clear()
                if not rooms:
                    await connection.execute("SELECT 1", timeout=_CHECK_TIMEOUT)
                for payload in self._payloads("journal", rooms):
                    await connection.execute(_NOTIFY, payload, timeout=_CHECK_TIMEOUT)
                await asyncio.sleep(_BETWEEN_ANNOUNCEMENTS)
        except TimeoutError:
            self._database.begin_outage("it did not answer in time")
        finally:
            connection.terminate()

    def _payloads(self, topic: Topic, rooms: Sequence[str]) -> Iterator[str]:
        for start in range(0, len(rooms), _ROOMS_PER_NOTIFICATION):
            yield self.payload(topic, rooms[start : start + _ROOMS_PER_NOTIFICATION])

    def _receive(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        match payload.split():
            case [server, topic, *rooms] if server != self._server:
                self.has_peers = True
                if topic == "refused" and self._database.refused_write is None:
                    self._database.refused_write = Unavailable("another server's write failed")
                self.on_notification(topic, rooms)
