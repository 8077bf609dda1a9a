"""A real server, whose system clock libfaketime steps."""

import sys
from pathlib import Path

import pytest

from tests.support.players import create_room, start_game
from tests.support.programs import wait_until
from tests.support.server import Server

LIBRARY = next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1"), None)


@pytest.mark.skipif(LIBRARY is None, reason="Install faketime to run this.")
def test_bots_play_on_and_no_lobby_is_deleted_when_the_clock_is_stepped(tmp_path):
    offset = tmp_path / "offset"
    faked = [f"LD_PRELOAD={LIBRARY}", f"FAKETIME_TIMESTAMP_FILE={offset}", "FAKETIME_NO_CACHE=1"]
    command = ["env", *faked, "DONT_FAKE_MONOTONIC=1", sys.executable, "-m", "app.cli"]

    def step(to):
        (tmp_path / "next").write_text(to)
        (tmp_path / "next").replace(offset)

    def assert_a_bot_moves(players):
        mover = players[players[0].view["turn"]]
        seq = mover.do("hand_over")
        wait_until(lambda: mover.seq > seq, "the bot's move")

    step("+0")
    with Server(command=command, poll_interval=0.1) as server:
        lobby, games = create_room(server), [start_game(server) for _ in range(2)]
        step("+8d")
        wait_until(lambda: "system_clock_differs" in server.output, "the jump to be noticed")
        step("-5m")
        assert_a_bot_moves(games[0])
        server.restart()
        assert_a_bot_moves(games[1])

        assert lobby.view["status"] == "lobby"
