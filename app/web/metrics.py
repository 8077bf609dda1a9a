"""Figures for Prometheus. No label holds anything that a visitor chose."""

import asyncio
import os
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import get_args

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from app.rooms import Kind, RoomRegistry

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
"""The variable that names where several workers keep their figures, for any of them to add up."""
_SAMPLE_INTERVAL = 1

RESPONSES = Counter("troyes_http_responses", "HTTP answers.", ["status"])
REFUSALS = Counter("troyes_refusals", "Refused requests and socket messages.", ["code"])
COMMAND_SECONDS = Histogram(
    "troyes_command_seconds",
    "From an accepted command's arrival to its commit.",
    buckets=(0.005, 0.025, 0.1, 0.5, 2.5),
)
SOCKETS = Gauge("troyes_sockets", "Open sockets.", multiprocess_mode="livesum")
_CHANGES = Counter("troyes_changes", "Changes of rooms that this server stored.", ["kind"])
_ROOMS = Gauge("troyes_cached_rooms", "Rooms in memory.", multiprocess_mode="livesum")
_TASKS = Gauge("troyes_tasks", "Running asyncio tasks.", multiprocess_mode="livesum")
_BLOCKS = Gauge("troyes_memory_blocks", "Small objects in memory.", multiprocess_mode="livesum")
_DATABASE_UP = Gauge("troyes_database_up", "1 if writes succeed.", multiprocess_mode="livemin")
_LAG = Gauge("troyes_loop_lag_seconds", "How late a timer fired.", multiprocess_mode="livemax")


@asynccontextmanager
async def measuring(registry: RoomRegistry) -> AsyncIterator[None]:
    changes = {kind: _CHANGES.labels(kind) for kind in get_args(Kind)}
    registry.on_stored.append(lambda entry: changes[entry.kind].inc())
    sampler = asyncio.create_task(_keep_sampling(registry))
    try:
        yield
    finally:
        sampler.cancel()
        await asyncio.wait([sampler])


def report(registry: RoomRegistry) -> bytes:
    _sample(registry)
    _TASKS.set(len(asyncio.all_tasks()))
    _BLOCKS.set(sys.getallocatedblocks())
    folder = os.environ.get(SHARED_FOLDER)
    if not folder:
        return generate_latest()
    _forget_dead_workers(Path(folder))
    shared = CollectorRegistry()
    multiprocess.MultiProcessCollector(shared)  # type: ignore[no-untyped-call]
    return generate_latest(shared)


async def _keep_sampling(registry: RoomRegistry) -> None:
    while True:
        _sample(registry)
        due = time.monotonic() + _SAMPLE_INTERVAL
        await asyncio.sleep(_SAMPLE_INTERVAL)
        _LAG.set(max(time.monotonic() - due, 0))


def _sample(registry: RoomRegistry) -> None:
    _ROOMS.set(len(registry.rooms))
    _DATABASE_UP.set(registry.services.is_database_up)


def _forget_dead_workers(folder: Path) -> None:
    if os.name != "posix":
        return  # elsewhere, signal 0 does more than ask
    for file in folder.glob("gauge_livesum_*.db"):
        worker = int(file.stem.rpartition("_")[2])
        try:
            os.kill(worker, 0)
        except OSError:
            multiprocess.mark_process_dead(worker)  # type: ignore[no-untyped-call]
