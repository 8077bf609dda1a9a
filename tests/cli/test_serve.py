"""What `troyes serve` does up to the moment when it hands over to uvicorn."""

import os
import shutil
import socket
import sqlite3
import ssl
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from app.settings import Settings
from tests.support.commands import troyes
from tests.support.server import Server

NOBODY = 65534


@pytest.fixture
def serve(monkeypatch, tmp_path):
    """Runs the command. Its `settings` are what it would have served with."""

    def run(*flags, **environment):
        served = []
        monkeypatch.setattr(sys.modules["app.cli.serve"], "_run", served.append)
        monkeypatch.setattr("gc.freeze", lambda: None)
        defaults = {"XDG_DATA_HOME": str(tmp_path), "TROYES_HOST": "127.0.0.1", "PORT": "0"}
        result = troyes("serve", *flags, **defaults | environment)
        result.settings = served[0] if served else None
        return result

    return run


def complaint(result):
    assert (result.exit_code, result.stdout, result.settings) == (1, "", None)
    (line,) = result.stderr.splitlines()
    return line


@contextmanager
def without_privileges():
    """Root may write anywhere."""
    if os.geteuid():
        yield
        return
    os.setresuid(NOBODY, NOBODY, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


def test_it_prints_its_address_the_friends_address_and_where_games_are_kept(serve, tmp_path):
    result = serve(TROYES_PUBLIC_URL="https://troyes.example.org/")

    assert result.stdout.splitlines() == [
        f"Troyes is at http://localhost:{result.settings.port}",
        "Friends can join at https://troyes.example.org",
        f"Games are kept in {tmp_path}/troyes/troyes.db",
    ]
    assert (tmp_path / "troyes").stat().st_mode & 0o077 == 0


def test_a_flag_beats_our_variable_which_beats_a_platforms(serve, tmp_path):
    plain, ours, flag = (f"sqlite:///{tmp_path}/{name}.db" for name in ("plain", "ours", "flag"))
    both = {"DATABASE_URL": plain, "TROYES_DATABASE_URL": ours}

    assert serve(DATABASE_URL=plain).settings.database_url == plain
    assert serve(**both).settings.database_url == ours
    assert serve("--database-url", flag, **both).settings.database_url == flag


def test_a_relative_sqlite_file_is_in_the_current_folder(serve, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    assert f"kept in {tmp_path}/file.db" in serve(DATABASE_URL="sqlite:///file.db").stdout


@pytest.mark.parametrize(
    "form",
    [
        "postgres://troyes:hunter2@{place}",
        "postgresql+asyncpg://troyes:hunter2@{place}?ssl=false",
        "postgresql://troyes:a?b/c@d#hunter2@{place}?sslmode=disable&connect_timeout=10",
        "postgresql://troyes:hunter2@{place}?keepalives=1&keepalives_idle=30&sslsni=1",
        "postgresql://{place}?user=troyes&password=x@hunter2",
    ],
)
def test_a_postgres_url_works_in_its_usual_forms_and_its_password_is_not_shown(
    serve, postgres, form
):
    place = postgres.new_database().partition("@")[2]

    result = serve(DATABASE_URL=form.format(place=place))

    assert result.stdout.endswith(f"Games are kept in Postgres at {place}\n")
    assert "hunter2" not in result.output


def test_a_misspelt_setting_is_pointed_out(serve):
    assert "TROYES_RATE_LIMIT is not a setting" in serve(TROYES_RATE_LIMIT="off").stderr


def test_a_port_in_use_gets_one_sentence(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert f"port {port}: another program uses it" in complaint(serve("--port", port))


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("PORT", "eighty", "integer"),
        ("TROYES_PORT", "70000", "65535"),
        ("TROYES_RATE_LIMITS", "perhaps", "boolean"),
        ("TROYES_PUBLIC_URL", "troyes.example.org", "https://"),
        ("TROYES_TRUSTED_PROXIES", "caddy", "addresses or networks"),
        ("TROYES_GAME_EXPIRY_DAYS", "0", "greater than 0"),
        ("TROYES_POLL_INTERVAL", "inf", "finite"),
        ("TROYES_LOG_LEVEL", "loud", "'info'"),
    ],
)
def test_a_bad_setting_is_named_in_one_sentence(serve, name, value, advice):
    sentence = complaint(serve(**{name: value}))

    assert sentence.startswith(f"{name} is not valid")
    assert advice in sentence


def test_the_variables_of_a_kubernetes_service_named_troyes_are_passed_over(serve):
    link = "tcp://127.0.0.1:80"
    names = ("PORT", "PORT_80_TCP", "PORT_80_TCP_ADDR", "SERVICE_HOST", "DB_SERVICE_PORT_SQL")

    result = serve(**{f"TROYES_{name}": link for name in names})

    assert (result.exit_code, result.stderr) == (0, "")
    assert result.settings.port not in (80, 8000)  # but a free one, as PORT=0 asks


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_listening_on_all_of_ipv6_includes_ipv4():
    with Server(host="::") as server:
        assert server.http.get(f"http://127.0.0.1:{server.port}/healthz").is_success


def test_a_bad_flag_is_named_as_a_flag(serve):
    assert complaint(serve("--workers", 0)).startswith("--workers is not valid")


def test_a_missing_or_wrong_card_set_gets_one_sentence(serve, tmp_path):
    file = tmp_path / "cards.toml"
    assert "No such file" in complaint(serve(TROYES_CARD_SET=str(file)))

    file.write_text("[activities.merchant]\nhire = -1\n")
    assert "hire" in complaint(serve(TROYES_CARD_SET=str(file)))


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://troyes:hunter2@127.0.0.1/troyes", "must look like"),
        ("postgresql://127.0.0.1:hunter2", "must look like"),
        ("postgresql://troyes:hunter2@127.0.0.1:{closed}/troyes", "nothing listens there"),
        ("postgresql://troyes:hunter2@127.0.0.1:{open}/typo", '"typo" does not exist'),
        ("postgresql://stranger:hunter2@127.0.0.1:{open}/postgres", '"stranger" does not exist'),
        ("postgresql://troyes:hunter2@127.0.0.1:{open}/postgres?sslmode=require", "SSL"),
        ("postgresql://troyes:hunter2@127.0.0.1:{open}/postgres?sslmode=maybe", "sslmode"),
        ("postgresql://troyes:hunter2@127.0.0.1:{open}/postgres?sslrootcert=system", "SSL"),
        ("postgresql://troyes:hunter2@127.0.0.1:{open}/postgres?sslrootcert=no.pem", "no.pem"),
        ("sqlite:///.", "is a folder"),
    ],
)
def test_a_wrong_database_url_gets_one_sentence_without_its_password(serve, postgres, url, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(open=postgres.port, closed=deaf.getsockname()[1])

        sentence = complaint(serve(DATABASE_URL=url))

    assert cause in sentence
    assert "hunter2" not in sentence


def test_a_postgres_that_only_reads_is_refused_at_the_start(serve, postgres):
    url = postgres.new_database()
    serve(DATABASE_URL=url)

    read_only = f"{url}?default_transaction_read_only=on"
    assert "read-only" in complaint(serve(DATABASE_URL=read_only))


def test_a_file_that_is_no_database_gets_one_sentence_and_is_left_alone(serve, tmp_path):
    (file := tmp_path / "notes.txt").write_text("Buy bread.\n" * 200)

    assert "not a database" in complaint(serve(DATABASE_URL=f"sqlite:///{file}"))
    assert file.read_text() == "Buy bread.\n" * 200


def test_a_certificate_that_is_not_trusted_is_not_blamed_on_the_url(serve, monkeypatch):
    async def refuse(*_, **__):
        error = ssl.SSLCertVerificationError()
        error.verify_message = "self-signed certificate"
        raise error

    monkeypatch.setattr("asyncpg.connect", refuse)

    assert "(self-signed certificate)" in complaint(serve(DATABASE_URL="postgres://127.0.0.1/a"))


def test_an_old_sqlite_is_refused_at_the_start(serve, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))

    assert "SQLite 3.35 or newer" in complaint(serve())


def test_a_read_only_folder_gets_one_sentence(serve):
    serve()  # the imports, while the checkout can still be read
    folder = Path(tempfile.mkdtemp())
    folder.chmod(0o555)
    try:
        with without_privileges():
            in_it = complaint(serve(DATABASE_URL=f"sqlite:///{folder}/troyes.db"))
            below_it = complaint(serve(XDG_DATA_HOME=str(folder)))
    finally:
        shutil.rmtree(folder)

    assert in_it == f"Cannot keep games in {folder}: it is read-only for this user."
    assert below_it == f"Cannot make the folder {folder}/troyes: Permission denied."


def test_a_user_with_no_home_folder_gets_one_sentence(serve, monkeypatch):
    def homeless(*_, **__):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.setattr("app.settings.user_data_path", homeless)

    assert "no home folder" in complaint(serve())


def test_a_database_of_a_newer_release_gets_one_sentence(serve, tmp_path):
    serve()
    with closing(sqlite3.connect(tmp_path / "troyes" / "troyes.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")

    assert "newer release" in complaint(serve())


def test_several_workers_on_sqlite_are_refused_with_the_reason(serve):
    assert "Several workers need Postgres" in complaint(serve("--workers", 2))


def test_every_setting_is_on_the_hosting_page():
    page = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text()

    assert [name for name in Settings.model_fields if f"TROYES_{name.upper()}`" not in page] == []
