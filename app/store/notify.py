"""Tells other servers which rooms to look at, through Postgres's NOTIFY.

A notification may be lost, and SQLite has none: servers also poll, so it only saves time. The
connection that listens is also how a server learns that Postgres has gone, or is back.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Literal

from sqlalchemy import func, select

from app.store.database import Database, Unavailable, failures_as_unavailable

CHANNEL = "troyes"
ROOMS_PER_NOTIFICATION = 256  # a payload ends at 8,000 bytes
_CHECK_INTERVAL = 2
_CHECK_TIMEOUT = 6
_RECONNECT_DELAY = 0.25

Topic = Literal["journal", "presence", "refused"]


class Notifier:
    def __init__(self, database: Database, server: str) -> None:
        self._database = database
        self._server = server
        # NOTIFY takes a database-wide lock at commit, which a lone server need not pay for.
        self.has_peers = False
        self.on_notification: Callable[[str, list[str]], None] = lambda topic, rooms: None

    def payload(self, topic: Topic, rooms: Sequence[str]) -> str:
        return " ".join((self._server, topic, *rooms))

    async def send(self, topic: Topic, rooms: Sequence[str]) -> None:
        if self._database.is_postgres and self.has_peers:
            for start in range(0, len(rooms), ROOMS_PER_NOTIFICATION):
                payload = self.payload(topic, rooms[start : start + ROOMS_PER_NOTIFICATION])
                await self._database.read(select(func.pg_notify(CHANNEL, payload)))

    async def report_refused_write(self) -> None:
        """Has the others check their writes: a server with no move to store would not notice."""
        with suppress(Unavailable):
            await self.send("refused", ["-"])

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
            cut_off = asyncio.Event()
            connection.add_termination_listener(lambda _: cut_off.set())
            await connection.add_listener(CHANNEL, self._receive)
            greeting = self.payload("presence", [])
            await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, greeting)
            while not cut_off.is_set():
                with suppress(TimeoutError):
                    await asyncio.wait_for(cut_off.wait(), _CHECK_INTERVAL)
                await connection.execute("SELECT 1", timeout=_CHECK_TIMEOUT)
        except TimeoutError:
            self._database.begin_outage("it did not answer in time")
        finally:
            connection.terminate()

    def _receive(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        match payload.split():
            case [server, topic, *rooms] if server != self._server:
                self.has_peers = True
                if topic == "refused" and self._database.refused_write is None:
                    self._database.refused_write = Unavailable("another server's write failed")
                self.on_notification(topic, rooms)
