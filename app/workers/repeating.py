"""Background jobs that outlive their failures."""

import asyncio
from collections.abc import Awaitable, Callable

import structlog

Job = Callable[[], Awaitable[object]]

log = structlog.get_logger()


async def attempt(job: Job, expected: type[Exception]) -> bool:
    """False if it failed. Any failure but the expected one is logged."""
    try:
        await job()
    except expected:
        return False
    except Exception:
        log.exception("background_job_failed", job=job.__name__)
        return False
    return True


async def repeat(
    job: Job, pause: float, expected: type[Exception], pause_after_failure: float | None = None
) -> None:
    """Attempts the job at once, and after each pause, until cancelled."""
    while True:
        is_done = await attempt(job, expected)
        await asyncio.sleep(pause if is_done else pause_after_failure or pause)
