"""Shares slow work between clients, so that one with many rooms delays only those rooms."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary


class FairQueue:
    """A queue for some places. No address has more entries in it than there are places."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._free = asyncio.Semaphore(places)
        self._shares: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, client_address: str) -> AsyncIterator[None]:
        share = self._shares.setdefault(client_address, asyncio.Semaphore(self._places))
        async with share, self._free:
            yield
