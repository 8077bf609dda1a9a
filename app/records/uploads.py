"""Checks uploaded files in a worker process, so that no file can hold up a room."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from msgspec import json

from app.records.reading import read_record
from app.refusals import Code, Refusal
from app.workers import WorkerLost, WorkerPool

MOST_FILES = 8
"""In memory at once: one being checked, and the others waiting."""

T = TypeVar("T")

_places = asyncio.Semaphore(MOST_FILES)


async def check_upload(workers: WorkerPool, file: bytes, client_address: str) -> bytes:
    """The file's replay, as JSON. Raises `RecordError`."""
    return await work_on_upload(workers, partial(_check, file), client_address)


async def work_on_upload(workers: WorkerPool, work: Callable[[], T], client_address: str) -> T:
    if _places.locked():
        message = "Too many files are waiting to be checked."
        raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
    try:
        async with _places:
            return await workers.run(work, client_address, background=True)
    except WorkerLost:
        raise Refusal(Code.UNAVAILABLE, "The server is too busy to check the file.") from None


def _check(file: bytes) -> bytes:
    return json.encode(read_record(file))
