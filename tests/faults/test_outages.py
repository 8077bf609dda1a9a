"""The database stops, falls silent or fills its disk; the server is asked to stop."""

import resource
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from app.store import Listing, Row, Unavailable
from tests.support.players import Refused, create_room, start_game, to_move
from tests.support.postgres import Postgres
from tests.support.programs import PATIENCE, wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.support.stores import migrated_store, stored_rows


class Site:
    """A server that reaches a Postgres of its own through a proxy."""

    def __init__(self, postgres, link, server, url):
        self.postgres, self.link, self.server, self._url = postgres, link, server, url

    def sql(self, statement):
        return self.postgres.sql(self._url, statement)

    def on_append(self, statement):
        """Has Postgres run this whenever a row is added to the journal."""
        self.sql(
            "CREATE OR REPLACE FUNCTION meddle() RETURNS trigger LANGUAGE plpgsql"
            f" AS $$ BEGIN {statement}; RETURN NEW; END $$;"
            " CREATE OR REPLACE TRIGGER meddle BEFORE INSERT ON journal"
            " FOR EACH ROW EXECUTE FUNCTION meddle()"
        )


@pytest.fixture(scope="module")
def running_site(postgres):
    with Postgres() as own, Proxy(own.port) as link:
        url = own.new_database()
        with Server(url.replace(f":{own.port}/", f":{link.port}/"), poll_interval=0.2) as server:
            yield Site(own, link, server, url)
            assert "Traceback" not in server.output, server.output


@pytest.fixture
def site(running_site):
    if running_site.server.process.poll() is not None:
        running_site.server.start()
    running_site.server.wait_until_ready()
    running_site.on_append("NULL")
    return running_site


class Move:
    """A move about to be made, which can be sent any number of times under one id."""

    def __init__(self, server):
        self.mover = to_move(start_game(server))
        self.body = {"id": "once", "seq": self.mover.seq, "command": self.mover.legal()[0]}
        self.seq = self.body["seq"] + 1

    def send(self):
        return self.mover.request("POST", "/commands", json=self.body)

    def refusal(self):
        response = self.send()
        assert (response.status_code, response.headers["retry-after"]) == (503, "1")
        return response.json()["error"]

    def assert_made_once_in_the_end(self):
        wait_until(lambda: self.send().is_success, "the move to be accepted")
        assert self.send().json() == {"seq": self.seq}
        assert stored_rows(self.mover)[-1].seq == self.seq


def says_unavailable(socket):
    socket.write({"type": "ping"})
    return socket.next("pong").get("unavailable", False)


def test_while_postgres_is_down_commands_get_503_and_then_play_goes_on_by_itself(site):
    move, http = Move(site.server), site.server.http
    with move.mover.spectator().connect() as watcher:
        site.postgres.kill()
        try:
            assert move.refusal()["code"] == "unavailable"
            with pytest.raises(Refused, match="unavailable"):
                create_room(site.server)
            paths = ("/healthz", "/readyz", "/", f"/r/{move.mover.room}")
            assert [http.get(path).status_code for path in paths] == [200, 503, 200, 200]
            wait_until(lambda: says_unavailable(watcher), "the socket to be told")
            assert site.server.metric("troyes_database_up") == 0
        finally:
            site.postgres.start()

        move.assert_made_once_in_the_end()
        assert watcher.reach(move.seq).view == move.mover.spectator().view
        wait_until(lambda: not says_unavailable(watcher), "the socket to be told")
    assert "database_unavailable" in site.server.output


def test_a_commit_whose_answer_never_comes_gets_503_and_is_not_made_twice(site):
    Move(site.server).assert_made_once_in_the_end()  # preparing the statement needs an answer
    move = Move(site.server)
    with move.mover.spectator().connect() as watcher:
        site.link.swallow(to_server=False)
        try:
            assert move.refusal()["code"] == "unavailable"
        finally:
            site.link.restore()

        assert site.sql(f"SELECT max(seq) FROM journal WHERE room = '{move.mover.room}'") == str(
            move.seq
        )
        assert watcher.reach(move.seq).seq == move.seq
        move.assert_made_once_in_the_end()


def test_connections_that_postgres_closed_while_idle_cost_nobody_a_refusal(site):
    move = Move(site.server)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"

    site.sql(f"SELECT pg_terminate_backend(pid, 30000) {others}")

    assert move.send().json() == {"seq": move.seq}


def test_a_full_disk_under_postgres_is_named_and_games_can_still_be_seen(site):
    move = Move(site.server)
    site.on_append("RAISE disk_full")

    assert move.refusal()["reason"] == "disk_full"
    assert move.mover.seq == move.seq - 1

    site.on_append("NULL")
    move.assert_made_once_in_the_end()


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Run this on Linux.")
def test_when_sqlite_cannot_write_a_move_is_refused_and_later_accepted():
    with Server() as server:
        move = Move(server)
        unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))

        assert move.refusal()["code"] == "unavailable"

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        assert move.mover.seq == move.seq - 1
        move.assert_made_once_in_the_end()


async def test_a_full_sqlite_file_is_named_as_a_full_disk(tmp_path):
    async with migrated_store(f"sqlite:///{tmp_path}/troyes.db") as store:
        await store.journal.begin("a", Row(1, 1, b""), Listing("lobby", 0))
        await store.database.read(text("PRAGMA max_page_count = 1"))

        with pytest.raises(Unavailable) as failure:
            await store.journal.begin("b", Row(1, 1, bytes(100_000)), Listing("lobby", 0))

    assert failure.value.is_disk_full


async def test_a_commit_is_flushed_even_if_the_database_says_otherwise(postgres):
    async with migrated_store(f"{postgres.new_database()}?synchronous_commit=off") as store:
        assert await store.database.read(text("SHOW synchronous_commit")) == [("on",)]


def test_sigterm_answers_what_is_in_flight_and_sends_sockets_to_reconnect(site):
    by_socket, by_http = Move(site.server), Move(site.server)
    site.on_append("PERFORM pg_sleep(0.5)")
    is_writing = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"

    with by_socket.mover.connect() as socket, ThreadPoolExecutor(1) as thread:
        socket.write({"type": "command", **by_socket.body})
        request = thread.submit(by_http.send)
        wait_until(lambda: request.done() or site.sql(is_writing) != "0", "a write to be under way")
        site.server.process.terminate()

        assert socket.next("ack", "error") == {"type": "ack", "id": "once", "seq": by_socket.seq}
        with pytest.raises(ConnectionClosed) as closed:
            socket.next()
        assert closed.value.rcvd.code == 1012
        assert request.result().json() == {"seq": by_http.seq}
    assert site.server.process.wait(PATIENCE) in (0, -signal.SIGTERM)
    assert site.sql("SELECT count(*) FROM servers") == "0"
