"""The master at a table."""

import sys
from pathlib import Path

import pytest
from msgspec import Raw, json

from app.rooms.jobs.bot_moves import vp_changes
from app.rooms.model.history import LogLine
from app.rooms.model.notices import Undone
from app.rules.facts import Changed
from tests.support.players import create_room
from tests.support.server import Server, workers_of


@pytest.mark.skipif(sys.platform != "linux", reason="It reads Linux's /proc.")
def test_it_moves_and_gives_reasons_with_numpy_in_the_worker_alone():
    def has_numpy(pid):
        return "numpy" in Path(f"/proc/{pid}/maps").read_text()

    with Server() as server:
        host = create_room(server, seed="master")
        host.do("add_bot", level="master")
        host.do("start")
        while host.wait_for(lambda view: view["turn"] == 0)["round"] == 0:
            hint = host.get("/hint")
            assert (
                hint["why"]["workforce"]
                == host.view["plans"][hint["command"]["building"]]["colour"]
            )
            host.send(hint["command"], seq=hint["seq"])

        assert any(map(has_numpy, workers_of(server)))
        assert not has_numpy(server.process.pid)
        assert "bot_failed" not in server.output


def test_a_move_that_was_taken_back_is_not_counted():
    kept, undone = Changed(0, "vp", 2, "cathedral"), Changed(1, "vp", 5, "war")
    facts = [[kept, Changed(0, "influence", 1, "cathedral")], [undone], [Undone(1, move=8)]]
    lines = [LogLine(seq, None, Raw(json.encode(each))) for seq, each in enumerate(facts, 7)]

    assert vp_changes(lines) == [kept]
