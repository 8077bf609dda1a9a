"""The one pool of worker processes, for whatever would hold up the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from app.workers.fair_queue import FairQueue

_STUCK_AFTER = 60

T = TypeVar("T")


class WorkerLost(Exception):
    """A worker died or did not answer. The next call starts new ones."""


class WorkerPool:
    """`workers` processes serve live tables. One more takes background work, so that a table
    never queues behind it. Each starts when it is first needed.

    They share one executor: a worker that dies or is stuck, on background work too, ends the work
    of all, whose callers get `WorkerLost`.
    """

    def __init__(self, workers: int) -> None:
        self._size = workers + 1
        self._live = FairQueue(workers)
        self._background = FairQueue(1)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[], T], client_address: str, background: bool = False) -> T:
        """`work` must be picklable, such as a `partial` of a module's function."""
        async with (self._background if background else self._live).turn(client_address):
            pool = self._pool = self._pool or self._new_pool()
            try:
                answer = asyncio.wrap_future(pool.submit(_with_alarm, work))
                return await asyncio.wait_for(answer, _STUCK_AFTER)
            except (BrokenProcessPool, TimeoutError) as error:
                if self._pool is pool:
                    self._pool = None
                    pool.shutdown(wait=False, cancel_futures=True)
                raise WorkerLost from error

    async def close(self) -> None:
        """Waits for the workers, or the server's log would end with a warning about semaphores."""
        pool, self._pool = self._pool, None
        if pool:
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._size, context, initializer=_prepare_worker)


def _with_alarm(work: Callable[[], T]) -> T:
    if hasattr(signal, "alarm"):
        signal.alarm(_STUCK_AFTER)  # ends a worker that would never answer
    try:
        return work()
    finally:
        if hasattr(signal, "alarm"):
            signal.alarm(0)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server to handle
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin on matrices this small
    if hasattr(os, "nice"):
        os.nice(10)  # people's moves come first
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
