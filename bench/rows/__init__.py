"""The report's rows. Each function measures one scenario, and gives the figures that it yields."""

from collections.abc import Callable, Iterator

from bench.figures import Figure
from bench.rows import (
    commits,
    crowd,
    engine,
    lists,
    migration,
    moves,
    pairing,
    sockets,
    storage,
    taps,
    worst_position,
)
from bench.scale import Scale

ROWS: dict[str, Callable[[Scale], Iterator[Figure]]] = {
    "saturated": moves.saturated,
    "paced": moves.paced,
    "bytes": moves.bytes_sent,
    "rounds": moves.first_and_last_round,
    "crowd": crowd.measure,
    "commits": commits.measure,
    "sockets": sockets.measure,
    "worst": worst_position.measure,
    "engine": engine.measure,
    "pairing": pairing.measure,
    "taps": taps.measure,
    "lists": lists.measure,
    "migration": migration.measure,
    "stored": storage.measure,  # last, since the disk is busy with it for a while afterwards
}
