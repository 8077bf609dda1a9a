"""The alarm and the clocks follow the writes of moves, which can fail while heartbeats succeed."""

from contextlib import suppress
from unittest.mock import AsyncMock

import pytest

from app.rooms.cluster.heartbeat import beat
from app.rooms.jobs import scheduler
from app.store import Unavailable
from tests.support.in_process import InProcess
from tests.support.players import Refused, start_game, to_move
from tests.support.programs import wait_until

REFUSE = """
CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE {error}; END $$;
CREATE TRIGGER refuse BEFORE INSERT ON journal FOR EACH ROW WHEN ({rows}) EXECUTE FUNCTION refuse()
"""


def is_up(server):
    with suppress(Unavailable):
        server.call(beat, server.registry.services)
    return server.registry.services.is_database_up


def refuse_a_move(postgres, server, error, only_its_room=False):
    mover = to_move(start_game(server, options={"move_time": 60}))
    rows = f"NEW.room = '{mover.room}'" if only_its_room else "true"
    postgres.sql(server.database_url, REFUSE.format(error=error, rows=rows))
    with pytest.raises(Refused, match="unavailable"):
        mover.send(mover.legal()[0])
    return mover


def test_a_full_disk_raises_every_servers_alarm_and_costs_the_player_no_time(postgres):
    url = postgres.new_database()
    with InProcess(url, poll_interval=0.1) as one, InProcess(url, one, poll_interval=0.1) as idle:
        wait_until(lambda: one.registry.services.store.notifier.has_peers, "the servers to meet")
        mover = refuse_a_move(postgres, one, "disk_full")
        wait_until(lambda: not (is_up(one) or is_up(idle)), "both alarms")
        # Every server of this process writes to the one gauge.
        wait_until(lambda: "troyes_database_up 0" in one.http.get("/metrics").text, "the gauge")

        one.skip(600)
        postgres.sql(url, "DROP FUNCTION refuse CASCADE")
        wait_until(lambda: is_up(one) and is_up(idle), "the alarms to end")
        one.skip(1)

        assert one.registry.services.downtime >= 600
        assert "timed_out" not in str(mover.get("/log"))
        assert mover.send(mover.legal()[0])
        assert postgres.sql(url, "SELECT count(DISTINCT room) FROM journal") == "1"


@pytest.mark.parametrize("only_its_room", [False, True])
def test_any_failure_of_all_moves_raises_the_alarm_but_not_one_rooms(postgres, only_its_room):
    with InProcess(postgres.new_database()) as server:
        refuse_a_move(postgres, server, "io_error", only_its_room)

        assert [is_up(server), is_up(server)] == [only_its_room] * 2


def test_a_job_that_fails_is_tried_again_a_poll_later_and_no_sooner(monkeypatch):
    keep_time = AsyncMock(side_effect=Unavailable("down"))
    monkeypatch.setattr(scheduler, "keep_time", keep_time)
    with InProcess(poll_interval=20) as server:
        mover = to_move(start_game(server, options={"move_time": 60}))
        server.skip(61)
        mover.do("chat", text="A change does not hurry it.")
        server.skip(1)
        assert keep_time.await_count == 1

        server.skip(20)

        assert keep_time.await_count == 2
