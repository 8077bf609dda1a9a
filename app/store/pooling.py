"""Finds out whether a pooler hands one session of Postgres to several clients."""

from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Any

_ROUNDS = 3


async def shares_sessions(connect: Callable[[], Awaitable[Any]]) -> bool:
    """`connect` must prepare no named statement, so that this leaves nothing in any session."""
    async with AsyncExitStack() as stack:
        stack.push_async_callback((one := await connect()).close)
        first = await _session_of(one)
        # A pooler greets its clients with a number of its own.
        if first == one.get_server_pid():
            return False
        stack.push_async_callback((other := await connect()).close)
        # In transaction mode, either both get the session last used, or each gets several.
        seen = [(await _session_of(one), await _session_of(other)) for _ in range(_ROUNDS)]
        return first == seen[0][1] or set(seen) != {(first, seen[0][1])}


async def _session_of(connection: Any) -> int:
    async with connection.transaction():
        return int(await connection.fetchval("SELECT pg_backend_pid()"))
