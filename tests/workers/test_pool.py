import asyncio
import os
import signal
from functools import partial

import pytest

from app.workers import FairQueue, WorkerLost, WorkerPool


async def test_work_runs_in_another_process_which_is_replaced_when_it_dies():
    workers = WorkerPool(workers=1)
    try:
        first = await workers.run(os.getpid, "")

        with pytest.raises(WorkerLost):
            await workers.run(partial(os.kill, first, signal.SIGKILL), "")

        assert await workers.run(os.getpid, "") not in (first, os.getpid())
    finally:
        await workers.close()


async def test_background_work_leaves_a_worker_free_for_live_tables(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    workers = WorkerPool(workers=1)
    try:
        blocked = asyncio.create_task(workers.run(pipe.read_text, "", background=True))
        queued = asyncio.create_task(workers.run(os.getpid, "other", background=True))
        await asyncio.sleep(0)

        await workers.run(partial(pipe.write_text, "from a live table"), "")

        assert await blocked == "from a live table"
        await queued
    finally:
        await workers.close()


async def test_one_clients_hundred_questions_delay_anothers_by_one():
    queue, served = FairQueue(1), []

    async def ask(client_address):
        async with queue.turn(client_address):
            await asyncio.sleep(0)
            served.append(client_address)

    await asyncio.gather(*map(ask, ["greedy"] * 100 + ["modest"]))

    assert served.index("modest") == 1
