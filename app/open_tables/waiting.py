"""Keeps a live table on the list while its people are there, or are waiting on another page."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.rooms import Caller, Room, RoomRegistry, Services, require_seat
from app.store import Unavailable
from app.workers import repeat

_POLLS_BETWEEN_NOTES = 2
_ROOMS_PER_WRITE = 500


async def note_waiting(services: Services, room: Room, caller: Caller) -> None:
    """A sign of life from someone who has a seat. It counts only in the lobby."""
    table, now = room.state.table, services.clock.now()
    seat = require_seat(table.seat_held_by(caller))
    if room.state.game is None and table.options.listed and table.options.pace == "live":
        room.presence.note_sign([table.members[seat].id], now)
        room.take_attendance()
        await services.store.open_tables.note_seen([room.id], now)


async def note_attended(registry: RoomRegistry, since: float) -> None:
    """The listed tables at which someone is connected to this server, or has moved `since`."""
    attended = [
        room.id
        for room in registry.rooms.values()
        if room.state.table.options.listed and room.state.status != "finished"
        if room.presence.here.members or room.state.game_changed_at > since
    ]
    index, now = registry.services.store.open_tables, registry.services.clock.now()
    for start in range(0, len(attended), _ROOMS_PER_WRITE):
        await index.note_seen(attended[start : start + _ROOMS_PER_WRITE], now)


@asynccontextmanager
async def noting_attendance(registry: RoomRegistry) -> AsyncIterator[None]:
    clock, settings = registry.services.clock, registry.services.settings
    since = clock.now()

    async def note_since_last_time() -> None:
        nonlocal since
        began = clock.now()
        await note_attended(registry, since)
        since = began

    pause = _POLLS_BETWEEN_NOTES * settings.poll_interval
    task = asyncio.create_task(repeat(note_since_last_time, pause, Unavailable))
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
