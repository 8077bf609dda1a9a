"""Renews this server's lease, and measures the time during which no server could store a move."""

import structlog

from app.rooms.services import Services
from app.store import Unavailable

_MISSED_BEATS = 4
"""After this many, a server's lease lapses."""
_SHORTEST_LEASE = 8

log = structlog.get_logger()


async def beat(services: Services) -> None:
    lease = max(_MISSED_BEATS * services.settings.poll_interval + 2, _SHORTEST_LEASE)
    # A server that was itself cut off cannot tell whether another ran, so all of the gap counts.
    tolerated_gap = lease if services.is_database_up else 0
    try:
        await services.store.journal.check_writes()
        outcome = await services.store.cluster.beat(services.clock.now(), lease, tolerated_gap)
    except Unavailable as failure:
        if services.is_database_up:
            log.error("database_unavailable", cause=str(failure))
        services.is_database_up = False
        if failure.is_disk_full:
            await services.store.notifier.report_refused_write()
        raise
    if not services.is_database_up:
        log.info("database_available")
    services.is_database_up = True
    services.clock.align(outcome.last_seen)
    services.was_forgotten |= outcome.was_forgotten
    services.downtime = max(services.downtime, outcome.downtime)
    services.store.notifier.has_peers = outcome.has_peers
