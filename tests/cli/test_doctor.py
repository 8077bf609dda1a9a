"""Every address that the doctor is given here is a server or a mock on loopback."""

import socket
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest

from app.cli.doctor.site import check_push, check_site
from app.settings import Settings
from app.store import notify
from tests.support.commands import troyes
from tests.support.server import Server
from tests.support.stores import with_store


def examine(server, **environment):
    """Each topic's verdict and sentence."""
    own = {"TROYES_HOST": "127.0.0.1", "PORT": str(server.port)}
    result = troyes("doctor", "--database-url", server.database_url, **own | environment)
    found = {
        line[8:23].strip(): f"{line[:8].strip()}: {line[23:]}"
        for line in result.stdout.splitlines()
    }
    assert result.exit_code == any(line.startswith("problem") for line in found.values())
    return found


@contextmanager
def mock_site(status, body="", **headers):
    """It gives one answer to every request, and so opens no socket."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body.replace("SELF", origin).encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as site:
        origin, asked = f"http://127.0.0.1:{site.server_port}", []
        Thread(target=site.serve_forever, args=[0.01]).start()
        try:
            yield origin, asked
        finally:
            site.shutdown()


def test_a_sound_server_has_no_problem_but_the_tests_own_fsync(server):
    found = examine(server)

    assert list(found) == [
        "database",
        "notifications",
        "clock",
        "disk",
        "address",
        "socket",
        "push",
    ]
    assert found["socket"].startswith("ok")
    problems = [line for line in found.values() if line.startswith("problem")]
    assert ["fsync off" in line for line in problems] == [True] * (
        "postgres" in server.database_url
    )


def test_a_stored_time_ahead_a_full_disk_and_workers_on_sqlite_are_named(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=5 * 2**20))
    with Server() as server:
        with_store(server.database_url, lambda store: store.cluster.beat(time.time() + 900, 1, 1))

        found = examine(server, TROYES_WORKERS="2")

    assert found["clock"].startswith("problem: The servers' time is")
    assert found["disk"].startswith("problem: Only 5 MB")
    assert "TROYES_WORKERS=1" in found["notifications"]


def test_lost_notifications_are_named_and_nothing_is_migrated(postgres, monkeypatch):
    monkeypatch.setattr(notify, "_HEARD_WITHIN", 0.1)
    url = postgres.new_database()
    postgres.sql(url, "CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql AS ''")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        muted = f"{url}?search_path=public,pg_catalog"

        found = examine(SimpleNamespace(database_url=muted, port=deaf.getsockname()[1]))

    assert found["notifications"].startswith("problem: They do not arrive")
    assert found["address"].startswith("problem: Nothing answers")
    assert postgres.sql(url, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == "0"


@pytest.mark.parametrize(
    ("status", "body", "advice"),
    [
        (502, "Bad gateway", "check where the proxy leads"),
        (200, '{"origin": "http://elsewhere.invalid"}', "restart it with these settings"),
        (200, '{"origin": "SELF"}', "pass WebSocket upgrades on"),
        (301, "", "redirects"),
    ],
)
def test_a_proxy_that_is_set_up_wrong_is_named(status, body, advice):
    with mock_site(status, body, location="/moved") as (origin, asked):
        last = check_site(Settings(public_url=origin))[-1]

    assert (last.verdict, advice in last.sentence) == ("problem", True), last
    assert "/moved" not in asked


@pytest.mark.parametrize(
    ("settings", "verdict"),
    [
        ({}, "note"),
        ({"public_url": "https://troyes.example.org"}, "ok"),
        ({"public_url": "https://troyes.example.org", "push_hosts": ","}, "note"),
        ({"public_url": "https://nas.local"}, "problem"),
        ({"public_url": "https://nas.local", "push_contact": "me@example.org"}, "ok"),
    ],
)
def test_push_is_judged_by_the_settings_alone(settings, verdict):
    assert check_push(Settings(**settings)).verdict == verdict
