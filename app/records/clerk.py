"""Checks uploaded files in a process of its own, so that no file can hold up a room."""

import asyncio
import os

from anyio import CapacityLimiter, fail_after, to_process
from msgspec import json

from app.records.reading import read_record
from app.refusals import Code, Refusal

MOST_FILES = 8
"""In memory at once: one being checked, and the others waiting."""
_STUCK_AFTER = 60

_places = asyncio.Semaphore(MOST_FILES)
_one_at_a_time = CapacityLimiter(1)


async def check_apart(file: bytes) -> bytes:
    """The file's replay, as JSON. Raises `RecordError`."""
    if _places.locked():
        message = "Too many files are waiting to be checked."
        raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
    try:
        async with _places:
            with fail_after(_STUCK_AFTER):
                return await to_process.run_sync(
                    _check, file, cancellable=True, limiter=_one_at_a_time
                )
    except TimeoutError:
        raise Refusal(Code.UNAVAILABLE, "The server is too busy to check the file.") from None


def _check(file: bytes) -> bytes:
    if hasattr(os, "nice"):
        os.nice(max(0, 10 - os.nice(0)))  # people's moves come first
    return json.encode(read_record(file))
