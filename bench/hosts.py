"""The servers under measurement, each with a throwaway Postgres of its own that syncs to disk."""

import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, Protocol

from app.settings import Settings
from bench.games import SEATS, Script
from bench.tables import PeerTable, StoredRoom, Table, TroyesTable
from bench.usage import cpu_seconds
from tests.support.postgres import Postgres
from tests.support.programs import free_port, wait_until
from tests.support.server import Server

_PEER = Path(__file__).parent / "peer" / "server.js"
# All load comes from one address, and bots must never rest. The rest is as a host would run it.
_SETTINGS = {"rate_limits": "off", "bot_pause": 0} | {
    name: Settings.model_fields[name].default for name in ("log_level", "undo_pause")
}


class Host(Protocol):
    def new_table(self, script: Script) -> Table: ...

    def cpu_seconds(self) -> float: ...


class Troyes:
    def __init__(self, postgres: Postgres, **settings: object) -> None:
        """`settings` may hold `database_url`, `uvicorn` and `cwd`, as for `Server`."""
        self.postgres = postgres
        command = [sys.executable, "-m", "uvicorn" if "uvicorn" in settings else "app.cli"]
        url = settings.pop("database_url", None) or postgres.new_database()
        self.server = Server(url, command, **_SETTINGS | settings)

    def new_table(self, script: Script) -> TroyesTable:
        room = self.found_room(script.seed)
        tokens = [room["token"]]
        for seat in range(1, SEATS):
            tokens.append(self.post(f"/{room['room']}/seats", {"name": f"Player {seat}"})["token"])
        self.command(room["room"], tokens[0], {"type": "start"})
        return self.table_at(StoredRoom(room["room"], tuple(tokens), script))

    def table_at(self, room: StoredRoom) -> TroyesTable:
        return TroyesTable(self.server.port, room)

    def cpu_seconds(self) -> float:
        return cpu_seconds([self.server.process.pid, self.postgres.pid])

    def found_room(self, seed: str) -> Any:
        return self.post("", {"name": "Host", "seed": seed})

    def command(self, room: str, token: str, command: object) -> None:
        seq = self.seq_of(room)
        self.post(f"/{room}/commands", {"id": str(seq), "seq": seq, "command": command}, token)

    def seq_of(self, room: str) -> int:
        return int(self.server.http.get(f"/api/rooms/{room}").json()["seq"])

    def post(self, path: str, body: object, token: str | None = None) -> Any:
        headers = {"authorization": f"Bearer {token}"} if token else {}
        answer = self.server.http.post(f"/api/rooms{path}", json=body, headers=headers)
        return answer.raise_for_status().json()

    def sql(self, statement: str) -> str:
        return str(self.postgres.sql(self.server.database_url, statement))

    def copy_rooms(self, originals: list[str], count: int) -> list[str]:
        """Copies these rooms in turn, row for row, which is much faster than playing them."""
        listed = ",".join(originals)
        return self.sql(f"""
            WITH copy AS MATERIALIZED (
                SELECT translate(left(md5(random()::text), 16), '0189', 'wxyz') AS id, n,
                    ('{{{listed}}}'::text[])[n % {len(originals)} + 1] AS original
                FROM generate_series(0, {count - 1}) AS n
            ), listings AS (
                INSERT INTO rooms SELECT copy.id, status, created_at, changed_at, wake_at, packed_at
                FROM copy JOIN rooms ON rooms.id = original
            ), entries AS (
                INSERT INTO journal
                SELECT id, seq, format, entry, table_state, cards, position, packed
                FROM copy JOIN journal ON room = original
            )
            SELECT id FROM copy ORDER BY n
        """).split()


class Peer:
    def __init__(self, port: int, processes: list[int]) -> None:
        self._port = port
        self._processes = processes

    def new_table(self, script: Script) -> PeerTable:
        return PeerTable(self._port, script)

    def cpu_seconds(self) -> float:
        return cpu_seconds(self._processes)


@contextmanager
def run_troyes(postgres: Postgres | None = None, **settings: object) -> Iterator[Troyes]:
    with ExitStack() as stack:
        host = Troyes(postgres or stack.enter_context(Postgres(durable=True)), **settings)
        stack.enter_context(host.server)
        yield host
        if "Traceback" in host.server.output:
            raise RuntimeError(f"The server met an error:\n{host.server.output}")


@contextmanager
def run_peer(with_postgres: bool, patches: bool = False) -> Iterator[Peer]:
    """Without `patches` it sends whole states, which is its default and costs it less CPU."""
    with ExitStack() as stack:
        port, processes = free_port(), []
        command = ["node", str(_PEER), "--port", str(port), *["--delta"] * patches]
        if with_postgres:
            postgres = stack.enter_context(Postgres(durable=True))
            command += ["--postgres", postgres.new_database()]
            processes.append(postgres.pid)
        node = stack.enter_context(subprocess.Popen(command, stdout=subprocess.DEVNULL))
        stack.callback(node.kill)
        wait_until(lambda: _listens(port), "the peer to start")
        yield Peer(port, [node.pid, *processes])


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
