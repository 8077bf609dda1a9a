"""Finds the outside programs that some tests need, and waits for conditions."""

import itertools
import os
import secrets
import shutil
import socket
import time
from contextlib import suppress
from pathlib import Path

import pytest

PATIENCE = 60  # seconds; generous, since a loaded machine must not fail a test

_FIRST_PORT, _PORTS_PER_WORKER = 12_000, 2_000
_ports_taken = itertools.count(secrets.randbelow(_PORTS_PER_WORKER))  # apart from another run


def find_program(*names, folders=()):
    path = os.pathsep.join([os.environ.get("PATH", ""), *map(str, folders)])
    return next((Path(found) for name in names if (found := shutil.which(name, path=path))), None)


def require_program(*names, install, folders=()):
    """The first of these programs that exists. Otherwise the test skips, or fails in CI."""
    return find_program(*names, folders=folders) or pytest.skip(f"Install {install} to run this.")


def free_port():
    """One that stays free while its program starts or restarts.

    It is below those that the system gives out, and each worker of a run has a range of its own.
    """
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 10
    for _ in range(_PORTS_PER_WORKER):
        port = _FIRST_PORT + worker * _PORTS_PER_WORKER + next(_ports_taken) % _PORTS_PER_WORKER
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("No port is free.")


def wait_until(condition, what="the condition", timeout=PATIENCE):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + timeout
    while not (outcome := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {timeout} s for {what}.")
        time.sleep(0.02)
    return outcome


def children_of(parent):
    processes = (int(folder.name) for folder in Path("/proc").glob("[0-9]*"))
    return [process for process in processes if _status(process)[1:2] == [str(parent)]]


def is_running(process):
    return _status(process)[:1] not in ([], ["Z"])


def _status(process):
    """Its state, its parent and so on, as Linux lists them."""
    try:
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    except OSError:
        return []
