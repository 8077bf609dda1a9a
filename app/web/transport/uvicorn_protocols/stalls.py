"""Drops a connection whose client has stopped reading, which asyncio and uvicorn never do."""

import asyncio
from functools import cache

from app.settings import Settings

_LARGEST_UNSENT = 32 * 1024 * 1024


@cache
def client_timeout() -> float:
    return Settings().client_timeout


class DropsStalledReaders(asyncio.Protocol):
    transport: asyncio.Transport
    _stall_check: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._check_stall(self.transport.get_write_buffer_size(), 0)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_checking()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_checking()

    def _check_stall(self, unsent_before: int, seconds: int) -> None:
        unsent = self.transport.get_write_buffer_size()
        if unsent < unsent_before:
            seconds = 0
        if seconds >= client_timeout() or unsent > _LARGEST_UNSENT:
            self.transport.abort()  # close() would wait until the rest is read
        else:
            loop = asyncio.get_running_loop()
            self._stall_check = loop.call_later(1, self._check_stall, unsent, seconds + 1)

    def _stop_checking(self) -> None:
        if self._stall_check:
            self._stall_check.cancel()
