"""Delays uvicorn's handling of SIGTERM until the socket messages in flight are answered.

uvicorn waits for HTTP requests but closes sockets at once, so a command would miss its ack.
"""

import asyncio
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_TIME_TO_COMMIT = 5


class Shutdown:
    def __init__(self) -> None:
        self.has_begun = False
        self.in_flight = 0
        """How many socket messages are being answered."""
        self._draining: asyncio.Task[None] | None = None

    @contextmanager
    def before_sigterm(self) -> Iterator[None]:
        stop_serving = signal.getsignal(signal.SIGTERM)
        if not callable(stop_serving) or threading.current_thread() != threading.main_thread():
            yield
            return
        loop = asyncio.get_running_loop()

        async def drain() -> None:
            deadline = time.monotonic() + _TIME_TO_COMMIT
            while self.in_flight and time.monotonic() < deadline:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
            stop_serving(signal.SIGTERM, None)

        def begin() -> None:
            if not self.has_begun:
                self.has_begun = True
                self._draining = loop.create_task(drain())

        signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(begin))
        try:
            yield
        finally:
            signal.signal(signal.SIGTERM, stop_serving)
