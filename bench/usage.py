"""What processes use, as Linux counts it."""

import os
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tests.support.programs import children_of

_TICK = 1 / os.sysconf("SC_CLK_TCK")


def cpu_seconds(parents: Iterable[int]) -> float:
    """The user and system time of these processes and of their children, living or ended."""
    total = 0.0
    for parent in parents:
        for process in (parent, *children_of(parent)):
            with suppress(OSError):  # it has just ended
                total += time.clock_gettime(_cpu_clock(process))
        fields = Path(f"/proc/{parent}/stat").read_text().rpartition(")")[2].split()
        total += (int(fields[13]) + int(fields[14])) * _TICK
    return total


def peak_megabytes(process: int) -> float:
    return _megabytes(process, "VmHWM:")


def resident_megabytes(process: int) -> float:
    return _megabytes(process, "VmRSS:")


def _megabytes(process: int, field: str) -> float:
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition(field)[2].split()[0]) * 1024 / 1e6


def _cpu_clock(process: int) -> int:
    """What clock_getcpuclockid(3) gives. It counts nanoseconds, where /proc counts ticks."""
    return ~process << 3 | 2
