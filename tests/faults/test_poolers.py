"""A real PgBouncer, on loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.commands import troyes
from tests.support.in_process import InProcess
from tests.support.players import start_game, to_move
from tests.support.programs import find_program, free_port, wait_until

PGBOUNCER = find_program("pgbouncer", folders=[Path("/usr/sbin")])
pytestmark = pytest.mark.skipif(not PGBOUNCER, reason="Install pgbouncer to run this.")


def listens(port):
    with socket.socket() as link:
        return link.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def pooled(postgres, mode, round_robin=0):
    """The URL of a new database, through a pooler."""
    port = free_port()
    (users := postgres.folder / "users").write_text('"troyes" ""\n')
    (settings := postgres.folder / f"{port}.ini").write_text(
        f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\n"
        f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = trust\nauth_file = {users}\n"
        f"pool_mode = {mode}\nserver_round_robin = {round_robin}\nmin_pool_size = 3\n"
    )
    user = "nobody" if os.geteuid() == 0 else None
    with subprocess.Popen([PGBOUNCER, "-q", settings], user=user) as pooler:
        try:
            wait_until(lambda: listens(port), "PgBouncer to start")
            yield postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
        finally:
            pooler.kill()


@pytest.mark.parametrize("round_robin", [0, 1])
def test_transaction_mode_is_refused_in_one_sentence_and_nothing_leaks(postgres, round_robin):
    with pooled(postgres, "transaction", round_robin) as url:
        result = troyes("rooms", "--database-url", url)

        (sentence,) = result.stderr.splitlines()
        assert "pooler in transaction mode" in sentence
        assert postgres.sql(url, "SHOW enable_seqscan") == "on"


def test_session_mode_works(postgres):
    with pooled(postgres, "session") as url, InProcess(url) as server:
        mover = to_move(start_game(server))

        assert mover.send(mover.legal()[0]) == mover.seq
