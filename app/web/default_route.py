"""Which interface leads out of this machine, read from the routing table. Nothing is sent."""

import re
import subprocess
import sys
import time
from functools import lru_cache
from pathlib import Path

_KEPT_FOR = 30  # seconds: a laptop changes networks


def default_interface() -> str | None:
    """Its name, or on Windows its address."""
    return _look_up(time.monotonic() // _KEPT_FOR)


@lru_cache(maxsize=1)
def _look_up(_period: float) -> str | None:
    try:
        if sys.platform == "win32":
            return in_windows_table(_output_of("route", "print", "-4"))
        if sys.platform == "linux":
            return in_linux_table(Path("/proc/net/route").read_text())
        return in_bsd_answer(_output_of("/sbin/route", "-n", "get", "default"))
    except (OSError, subprocess.SubprocessError):
        return None


def in_linux_table(table: str) -> str | None:
    routes = re.findall(r"^(\S+)\t0{8}\t(?:\S+\t){4}(\d+)\t0{8}", table, re.MULTILINE)
    return _cheapest(routes)


def in_windows_table(table: str) -> str | None:
    """Its headings and a gateway's "On-link" are translated, so only the numbers are read."""
    row = r"^ *0\.0\.0\.0 +0\.0\.0\.0 +\S.*? +(\d+(?:\.\d+){3}) +(\d+)\s*$"
    return _cheapest(re.findall(row, table, re.MULTILINE))


def in_bsd_answer(answer: str) -> str | None:
    found = re.search(r"interface: (\S+)", answer)
    return found[1] if found else None


def _cheapest(routes: list[tuple[str, str]]) -> str | None:
    return min(routes, key=lambda route: int(route[1]))[0] if routes else None


def _output_of(*command: str) -> str:
    return subprocess.run(command, capture_output=True, timeout=2, check=True).stdout.decode(
        errors="replace"
    )
