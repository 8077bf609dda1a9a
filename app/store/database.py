"""Connections to Postgres or SQLite, from a URL as hosting platforms give it."""

import os
import re
import socket
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    asynccontextmanager,
    contextmanager,
    nullcontext,
    suppress,
)
from functools import partial
from pathlib import Path
from ssl import SSLCertVerificationError
from typing import Any
from weakref import WeakSet

import asyncpg  # type: ignore[import-untyped]
from sqlalchemy import URL, Executable, Row, Table, event, func, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, DisconnectionError, SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from app.store.pooling import shares_sessions
from app.store.postgres_url import BadOption, Keepalives, read_postgres_url
from app.store.write_lock import WriteLock

CONNECT_TIMEOUT = 8
STATEMENT_TIMEOUT = 10

_OLDEST_SQLITE = (3, 35)  # for RETURNING
_URL_FORMS = (
    "The database URL must look like postgresql://user:password@host/name or sqlite:///file.db."
)
_SESSION = """
-- A statement prepared while the journal was tiny would go on scanning it as it grows.
SET enable_seqscan = off; SET jit = off;
-- Planning a batch of moves anew would cost more than storing it.
SET plan_cache_mode = force_generic_plan;
-- A server that vanishes in mid-transaction must not keep its locks.
SET idle_in_transaction_session_timeout = '{idle}s';
-- An ack promises a commit that is on the disk.
SELECT set_config('synchronous_commit', 'on', false)
WHERE current_setting('synchronous_commit') = 'off'
"""
_FAILURES = (
    SQLAlchemyError,
    OSError,
    sqlite3.Error,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


class UnusableDatabase(Exception):
    """The database cannot be used as it is configured. The message is for the host."""


class Unavailable(Exception):
    """The database failed or did not answer. If this was a write, its outcome is unknown."""

    def __init__(self, cause: str, is_disk_full: bool = False) -> None:
        super().__init__(cause)
        self.is_disk_full = is_disk_full


@contextmanager
def failures_as_unavailable() -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        # The driver's own message names the cause without the statement's values.
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise Unavailable(_in_words(cause), _is_disk_full(cause)) from error


def _in_words(cause: BaseException | None) -> str:
    if isinstance(cause, TimeoutError):
        return "it did not answer in time"
    if isinstance(cause, ConnectionRefusedError):
        return "nothing listens there"
    if isinstance(cause, SSLCertVerificationError):
        return f"its certificate is not trusted ({cause.verify_message.rstrip('.')})"
    # Postgres quotes rows in the lines after the first.
    first_line = str(getattr(cause, "strerror", None) or cause).partition("\n")[0]
    return first_line or type(cause).__name__


def _is_disk_full(cause: BaseException | None) -> bool:
    return (
        getattr(cause, "sqlstate", None) == asyncpg.DiskFullError.sqlstate
        or getattr(cause, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
    )


class Database:
    def __init__(self, url: str, patient: bool = False, create: bool = True) -> None:
        """A `patient` one sets no time limit on statements: it is for migrations and copies."""
        self._patient = patient
        self._connections: WeakSet[Any] = WeakSet()
        self.turn_to_write: Callable[[], AbstractAsyncContextManager[None]] = nullcontext
        """To be held from a write's first statement until it is committed or rolled back."""
        self.refused_write: Unavailable | None = None
        """Why a write failed, until `Journal.check_writes` has seen that writes succeed again."""
        self.outage: str | None = None
        """Why Postgres is known to be out of reach. Meanwhile, everything fails at once."""
        scheme, separator, rest = url.strip().partition("://")
        rest, query = _split_off_query(rest)
        kind = scheme.partition("+")[0].lower() if separator else ""
        self.is_postgres = kind in ("postgres", "postgresql")
        if self.is_postgres:
            try:
                self._dsn, self._keepalives = read_postgres_url(rest, query)
            except BadOption as error:
                raise UnusableDatabase(str(error)) from None
            self.label = f"Postgres at {rest.rpartition('@')[2]}"
            self.engine = create_async_engine(
                "postgresql+asyncpg://",
                async_creator=self._connect_for_pool,
                pool_size=6,
                max_overflow=4,
                pool_timeout=STATEMENT_TIMEOUT,
                hide_parameters=True,
            )
            event.listen(self.engine.sync_engine, "checkout", _refuse_if_closed)
            self.autocommit = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        elif kind == "sqlite" and rest.startswith("/") and rest not in ("/", "/:memory:"):
            path = Path(os.path.expanduser(rest[1:])).absolute()
            if not (create or os.path.exists(path)):
                raise UnusableDatabase(f"There is no database at {path}.")
            self.label = str(path)
            self.engine = self.autocommit = _sqlite_engine(path)
            self.turn_to_write = WriteLock(path, STATEMENT_TIMEOUT).held
        else:
            raise UnusableDatabase(_URL_FORMS)

    async def refuse_shared_sessions(self) -> None:
        """To be called first: any other use would leave its settings to the pooler's clients."""
        connect = partial(self._connect, command_timeout=STATEMENT_TIMEOUT, statement_cache_size=0)
        with failures_as_unavailable():
            if self.is_postgres and await shares_sessions(connect):
                raise UnusableDatabase(
                    f"{self.label} is a pooler in transaction mode, and Troyes needs sessions of"
                    " its own: use the database's direct address, or session mode."
                )

    async def _connect(self, **options: object) -> Any:
        try:
            return await asyncpg.connect(self._dsn, timeout=CONNECT_TIMEOUT, **options)
        except (asyncpg.ClientConfigurationError, SSLCertVerificationError):  # both ValueErrors
            raise
        except (ValueError, OverflowError, IndexError):
            # The parser's own message may quote a part of the password.
            raise UnusableDatabase(_URL_FORMS) from None

    async def connect_to_postgres(self) -> Any:
        timeout = None if self._patient else STATEMENT_TIMEOUT
        connection = await self._connect(command_timeout=timeout)
        self._connections.add(connection)
        try:
            if self._keepalives:
                _keep_alive(connection, self._keepalives)
            await connection.execute(_SESSION.format(idle=timeout or 0))
        except BaseException:
            connection.terminate()
            raise
        return connection

    def begin_outage(self, cause: str) -> None:
        """Fails all that waits for Postgres. A link that is silently dead would hold it up."""
        self.outage = cause
        for connection in list(self._connections):
            connection.terminate()

    async def _connect_for_pool(self) -> Any:
        if self.outage:
            raise Unavailable(self.outage)
        return await self.connect_to_postgres()

    async def read(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        with failures_as_unavailable():
            try:
                async with self.autocommit.connect() as connection:
                    return (await connection.execute(query, values)).all()
            except DBAPIError as error:
                if not error.connection_invalidated:
                    raise
            # The pool's connections dated from before a restart of the database.
            async with self.autocommit.connect() as connection:
                return (await connection.execute(query, values)).all()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[AsyncConnection]:
        try:
            with failures_as_unavailable():
                async with self.turn_to_write(), self.engine.begin() as connection:
                    yield connection
        except Unavailable as failure:
            if failure.is_disk_full:
                self.refused_write = failure
            raise

    @asynccontextmanager
    async def snapshot(self) -> AsyncIterator[AsyncConnection]:
        """For reading all as it stood at one instant. It holds up no writer."""
        with failures_as_unavailable():
            async with self.engine.begin() as connection:
                await connection.exec_driver_sql(
                    "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
                    if self.is_postgres
                    else "BEGIN"
                )
                yield connection

    @asynccontextmanager
    async def exclusive(self, name: str) -> AsyncIterator[AsyncConnection]:
        """A transaction that waits for all others of this name, of up to 7 letters, to end."""
        async with self.transaction() as connection:
            if self.is_postgres:
                lock = func.pg_advisory_xact_lock(int.from_bytes(name.encode()))
                await connection.execute(select(lock))
            else:
                await connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that can take an ON CONFLICT clause."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    async def ping(self) -> None:
        await self.read(select(1))

    async def close(self) -> None:
        await self.engine.dispose()


def _refuse_if_closed(connection: Any, _record: object, _proxy: object) -> None:
    if connection.driver_connection.is_closed():
        raise DisconnectionError  # upon which the pool makes a new one


def _split_off_query(after_scheme: str) -> tuple[str, str]:
    """A question mark alone may be a password's, left unescaped."""
    address, *query = re.split(r"\?(?=\w+=|$)", after_scheme, maxsplit=1)
    return address, "".join(query)


def _keep_alive(connection: Any, keepalives: Keepalives) -> None:
    """A router drops an idle link without a word, and the next move would wait for a timeout."""
    link = connection._transport.get_extra_info("socket")  # asyncpg has no option for this
    if link.family not in (socket.AF_INET, socket.AF_INET6):
        return
    link.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    idle = "TCP_KEEPIDLE" if hasattr(socket, "TCP_KEEPIDLE") else "TCP_KEEPALIVE"  # on macOS
    for name, value in zip((idle, "TCP_KEEPINTVL", "TCP_KEEPCNT"), keepalives, strict=True):
        with suppress(AttributeError, OSError):  # an old Windows lacks some
            link.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)


def _sqlite_engine(path: Path) -> AsyncEngine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise UnusableDatabase(
            f"Troyes needs SQLite 3.35 or newer, and this Python has {sqlite3.sqlite_version}:"
            " use another Python, or Postgres."
        )
    if os.path.isdir(path):
        raise UnusableDatabase(f"{path} is a folder: the database URL must name a file in it.")
    try:
        path.parent.mkdir(0o700, parents=True, exist_ok=True)  # games hold their secrets
    except OSError as error:
        raise UnusableDatabase(f"Cannot make the folder {path.parent}: {error.strerror}.") from None
    # SQLite keeps its log beside the file, and would only say that it is "unable to open" it.
    for needed in (path.parent, path):
        if os.path.exists(needed) and not os.access(needed, os.W_OK):
            raise UnusableDatabase(f"Cannot keep games in {needed}: it is read-only for this user.")
    engine = create_async_engine(
        URL.create("sqlite+aiosqlite", database=str(path)),
        connect_args={"timeout": STATEMENT_TIMEOUT},
        pool_size=4,
        max_overflow=0,
        pool_timeout=STATEMENT_TIMEOUT,
        hide_parameters=True,
    )

    @event.listens_for(engine.sync_engine, "connect")
    def make_commits_durable(connection: Any, _record: object) -> None:
        cursor = connection.cursor()
        # The file remembers this. Of several that set it at once, one does and the rest fail.
        with suppress(sqlite3.OperationalError):
            cursor.execute("PRAGMA journal_mode = WAL")
        cursor.execute("PRAGMA synchronous = FULL")
        cursor.execute("PRAGMA fullfsync = ON")  # macOS's plain fsync stops at the drive's cache
        cursor.close()

    return engine
