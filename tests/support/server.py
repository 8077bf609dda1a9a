"""A real `troyes serve` process on loopback, which a test can stop, kill and start again."""

import os
import signal
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.support.nursery import ForkedServer
from tests.support.programs import PATIENCE, free_port, wait_until

_CHECKOUT = Path(__file__).parents[2]
_TEST_SETTINGS = {"rate_limits": "off", "bot_pause": 0, "undo_pause": 0, "log_level": "debug"}


def open_socket(port, path, headers=None):
    options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE}
    url = f"ws://127.0.0.1:{port}{path}"
    return connect(url, additional_headers=headers, **options).__enter__()


class Server:
    """`with Server(database_url, bot_pause=1) as server: server.http.get("/healthz")`.

    Keyword arguments are settings. With no database URL, it has a SQLite file of its own.
    A `command` is run in `cwd`, in place of this checkout's `troyes`. With `uvicorn`, such as
    `["app.main:app"]`, that program runs instead, with these arguments.
    """

    def __init__(self, database_url=None, command=None, cwd=_CHECKOUT, uvicorn=None, **settings):
        self._command, self._cwd, self.uvicorn = command, cwd, uvicorn
        self._folder = tempfile.TemporaryDirectory(prefix="troyes-server-")
        self._output = Path(self._folder.name) / "output"
        self.database_url = database_url or f"sqlite:///{self._folder.name}/troyes.db"
        self.settings = _TEST_SETTINGS | settings
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self.http = self._new_client()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        self.http.close()
        self._folder.cleanup()

    @property
    def output(self):
        """All that the server has printed, over all its runs."""
        return self._output.read_text()

    def metric(self, name):
        """The sample of this name, labels included, or 0."""
        samples = (line.rpartition(" ") for line in self.http.get("/metrics").text.splitlines())
        return next((float(value) for sample, _, value in samples if sample == name), 0)

    def open_socket(self, path, headers=None):
        return open_socket(self.port, path, headers)

    def start(self, wait=True):
        own = {"host": "127.0.0.1", "port": self.port, "database_url": self.database_url}
        environment = {k: v for k, v in os.environ.items() if not k.startswith("TROYES_")}
        environment |= {f"TROYES_{k.upper()}": str(v) for k, v in (own | self.settings).items()}
        program, arguments = "app.cli", ["serve"]
        if self.uvicorn is not None:
            program, arguments = "uvicorn", [*self.uvicorn, f"--port={self.port}"]
        with self._output.open("a") as output:
            if self._command is None:
                self.process = ForkedServer(program, arguments, environment, self._output)
            else:
                self.process = subprocess.Popen(
                    [*self._command, *arguments],
                    env=environment,
                    cwd=self._cwd,
                    stdout=output,
                    stderr=subprocess.STDOUT,
                    start_new_session=True,
                )
        if wait:
            self.wait_until_ready()
        return self

    def wait_until_ready(self):
        wait_until(self._is_ready, "the server to start")

    def stop(self):
        """SIGTERM, as a host would. Returns the exit status."""
        self.process.terminate()
        return self._wait_for_exit()

    def kill(self):
        """`kill -9`, of the server and its workers."""
        if self.process and self.process.poll() is None:
            os.kill(self.process.pid, signal.SIGKILL)
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._wait_for_exit()

    def restart(self):
        """Kills the server, and starts it again on the same port and database."""
        self.kill()
        self.start()

    def upgrade(self, command=None):
        """Stops another release's server, and starts this checkout's in its place."""
        self.stop()
        self._command, self._cwd = command, _CHECKOUT
        self.start()

    def _wait_for_exit(self):
        status = self.process.wait(PATIENCE)
        self.http.close()
        self.http = self._new_client()
        return status

    def _new_client(self):
        # Idle connections are dropped before the server would, which could cut a request short.
        limits = httpx.Limits(keepalive_expiry=1)
        return httpx.Client(
            base_url=self.url, timeout=PATIENCE, limits=limits, trust_env=False, verify=False
        )

    def _is_ready(self):
        if self.process.poll() is not None:
            raise RuntimeError(f"The server exited:\n{self.output}")
        try:
            return self.http.get("/readyz").is_success
        except httpx.TransportError:
            return False


def workers_of(server):
    threads = Path(f"/proc/{server.process.pid}/task")
    children = [pid for file in threads.glob("*/children") for pid in file.read_text().split()]
    return [
        int(pid) for pid in children if "spawn_main" in Path(f"/proc/{pid}/cmdline").read_text()
    ]
