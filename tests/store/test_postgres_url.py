import socket
from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import certifi
import pytest

from app.store import Database, UnusableDatabase, postgres_url
from app.store.postgres_url import read_postgres_url


def options_of(query):
    return parse_qs(urlsplit(read_postgres_url("127.0.0.1/troyes", query).dsn).query)


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("sslmode=require&channel_binding=require", "channel_binding=require"),
        ("gssencmode=require", "gssencmode=require"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("sslcrldir=/etc", "sslcrldir"),
        ("sslmode=verify-full&hostaddr=127.0.0.1", "hostaddr"),
        ("hostaddr=localhost", "one IP address"),
        ("keepalives_idle=soon", "keepalives_idle"),
    ],
)
def test_an_option_that_cannot_be_honoured_is_refused_by_name(query, named):
    with pytest.raises(UnusableDatabase, match=named):
        Database(f"postgresql://127.0.0.1/troyes?{query}")


def test_so_is_its_variable_unless_the_url_overrides_it(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")

    assert options_of("channel_binding=prefer") == {}
    with pytest.raises(UnusableDatabase, match="PGCHANNELBINDING=require"):
        Database("postgresql://127.0.0.1/troyes")


def test_the_stricter_of_two_ways_to_ask_for_tls_wins():
    assert options_of("ssl=true&sslmode=verify-full") == {"sslmode": ["verify-full"]}
    assert options_of("ssl=true&sslmode=prefer") == {"sslmode": ["require"]}


def test_the_systems_authorities_are_mozillas_where_python_knows_of_none(monkeypatch):
    no_file = SimpleNamespace(cafile=None)
    monkeypatch.setattr(postgres_url, "get_default_verify_paths", lambda: no_file)

    assert options_of("sslrootcert=system") == {
        "sslrootcert": [certifi.where()],
        "sslmode": ["verify-full"],
    }


@pytest.mark.parametrize(
    ("address", "query", "dsn"),
    [
        ("a@db.invalid:6432/b", "hostaddr=127.0.0.1", "a@127.0.0.1:6432/b"),
        ("/b", "hostaddr=::1&port=6432", "[::1]:6432/b"),
        ("[::1]/b", "hostaddr=127.0.0.1", "127.0.0.1/b"),
    ],
)
def test_hostaddr_is_where_it_connects(address, query, dsn):
    assert read_postgres_url(address, query).dsn == f"postgresql://{dsn}"


@pytest.mark.skipif(not hasattr(socket, "TCP_KEEPIDLE"), reason="Run this on Linux.")
@pytest.mark.parametrize(("query", "idle"), [("", 15), ("?keepalives_idle=40", 40)])
async def test_a_connection_sends_keepalives(postgres, query, idle):
    connection = await Database(postgres.url("postgres") + query).connect_to_postgres()
    link = connection._transport.get_extra_info("socket")

    assert link.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
    assert link.getsockopt(socket.IPPROTO_TCP, socket.TCP_KEEPIDLE) == idle
    await connection.close()
