"""The whole application inside the test's process: no port, and a clock that can skip ahead."""

import asyncio
import logging
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from logging.handlers import BufferingHandler
from unittest.mock import patch

from starlette.testclient import TestClient

from app.rooms.cluster import heartbeat
from app.settings import Settings
from app.web.application import create_app
from tests.support.clock import SkippingClock
from tests.support.programs import PATIENCE

_TEST_SETTINGS = {"rate_limits": False, "bot_pause": 0, "undo_pause": 0, "log_level": "debug"}
_log = BufferingHandler(capacity=10**6)


class InProcess:
    """`with InProcess(veto_time=5) as server`. The clients of `players.py` take it for a `Server`.

    With no database URL, it has a SQLite file of its own. `beside` another, it shares its clock.
    """

    def __init__(self, database_url=None, beside=None, **settings):
        self._exits = ExitStack()
        folder = self._exits.enter_context(tempfile.TemporaryDirectory(prefix="troyes-"))
        self.database_url = database_url or f"sqlite:///{folder}/troyes.db"
        self.url = "http://testserver"
        self.clock = beside.clock if beside else SkippingClock()
        self._cluster = beside._cluster if beside else []
        own = {"TROYES_DATABASE_URL": self.database_url}
        self.app = create_app(
            Settings(**_TEST_SETTINGS | own | settings), migrates=True, clock=self.clock
        )
        self.http = TestClient(self.app)

    def __enter__(self):
        logging.getLogger("troyes").handlers = [_log]
        self._log_start = len(_log.buffer)  # earlier tests may have provoked errors on purpose
        # Skipped time is then no outage.
        self._exits.enter_context(patch.object(heartbeat, "_SHORTEST_LEASE", 10**10))
        self._exits.enter_context(self.http)
        self._cluster.append(self)
        return self

    def __exit__(self, *_):
        self._cluster.remove(self)
        self._exits.close()
        output = "\n".join(record.getMessage() for record in _log.buffer[self._log_start :])
        del _log.buffer[self._log_start :]
        assert "Traceback" not in output, output

    @property
    def registry(self):
        return self.app.state.registry

    def call(self, function, *arguments):
        """Runs an async function on the application's event loop."""
        return self.http.portal.call(function, *arguments)

    def skip(self, seconds):
        """Puts the clock forward, and returns when the jobs that fell due have run."""
        self.clock.skip(seconds)
        for server in self._cluster:
            server.call(server._finish_jobs)

    def open_socket(self, path, headers=None):
        return _Connection(self.http.websocket_connect(path, headers=headers or {}))

    async def _finish_jobs(self):
        running = self.registry.scheduler._tasks._tasks
        await asyncio.sleep(0.005)  # a timer that is due fires after a millisecond
        async with asyncio.timeout(PATIENCE):
            while running:
                await asyncio.wait(running)
                await asyncio.sleep(0.005)


class _Connection:
    """With the methods of a connection of the `websockets` library."""

    def __init__(self, session):
        self._exits = ExitStack()
        # The session's own reading has no time limit.
        self._reader = self._exits.enter_context(ThreadPoolExecutor(max_workers=1))
        self._session = self._exits.enter_context(session)
        self.send, self.close = self._session.send_text, self._exits.close

    def recv(self, timeout=None):
        return self._reader.submit(self._session.receive_text).result(timeout)
