"""The processes in which bots think, away from the event loop."""

import asyncio
import multiprocessing
import os
import random
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from msgspec import json

from app import bots, rules
from app.workers.fair_queue import FairQueue

THINKING_TIME = 2.0
"""A safety net: a bot counts its effort in steps, and normally ends well before."""
_STUCK_AFTER = 60


class WorkerPool:
    """A fixed number of workers. Rooms take turns, each with one question at a time."""

    def __init__(self, workers: int) -> None:
        self._workers = workers
        self._queue = FairQueue(workers)
        self._pool: ProcessPoolExecutor | None = None

    async def choose(
        self, level: str, view: rules.View, salt: str, client_address: str
    ) -> rules.Move:
        async with self._queue.turn(client_address):
            pool = self._pool = self._pool or self._new_pool()
            try:
                thought = asyncio.wrap_future(pool.submit(_choose, level, view, salt))
                return await asyncio.wait_for(thought, _STUCK_AFTER)
            except (BrokenProcessPool, TimeoutError):
                if self._pool is pool:
                    self._pool = None
                    pool.shutdown(wait=False, cancel_futures=True)
                raise

    async def close(self) -> None:
        """Waits for the workers, or the server's log would end with a warning about semaphores."""
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._workers, context, initializer=_prepare_worker)


def _choose(level: str, view: rules.View, salt: str) -> rules.Move:
    # The same view gets the same answer, so an undo cannot fish for another.
    rng = random.Random(salt.encode() + json.encode(view))
    if hasattr(signal, "alarm"):
        signal.alarm(_STUCK_AFTER)  # ends a worker that would never answer
    try:
        return bots.choose(level, view, rng, time.monotonic() + THINKING_TIME)
    finally:
        if hasattr(signal, "alarm"):
            signal.alarm(0)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come first
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
