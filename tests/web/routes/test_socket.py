"""A room's socket, under `troyes serve` and under stock uvicorn."""

import json
import zlib
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.web.limits.rates import LARGEST_BODY
from app.web.transport.uvicorn_protocols import protocol_options
from tests.support.commands import troyes
from tests.support.players import answer, create_room, play, start_game, to_move
from tests.support.programs import PATIENCE, wait_until
from tests.support.prompts import PROMPTS, game_at
from tests.support.raw_clients import frame, open_raw_socket
from tests.support.server import Server

PROGRAMS = {"troyes": None, "uvicorn": ["app.main:app"]}


@pytest.fixture(scope="module", params=PROGRAMS)
def server(request):
    with Server(uvicorn=PROGRAMS[request.param], poll_interval=0.2) as running:
        yield running
        assert "Traceback" not in running.output, running.output


def open_socket(server, room, **options):
    url = f"ws://127.0.0.1:{server.port}/api/rooms/{room}/ws"
    return connect(url, proxy=None, open_timeout=PATIENCE, **options)


def close_code(connection):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            connection.recv(PATIENCE)
    return closed.value.rcvd and closed.value.rcvd.code


@pytest.mark.parametrize("prompt", PROMPTS)
def test_the_patch_that_gives_a_decision_brings_its_advice_to_that_seat_alone(server, prompt):
    players = game_at(server, prompt)
    with (
        players[0].connect(advice=True) as first,
        players[1].connect(advice=True) as second,
        players[0].spectator().connect(advice=True) as watcher,
    ):
        for _ in range(3):
            mover = to_move(players)
            seq = mover.send(mover.legal()[0])
            mover = to_move(players)
            draft = {"target": "black_dice"} if mover.view["phase"] == "defence" else {}
            asked = answer(mover.request("POST", "/advice", json={"draft": draft}))["advice"]

            given = [
                each.reach(seq).messages[-1].get("advice") for each in (first, second, watcher)
            ]

            assert given == [*(asked if each is mover else None for each in players), None]


def test_advice_comes_only_if_asked_for_and_not_again_with_chat(server):
    players = start_game(server)
    mover = to_move(players)
    (rival,) = (player for player in players if player is not mover)
    with rival.connect() as plain, rival.connect(advice=True) as eager:
        mover.send(mover.legal()[0])
        seq = mover.do("chat", text="Your turn.")

        assert not any("advice" in message for message in plain.reach(seq).messages)
        patches = [each for each in eager.reach(seq).messages if each["type"] == "patch"]
        assert ["advice" in patch for patch in patches] == [True, False]


def test_a_client_that_comes_back_gets_the_log_from_its_last_line_if_there_is_one(server):
    players = start_game(server)
    play(players, until=lambda view: view["round"] == 1)
    log = players[0].get("/log")["log"]

    for log_from, lines in ((log[5]["seq"], log[5:]), (log[-1]["seq"], log[-1:]), (9999, None)):
        with players[0].connect(log_from=log_from) as socket:
            assert socket.log == (lines or log)
            assert socket.messages[0]["log_from"] == (lines and log_from)


def test_a_spectator_who_is_not_admitted_gets_no_line_by_naming_one(server):
    host, _ = start_game(server, options={"spectators": False})

    with host.spectator().connect(log_from=host.seq) as socket:
        assert (socket.log, socket.messages[0]["log_from"]) == ([], None)


def test_a_socket_to_another_path_is_told_that_there_is_nothing(server):
    with connect(f"ws://127.0.0.1:{server.port}/api/rooms", proxy=None) as connection:
        assert json.loads(connection.recv(PATIENCE))["code"] == "not_found"
        with pytest.raises(ConnectionClosed) as closed:
            connection.recv(PATIENCE)

    assert closed.value.rcvd.code == 4404


@pytest.mark.parametrize(
    ("room", "first", "code"),
    [
        (None, {"type": "ping"}, 4400),
        (None, {"type": "hello", "token": "wrong"}, 4401),
        ("nowhere", {"type": "hello"}, 4404),
    ],
)
def test_a_refused_hello_gets_an_error_and_then_its_close_code(server, room, first, code):
    with open_socket(server, room or create_room(server).room) as connection:
        connection.send(json.dumps(first))

        assert json.loads(connection.recv(PATIENCE))["type"] == "error"
        assert close_code(connection) == code


def test_a_quiet_socket_is_closed_when_its_room_is_deleted(server):
    host = create_room(server)
    with host.connect() as socket:
        troyes("rooms", "--delete", host.room, DATABASE_URL=server.database_url)

        assert close_code(socket.connection) == 4404


def test_a_message_may_have_the_largest_size_in_bytes_and_no_more(server):
    with create_room(server).connect() as socket:
        socket.connection.send('{"type": "ping"}'.ljust(LARGEST_BODY))
        assert socket.next("pong")

        socket.connection.send("é" * (LARGEST_BODY // 2 + 1))
        assert close_code(socket.connection) == 1009


def test_a_client_that_inflates_gets_long_messages_in_binary(server):
    player, _ = start_game(server)
    with open_socket(server, player.room, compression=None) as connection:
        connection.send(json.dumps({"type": "hello", "token": player.token, "inflates": True}))

        assert json.loads(zlib.decompress(connection.recv(PATIENCE), -15))["view"] == player.view
        assert connection.recv(PATIENCE).startswith('{"type":"presence"')


def test_many_cookies_do_not_keep_a_socket_from_opening(server):
    headers = {"cookie": "other_site=" + "a" * 30_000}
    with open_socket(server, create_room(server).room, additional_headers=headers) as connection:
        connection.send('{"type": "hello"}')

        assert json.loads(connection.recv(PATIENCE))["type"] == "snapshot"


@pytest.mark.parametrize("program", PROGRAMS)
def test_sockets_that_say_or_read_nothing_hold_nobody_up_and_are_dropped(program):
    with Server(uvicorn=PROGRAMS[program], client_timeout=2) as server:
        players = start_game(server)
        with (
            open_raw_socket(players[0], hello=False) as silent,
            open_raw_socket(players[0]) as deaf,
        ):
            # It asks for far more than the system's buffers hold, and reads none of it.
            deaf.settimeout(0.5)
            with suppress(TimeoutError):
                deaf.sendall(frame({"id": "€" * 200}) * 20_000)

            with players[1].connect() as attentive:
                mover = to_move(players)
                assert attentive.reach(mover.send(mover.legal()[0])).view == players[1].view

            assert b"malformed" in silent.recv(4096)
            wait_until(lambda: server.metric("troyes_sockets") == 0, "both to be dropped")
        assert "Traceback" not in server.output, server.output


@pytest.mark.parametrize("program", PROGRAMS)
def test_sigterm_lets_a_command_get_its_ack_before_the_close(program, postgres):
    with Server(postgres.new_database(), uvicorn=PROGRAMS[program]) as server:
        host = create_room(server)
        postgres.sql(
            server.database_url,
            """CREATE FUNCTION slow() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_sleep(1); RETURN NEW; END';
            CREATE TRIGGER slow BEFORE INSERT ON journal FOR EACH ROW EXECUTE FUNCTION slow()""",
        )
        is_under_way = """SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()
            AND (wait_event = 'PgSleep' OR (SELECT max(seq) FROM journal) > %d)"""
        with host.connect() as socket:
            seq, chat = socket.seq, {"type": "chat", "text": "Bye"}
            socket.write({"type": "command", "id": "last", "seq": seq, "command": chat})
            wait_until(
                lambda: postgres.sql(server.database_url, is_under_way % seq) != "0", "the write"
            )
            server.process.terminate()

            assert socket.next("ack", "error") == {"type": "ack", "id": "last", "seq": seq + 1}
            assert close_code(socket.connection) == 1012


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_route_sees_the_handshake_as_a_trusted_proxy_forwarded_it(program):
    """Through a second socket route, which `tests.support.echo_handshake` adds."""
    headers = {"cookie": "a=1", "x-forwarded-for": "203.0.113.9", "x-forwarded-proto": "https"}
    options = protocol_options() if program == "troyes" else {}
    flags = [f"--{name}={value}" for name, value in options.items()]
    uvicorn = ["tests.support.echo_handshake:app", "--no-proxy-headers", *flags]
    with Server(uvicorn=uvicorn, trusted_proxies="127.0.0.1") as server:
        url = f"ws://127.0.0.1:{server.port}/echo?b=2"
        with connect(url, proxy=None, origin="https://o", additional_headers=headers) as socket:
            assert json.loads(socket.recv(PATIENCE)) == {
                "url": url.replace("ws:", "wss:"),
                "client": "203.0.113.9",
                "origin": "https://o",
                "cookies": {"a": "1"},
            }
            assert close_code(socket) == 1000
