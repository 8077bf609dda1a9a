"""`troyes serve` with its own protocols, and on a uvicorn that it does not know."""

import socket
import sys

import pytest
import uvicorn

from app.web.limits.rates import LARGEST_HEAD, PIPELINED_REQUESTS
from app.web.transport.uvicorn_protocols import protocol_options
from tests.support.players import start_game, to_move
from tests.support.programs import PATIENCE
from tests.support.raw_clients import read_to_the_end
from tests.support.server import Server

# Its protocols cannot be imported either, as if their insides had changed.
ON_A_FUTURE_UVICORN = """
import sys, uvicorn
uvicorn.__version__ = "9.0.0"
for name in ("http", "direct_socket"):
    sys.modules[f"app.web.transport.uvicorn_protocols.{name}"] = None
from app.cli import main
main()
"""


@pytest.fixture(scope="module", params=["known", "unknown"])
def server(request):
    command = [sys.executable, "-c", ON_A_FUTURE_UVICORN] if request.param == "unknown" else None
    with Server(command=command) as running:
        yield running
        assert ("unknown_uvicorn" in running.output) == (request.param == "unknown")
        assert "Traceback" not in running.output, running.output


def exchange(server, *pieces):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for piece in pieces:
            connection.sendall(piece)
        return read_to_the_end(connection)


def test_the_pinned_uvicorn_is_a_known_one():
    assert "ws" in protocol_options(), uvicorn.__version__


def test_a_move_reaches_a_socket(server):
    players = start_game(server)
    with players[0].connect() as watching:
        mover = to_move(players)

        assert watching.reach(mover.send(mover.legal()[0])).view == players[0].view


@pytest.mark.parametrize("piece_size", [7, 10_000])
@pytest.mark.parametrize(
    "body",
    [
        b'content-length: 12\r\n\r\n{"name":"A"}',
        b'transfer-encoding: chunked\r\n\r\nc\r\n{"name":"A"}\r\n0\r\n\r\n',
    ],
)
def test_posts_that_offer_http2_are_served_with_their_bodies(server, body, piece_size):
    head = b"POST /api/rooms HTTP/1.1\r\nhost: a\r\nupgrade: h2c\r\nconnection: upgrade%s\r\n"
    two = head % b", http2-settings" + body + head % b", close" + body
    pieces = (two[start : start + piece_size] for start in range(0, len(two), piece_size))

    assert exchange(server, *pieces).count(b"HTTP/1.1 201") == 2


def test_an_endless_head_is_refused(server):
    head = b"GET / HTTP/1.1\r\ncookie: ".ljust(LARGEST_HEAD + 1, b"a")

    assert exchange(server, head).startswith((b"HTTP/1.1 431", b"HTTP/1.1 400"))


@pytest.mark.parametrize("server", ["known"], indirect=True)
def test_a_flood_of_pipelined_requests_is_cut_short(server):
    answers = exchange(server, b"GET /healthz HTTP/1.1\r\n\r\n" * 5 * PIPELINED_REQUESTS)

    assert b"HTTP/1.1 400" in answers
