import asyncio
from unittest.mock import Mock

import pytest

from app.workers import repeat, repeating


def test_a_job_goes_on_after_failures_and_only_the_unexpected_one_is_logged(monkeypatch):
    monkeypatch.setattr(repeating, "log", log := Mock())
    failures = [TimeoutError, KeyError, asyncio.CancelledError]

    async def sweep():
        raise failures.pop(0)

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(repeat(sweep, 0, TimeoutError))

    log.exception.assert_called_once_with("background_job_failed", job="sweep")
