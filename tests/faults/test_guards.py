"""The limits, on a server that has them on and whose memory is capped."""

import itertools
import json
import resource
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.rules.cards.delayed import DELAYED
from app.rules.pieces import Activity, Die
from app.web.limits import rates
from tests.support.players import Refused, answer, create_room, start_game, to_move
from tests.support.programs import PATIENCE
from tests.support.prompts import game_at
from tests.support.raw_clients import open_raw_socket, read_to_the_end
from tests.support.server import Server
from tests.support.stores import forge

MEGABYTE = 1024 * 1024
_addresses = (f"203.0.113.{number}" for number in itertools.count(1))


@pytest.fixture(scope="module")
def guarded():
    with Server(rate_limits="on", trusted_proxies="127.0.0.1") as server:
        if hasattr(resource, "prlimit"):
            resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (400 * MEGABYTE,) * 2)
        yield server
        assert "Traceback" not in server.output, server.output


@pytest.fixture
def visitor(guarded):
    """Makes stand-ins for the server, whose requests seem to come from an address of their own."""
    with ExitStack() as stack:

        def new(address=None):
            headers = {"x-forwarded-for": address or next(_addresses)}
            options = {"timeout": PATIENCE, "trust_env": False, "verify": False}
            http = stack.enter_context(
                httpx.Client(base_url=guarded.url, headers=headers, **options)
            )
            return SimpleNamespace(
                http=http, port=guarded.port, headers=headers, open_socket=guarded.open_socket
            )

        yield new


def first_refusal(request, most):
    """How many went through before it, and the refusal."""
    for count in range(most):
        if (response := request()).status_code == 429:
            error = response.json()["error"]
            assert error["code"] == "rate_limited"
            assert int(response.headers["retry-after"]) == error["details"]["retry_after"] >= 1
            return count, error["message"]
    pytest.fail(f"{most} went through.")


def test_a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length(visitor):
    http = visitor().http
    fits = json.dumps({"name": "Aliénor"}).ljust(rates.LARGEST_BODY).encode()

    assert http.post("/api/rooms", content=fits).status_code == 201
    for body in (fits + b" ", itertools.repeat(b" " * 65536, 160)):
        with pytest.raises(Refused, match="too_large"):
            answer(http.post("/api/rooms", content=body))


def test_a_body_of_a_terabyte_is_refused_before_it_is_sent(guarded):
    with socket.create_connection(("127.0.0.1", guarded.port), PATIENCE) as link:
        link.sendall(b"POST /api/rooms HTTP/1.1\r\nhost: a\r\ncontent-length: %d\r\n\r\n" % 10**12)

        assert link.recv(100).startswith(b"HTTP/1.1 413")


def test_a_head_that_goes_on_and_on_is_refused(guarded):
    with socket.create_connection(("127.0.0.1", guarded.port), PATIENCE) as link:
        link.sendall(b"GET / HTTP/1.1\r\ncookie: ".ljust(rates.LARGEST_HEAD + 1, b"a"))

        refusal = read_to_the_end(link)
    assert refusal.startswith(b"HTTP/1.1 431")
    assert b'"too_large"' in refusal


def test_nesting_is_limited_but_brackets_in_a_text_do_not_count(visitor):
    def create(extra):
        return answer(visitor().http.post("/api/rooms", content=f'{{"name": "A", "x": {extra}}}'))

    def nested(depth):
        return "[" * depth + "]" * depth

    assert create(nested(rates.DEEPEST_NESTING - 1))
    assert create(json.dumps('\\"' + "[" * 1000))
    for extra in (nested(rates.DEEPEST_NESTING), "[" * 200_000, '"' + '\\"[' * 80_000):
        with pytest.raises(Refused, match="malformed"):
            create(extra)


def test_a_frame_past_the_limit_closes_that_socket_with_its_code(visitor):
    with create_room(visitor()).connect() as link, pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        link.connection.send(" " * (rates.LARGEST_BODY + 1))
        link.next("error")

    # The close frame can be overtaken by the reset of a link that was not read to its end.
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009


def test_one_address_can_make_only_so_many_rooms_and_others_go_on(visitor):
    http = visitor().http

    made, message = first_refusal(lambda: http.post("/api/rooms", json={"name": "A"}), 300)

    assert made >= rates.ROOMS.burst
    assert "new rooms" in message
    assert create_room(visitor())


def test_heavy_requests_use_up_an_address_and_a_forged_header_does_not_renew_it(visitor):
    address, junk = next(_addresses), b" " * rates.LARGEST_BODY
    http = visitor().http

    def request():
        headers = {"x-forwarded-for": f"{next(_addresses)}, {address}"}
        return http.post("/api/rooms", content=junk, headers=headers)

    assert "requests from this address" in first_refusal(request, 100)[1]
    assert visitor(address).http.get("/static/art/preview.png").is_success


def test_a_flood_of_commands_is_refused_and_holds_up_no_other_seat(visitor):
    neighbour, flooder = start_game(visitor())  # the host has spent a command on the start
    with flooder.connect() as link:
        for number in range(2 * rates.COMMANDS.burst):
            link.write(
                {"type": "command", "id": str(number), "seq": 0, "command": {"type": "pass"}}
            )
        codes = [link.next("error")["code"] for _ in range(2 * rates.COMMANDS.burst)]

    assert codes[: rates.COMMANDS.burst] == ["stale"] * rates.COMMANDS.burst
    assert "rate_limited" in codes
    assert neighbour.do("chat", text="Still here.")


def test_one_visitors_hints_are_limited(visitor):
    players = start_game(visitor())

    asked, message = first_refusal(lambda: players[0].request("GET", "/hint"), 400)

    assert asked >= rates.HINTS.burst
    assert "hints" in message


def test_a_club_behind_one_address_plays_up_to_the_limit_on_sockets(visitor, guarded):
    club = visitor()
    tables = [start_game(club, 4) for _ in range(25)]
    everyone = itertools.cycle(player for players in tables for player in players)
    url = f"ws://127.0.0.1:{guarded.port}/api/rooms/{tables[0][0].room}/ws"
    with ExitStack() as stack:
        for player in itertools.islice(everyone, rates.SOCKETS_PER_ADDRESS):
            stack.enter_context(open_raw_socket(player, club.headers))

        for mover in map(to_move, tables):
            assert mover.send(mover.legal()[0])
        with connect(url, proxy=None, additional_headers=club.headers) as one_more:
            assert json.loads(one_more.recv(PATIENCE))["code"] == "rate_limited"
        with tables[0][0].connect() as from_elsewhere:
            assert from_elsewhere.view["status"] == "playing"


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_forwarded_headers_count_only_from_a_configured_proxy(server, guarded):
    def invitation(to):
        headers = {"host": "troyes.example.org", "x-forwarded-proto": "https"}
        return to.http.post("/api/rooms", json={"name": "A"}, headers=headers).json()["url"]

    assert invitation(guarded).startswith("https://troyes.example.org/")
    assert invitation(server).startswith("http://troyes.example.org/")


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_with_rate_limits_off_only_the_sizes_are_limited(server):
    junk = b" " * rates.LARGEST_BODY

    assert {server.http.post("/api/rooms", content=junk).status_code for _ in range(40)} == {400}
    assert server.http.post("/api/rooms", content=junk + b" ").status_code == 413


def make_it_rich(game):
    """Every die for sale, money for all of them, and a cube on each activity that alters dice."""
    colours = ("red", "white", "yellow")
    game.dice = tuple(Die(n, n % 4, colours[n % 3], n // 3 + 1) for n in range(18))
    game.sides[game.turn].deniers = game.sides[game.turn].influence = 20
    for card in DELAYED.keys() - {"prior"}:
        game.activities[card] = Activity(cubes=(game.turn,))
    game.activities["pilgrimage"] = Activity()


@pytest.mark.parametrize("server", ["sqlite"], indirect=True)
def test_other_rooms_are_served_while_the_moves_of_a_very_rich_position_are_listed(server):
    rich = to_move(forge(game_at(server, "action", seats=4), game=make_it_rich))

    def pongs_during_a_listing():
        pongs = 0
        with create_room(server).connect() as other, ThreadPoolExecutor(1) as thread:
            listing = thread.submit(rich.request, "GET", "/legal")
            while not listing.done():
                other.write({"type": "ping"})
                other.next("pong")
                pongs += 1
        assert len(listing.result().json()["commands"]) > 20_000
        return pongs

    # A blocked server never answers that often, but this process may be too starved to ask.
    assert any(pongs_during_a_listing() > 20 for _ in range(3))
