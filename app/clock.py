"""The time as the server sees it. Tests pass a clock of their own, and need not sleep."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

import structlog

_JUMP = 60
"""A smaller difference from the system's clock is drift."""
_SLEW = 0.1  # the share by which the clock runs fast or slow, to make up a difference
_FOLLOWED_AFTER = 3600
_SETTLED_AFTER = 24 * 3600

log = structlog.get_logger()


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock:
    def now(self) -> float:
        """Seconds since 1970."""
        return time.time()

    def system_time(self) -> float:
        """For what another machine checks against its own clock."""
        return self.now()

    def settled_time(self) -> float:
        """For what cannot be undone, such as deleting a room for its age."""
        return self.now()

    def resume(self, last_seen: float) -> None:
        """At the start, with the latest time that any server has stored."""

    def align(self, last_seen: float) -> None:
        """The same, after each heartbeat."""

    def call_later(self, delay: float, callback: Callable[[], None]) -> Timer:
        return asyncio.get_running_loop().call_later(delay, callback)


class SteadyClock(Clock):
    """It never goes back, even across restarts, and is slow to believe a jump ahead.

    Deadlines are stored as times, so a step of the system's clock would freeze or end them all.
    """

    def __init__(
        self, system: Callable[[], float] = time.time, ticks: Callable[[], float] = time.monotonic
    ) -> None:
        self._system, self._ticks = system, ticks
        self._set_at, self._set_to = ticks(), system()
        self._to_make_up = 0.0
        self._differs_since: float | None = None
        self._jumps: list[tuple[float, float]] = []
        """When each recent one was made, and how far it went."""

    def now(self) -> float:
        passed = self._ticks() - self._set_at
        return self._set_to + passed + max(-_SLEW * passed, min(self._to_make_up, _SLEW * passed))

    def system_time(self) -> float:
        return self._system()

    def settled_time(self) -> float:
        since = self._ticks() - _SETTLED_AFTER
        self._jumps = [(at, length) for at, length in self._jumps if at > since]
        return min(self.now() - sum(length for _, length in self._jumps), self._system())

    def resume(self, last_seen: float) -> None:
        # A long stop cannot be told from a clock that is set wrong.
        self._note_jump(self.now() - last_seen)
        self._set(max(self.now(), last_seen))

    def align(self, last_seen: float) -> None:
        now = self.now()
        behind = self._system() - now
        if abs(behind) <= _JUMP:
            self._differs_since = None
        elif self._differs_since is None:
            self._differs_since = self._ticks()
            log.warning("system_clock_differs", seconds=round(behind))
        elif self._ticks() - self._differs_since >= _FOLLOWED_AFTER:
            last_seen = max(last_seen, now + behind)
        self._note_jump(last_seen - now)
        self._set(max(now, last_seen))

    def _note_jump(self, length: float) -> None:
        if length > _JUMP:
            self._jumps.append((self._ticks(), length))

    def _set(self, now: float) -> None:
        behind = self._system() - now
        self._set_at, self._set_to = self._ticks(), now
        self._to_make_up = behind if behind <= _JUMP else 0
