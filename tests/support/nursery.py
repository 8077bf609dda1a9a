"""Starts servers in a fifth of the time, by forking a process that has done their imports."""

import atexit
import json
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

_IMPORTS = (
    "app.web.application",
    "app.web.transport.uvicorn_protocols.http",
    "aiosqlite",
    "uvloop",
)
_one_at_a_time = threading.Lock()


class ForkedServer:
    """The `main` of a module, in a session of its own, with the methods of a `Popen`."""

    def __init__(self, program, arguments, environment, output):
        with _one_at_a_time:
            nursery = _nursery()
            request = [program, arguments, environment, str(output)]
            print(json.dumps(request), file=nursery.stdin, flush=True)
            self.pid = int(nursery.stdout.readline())
        self._status_file = _status_file(output, self.pid)
        self.returncode = None

    def poll(self):
        with suppress(FileNotFoundError, ValueError):
            self.returncode = int(self._status_file.read_text())
        return self.returncode

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("troyes serve", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)


@cache
def _nursery():
    process = subprocess.Popen(
        [sys.executable, "-u", "-m", __name__],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )
    atexit.register(process.communicate)
    return process


def _status_file(output, pid):
    return Path(f"{output}.{pid}.status")


def _fork_on_request():
    """Returns in each child, with the request for it. Servers end when the tests do."""
    outputs = {}

    def reap(*_):
        for pid in list(outputs):
            with suppress(OSError):
                ended, status = os.waitpid(pid, os.WNOHANG)
                if ended:
                    code = os.waitstatus_to_exitcode(status)
                    _status_file(outputs.pop(pid), pid).write_text(str(code))

    signal.signal(signal.SIGCHLD, reap)
    for line in sys.stdin:
        *request, output = json.loads(line)
        if (pid := os.fork()) == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            os.setsid()
            return *request, output
        outputs[pid] = output
        reap()
        print(pid)
    for pid in list(outputs):
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    os._exit(0)


def _serve(program, arguments, environment, output):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    written = os.open(output, os.O_WRONLY | os.O_APPEND)
    os.dup2(written, 1)
    os.dup2(written, 2)
    import_module(program).main(arguments, prog_name=program)


if __name__ == "__main__":
    for module in ("app.cli", *_IMPORTS):
        import_module(module)
    _serve(*_fork_on_request())
