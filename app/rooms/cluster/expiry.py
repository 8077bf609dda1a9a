"""Deletes the lobbies that never started, and old games if the host has asked for that."""

import structlog

from app.rooms.model.entries import FORMAT, read_entry
from app.settings import Settings
from app.store import Store

_DAY = 24 * 60 * 60
_ROOMS_PER_SWEEP = 200

log = structlog.get_logger()


async def expire_rooms(store: Store, settings: Settings, now: float) -> list[str]:
    """The rooms that it deleted."""
    expired = await _expire(store, ["lobby"], now - settings.lobby_expiry_days * _DAY)
    if settings.game_expiry_days is not None:
        cutoff = now - settings.game_expiry_days * _DAY
        expired += await _expire(store, ["playing", "finished"], cutoff)
    if expired:
        log.info("rooms_expired", count=len(expired))
    return expired


async def _expire(store: Store, statuses: list[str], cutoff: float) -> list[str]:
    candidates = await store.directory.unchanged_since(statuses, cutoff, _ROOMS_PER_SWEEP)
    if not candidates:
        return []
    expired = []
    for room, row in (await store.journal.last_rows(candidates)).items():
        if row.format > FORMAT:
            continue
        # The directory misses ordinary moves, and the game may have begun a moment ago.
        last = read_entry(row)
        if last.at >= cutoff or last.status not in statuses:
            await store.directory.note_change(room, last.at)
        elif await store.directory.delete(room, only_at=row.seq):
            expired.append(room)
    return expired
