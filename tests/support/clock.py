"""A clock that a test can put forward, so that it need not wait."""

import asyncio
import time

from app.clock import Clock


class SkippingClock(Clock):
    """It runs as the real one does. `skip` moves it on, and fires the timers that are then due."""

    def __init__(self):
        self._skipped = 0
        self._timers = set()

    def now(self):
        return time.time() + self._skipped

    def call_later(self, delay, callback):
        return _Timer(self, self.now() + delay, callback)

    def skip(self, seconds):
        self._skipped += seconds
        for timer in list(self._timers):
            timer.loop.call_soon_threadsafe(timer.set_again)


class _Timer:
    def __init__(self, clock, due, callback):
        self.loop = asyncio.get_running_loop()
        self._clock, self._due, self._callback = clock, due, callback
        clock._timers.add(self)
        self._set()

    def set_again(self):
        if self in self._clock._timers:
            self._handle.cancel()
            self._set()

    def cancel(self):
        self._clock._timers.discard(self)
        self._handle.cancel()

    def _set(self):
        self._handle = self.loop.call_later(self._due - self._clock.now(), self._fire)

    def _fire(self):
        self.cancel()
        self._callback()
