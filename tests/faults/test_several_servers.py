"""Two servers on one Postgres, alone and behind Caddy; and one server with two workers."""

import random
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from tests.support.players import Refused, create_room, seat_players, start_game, to_move
from tests.support.programs import PATIENCE, free_port, require_program, wait_until
from tests.support.server import Server, open_socket

# Stands before Postgres's own function, and drops every notification while `muted` has a row.
LOSSY_NOTIFY = """
CREATE TABLE muted ();
CREATE FUNCTION pg_notify(text, text) RETURNS void LANGUAGE sql
AS 'SELECT pg_catalog.pg_notify($1, $2) WHERE NOT EXISTS (SELECT FROM muted)'
"""


@pytest.fixture(scope="module")
def servers(postgres):
    """They start at the same moment, on a database that neither has migrated."""
    url = postgres.new_database()
    postgres.sql(url, LOSSY_NOTIFY)
    settings = {"poll_interval": 0.5, "trusted_proxies": "127.0.0.1"}
    both = [Server(f"{url}?search_path=public,pg_catalog", **settings) for _ in range(2)]
    with ExitStack() as stack:
        for server in both:
            stack.push(server.start(wait=False))
        for server in both:
            server.wait_until_ready()
        yield both
        assert "Traceback" not in both[0].output + both[1].output


def race(*actions):
    """What each gave, or the code of its refusal."""

    def outcome(action):
        try:
            return action()
        except Refused as refusal:
            return refusal.code

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(outcome, actions))


def test_two_moves_raced_on_two_servers_have_one_winner_and_all_viewers_agree(servers):
    players = start_game(servers[0], 4)
    with ExitStack() as stack:
        watchers = [stack.enter_context(players[0].on(each).connect()) for each in servers]
        for _ in range(10):
            mover = to_move(players)
            seq, moves = mover.seq, mover.legal()

            outcomes = race(
                partial(mover.on(servers[0]).send, moves[0], seq=seq),
                partial(mover.on(servers[1]).send, moves[-1], seq=seq),
            )

            assert set(outcomes) == {seq + 1, "stale"}
            assert [each.reach(seq + 1).view for each in watchers] == [players[0].view] * 2


def test_one_command_sent_to_both_servers_at_once_has_one_effect(servers):
    host = create_room(servers[0])
    for seq in range(2, 12):
        send = (partial(host.on(s).send, {"type": "chat", "text": "Hi"}, str(seq)) for s in servers)

        assert race(*send) == [seq, seq]
    assert len(host.get("/log")["chat"]) == 10


def test_of_ten_who_race_for_three_seats_on_two_servers_three_sit(servers):
    host = create_room(servers[0])

    outcomes = race(*(partial(host.on(servers[n % 2]).invite, f"Guest {n}") for n in range(10)))

    assert outcomes.count("room_full") == 7
    assert sorted(each.view["you"] for each in outcomes if each != "room_full") == [1, 2, 3]


def test_start_racing_with_start_and_with_a_join_starts_one_game_with_all_who_sat(servers):
    for _ in range(5):
        host = seat_players(servers[0])[0]
        starts = (partial(host.on(server).send, {"type": "start"}, seq=2) for server in servers)

        *started, guest = race(*starts, partial(host.on(servers[1]).invite, "Late"))

        assert started.count("already_started") == 1
        seated = [player["name"] for player in host.view["players"] if "deniers" in player]
        assert seated == ["Aliénor", "Bernard"] + ["Late"] * (guest != "already_started")


def test_a_viewer_who_connects_around_a_move_always_ends_on_the_servers_seq(servers):
    rng, players = random.Random(0), start_game(servers[0])
    mover = to_move(players)
    move, seq = mover.legal()[0], mover.seq

    def after(pause, action):
        time.sleep(pause)
        return action()

    for number in range(200):
        command = {"type": "undo"} if number % 2 else move
        seq, viewer = race(
            partial(after, rng.uniform(0, 0.004), partial(mover.send, command, seq=seq)),
            partial(after, rng.uniform(0, 0.004), mover.on(rng.choice(servers)).connect),
        )
        with viewer:
            assert {"seq": viewer.reach(seq).seq, "view": viewer.view} == mover.get()


def test_a_lost_notification_delays_a_patch_and_never_loses_it(servers, postgres):
    url = servers[0].database_url.partition("?")[0]
    players = start_game(servers[0])
    postgres.sql(url, "INSERT INTO muted DEFAULT VALUES")
    try:
        with players[0].on(servers[1]).connect() as far:
            for _ in range(2):
                mover = to_move(players)
                assert far.reach(mover.send(mover.legal()[0])).view == players[0].view
            assert [each["type"] for each in far.messages].count("snapshot") == 1
    finally:
        postgres.sql(url, "DELETE FROM muted")


@pytest.fixture
def caddy(servers, tmp_path):
    """Our Caddyfile before the two servers, over plain HTTP on loopback."""
    program, port = require_program("caddy", install="Caddy"), free_port()
    caddyfile = (Path(__file__).parents[2] / "Caddyfile").read_text()
    (tmp_path / "Caddyfile").write_text(caddyfile.replace("{\n", "{\ndefault_bind 127.0.0.1\n", 1))
    environment = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path)) | {
        "DOMAIN": f"http://127.0.0.1:{port}",
        "SERVERS": " ".join(f"127.0.0.1:{server.port}" for server in servers),
    }
    process = subprocess.Popen(
        [program, "run"], cwd=tmp_path, env=environment, stderr=subprocess.DEVNULL
    )

    def is_up():
        with suppress(httpx.TransportError):
            return http.get("/readyz").is_success

    try:
        with httpx.Client(
            base_url=environment["DOMAIN"], trust_env=False, timeout=PATIENCE
        ) as http:
            wait_until(is_up, "Caddy to start")
            yield SimpleNamespace(http=http, open_socket=partial(open_socket, port))
    finally:
        process.kill()
        process.wait()


def test_behind_caddy_a_game_goes_on_while_one_server_is_away(servers, caddy):
    players = start_game(caddy)
    assert caddy.http.get("/metrics").status_code == 404

    servers[0].stop()
    try:
        with players[0].connect() as socket:
            for _ in range(4):
                mover = to_move(players)
                assert socket.reach(mover.send(mover.legal()[0])).view == players[0].view
    finally:
        servers[0].start()


def test_workers_serve_one_room_together_and_their_metrics_add_up(postgres):
    url = postgres.new_database()
    with Server(url, workers=2) as server, ExitStack() as stack:
        players, sockets = start_game(server), []

        def has_a_socket_on_each_worker():
            if len(sockets) > 20:
                sockets.pop(0).close()
            sockets.append(stack.enter_context(players[0].connect()))
            return postgres.sql(url, "SELECT count(*) FROM presence") == "2"

        wait_until(has_a_socket_on_each_worker, "both workers to take a socket")
        mover = to_move(players)
        seq = mover.send(mover.legal()[0])

        assert all(socket.reach(seq).view == players[0].view for socket in sockets)
        wait_until(lambda: server.metric("troyes_sockets") == len(sockets), "the sum of sockets")
        assert server.metric('troyes_changes_total{kind="move"}') == 1
        assert server.stop() == 0
        assert postgres.sql(url, "SELECT count(*) FROM servers") == "0"
        assert "Traceback" not in server.output
