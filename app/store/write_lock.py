"""Lets one connection at a time write to a SQLite file.

SQLite's own lock ends before the checkpoint that follows a commit. Up to release 3.51.2, a commit
that races another connection's checkpoint can be lost: https://sqlite.org/wal.html#walresetbug
"""

import asyncio
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

_RETRY_DELAY = 0.002


class WriteLock:
    def __init__(self, database: Path, timeout: float) -> None:
        self._file = f"{database}-lock"
        self._timeout = timeout
        self._in_this_process = asyncio.Lock()

    @asynccontextmanager
    async def held(self) -> AsyncIterator[None]:
        async with asyncio.timeout(self._timeout) as waiting, self._in_this_process:
            if sys.platform == "win32":  # which has no flock
                waiting.reschedule(None)
                yield
                return
            import fcntl

            # Against a command such as `troyes rooms --delete`, run beside the server.
            file = os.open(self._file, os.O_RDONLY | os.O_CREAT, 0o644)
            try:
                while True:
                    try:
                        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                        break
                    except BlockingIOError:
                        await asyncio.sleep(_RETRY_DELAY)
                waiting.reschedule(None)
                yield
            finally:
                fcntl.flock(file, fcntl.LOCK_UN)  # a child forked meanwhile would keep it
                os.close(file)
