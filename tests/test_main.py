"""`uvicorn app.main:app`. Its sockets are tested in `tests/web/routes/test_socket.py`."""

from contextlib import ExitStack

import pytest

from tests.support.players import create_room
from tests.support.programs import PATIENCE
from tests.support.server import Server

STOCK = ["app.main:app", "--log-level=warning"]


def test_it_migrates_an_empty_database_and_finds_its_rooms_after_a_restart(database_url):
    with Server(database_url, uvicorn=STOCK) as server:
        host = create_room(server)
        server.restart()

        assert server.http.get(f"/r/{host.room}").is_success
        with host.connect() as socket:
            assert socket.view == host.view


def test_an_invitation_has_the_port_that_uvicorn_listens_on():
    with Server(uvicorn=STOCK, host="192.0.2.7", port=1) as server:
        created = server.http.post("/api/rooms", json={"name": "A"}).json()

        assert created["url"].startswith(f"http://192.0.2.7:{server.port}/")


@pytest.mark.parametrize(
    ("settings", "sentence"),
    [
        ({"rate_limits": "perhaps"}, "TROYES_RATE_LIMITS is not valid"),
        ({"card_set": "missing.toml"}, "Cannot read the card set missing.toml"),
        ({"database_url": "sqlite:///."}, "is a folder"),
    ],
)
def test_what_keeps_it_from_starting_is_said_in_one_sentence(settings, sentence):
    server = Server(uvicorn=STOCK, **settings)
    with ExitStack() as stack:
        stack.push(server.start(wait=False))

        assert server.process.wait(PATIENCE) != 0
        assert sentence in server.output.splitlines()[0]
        assert "Traceback" not in server.output
