"""When the others may put a bot in. The patience is a minute, or three days at a slow table."""

import pytest

from app.rooms.cluster.heartbeat import beat
from tests.rooms.scripts import abandon, make_a_move
from tests.rooms.visits import caught_up, in_turn_order, page_of, report, stand_in_of
from tests.support.in_process import InProcess
from tests.support.players import Refused, answer, seat_players
from tests.support.programs import wait_until

DAY = 24 * 3600


def is_refused(player, command, **fields):
    try:
        player.do(command, **fields)
    except Refused as refusal:
        return refusal.code
    return None


def is_safe(player, rival):
    return is_refused(rival, "vote_bot", seat=player.seat) == "not_absent"


def summary_for(player):
    held = {"seats": [{"room": player.room, "token": player.token}]}
    return answer(player.server.http.post("/api/overview", json=held))["rooms"][0]


def test_patience_runs_from_the_last_sign_of_life_and_not_from_the_last_move(server):
    thinker, rival = in_turn_order(server)
    with page_of(thinker):
        server.skip(63)
    server.skip(55)
    assert is_safe(thinker, rival)

    server.skip(6)

    assert not is_safe(thinker, rival)


def test_a_slow_table_waits_for_days(server):
    away, rival = in_turn_order(server, pace="slow")
    page_of(away).close()
    server.skip(3 * DAY - 60)
    assert is_safe(away, rival)

    server.skip(61)

    assert not is_safe(away, rival)


def test_a_rival_who_took_days_cannot_put_a_bot_in_at_once(server):
    rival, away = in_turn_order(server, pace="slow")
    server.skip(10 * DAY)
    make_a_move(rival)
    assert is_safe(away, rival)

    server.skip(DAY + 1)

    assert not is_safe(away, rival)


@pytest.mark.parametrize(("visible", "away_after"), [(True, 180), (False, 60)])
def test_a_tab_that_is_left_open_does_not_hold_the_table_up(server, visible, away_after):
    server.skip(0)  # an earlier test's bot must not think within the five seconds' margin
    walker, rival = in_turn_order(server)
    with page_of(walker, visible) as tab:
        server.skip(away_after - 5)
        assert is_safe(walker, rival)
        server.skip(6)
        rival.do("vote_bot", seat=walker.seat)

        page_of(walker, visible, idle=away_after).close()  # it connects again by itself
        assert stand_in_of(walker) == "voted"
        report(tab)
        assert stand_in_of(walker) is None


def test_a_program_that_reports_nothing_is_present_until_it_ignores_a_nudge(server):
    program, rival = in_turn_order(server)
    with program.connect() as socket:
        assert is_refused(rival, "nudge") == "not_absent"
        server.skip(3600)
        assert is_safe(program, rival)

        rival.do("nudge")
        assert caught_up(socket).view["nudge"]["by"] == rival.seat
        server.skip(55)
        assert is_safe(program, rival)
        server.skip(6)

        assert not is_safe(program, rival)


def test_two_nudges_can_be_answered_and_only_a_move_answers_the_third(server):
    staller, rival = in_turn_order(server)
    with staller.connect():
        server.skip(21)
        for _ in range(2):
            rival.do("nudge")
            staller.do("still_here")
            assert rival.view["nudge"] is None
            server.skip(100)
            assert is_safe(staller, rival)
            assert is_refused(rival, "nudge") == "not_absent"
            server.skip(21)
        rival.do("nudge")
        staller.do("still_here")
        make_a_move(staller)
        staller.do("undo")
        server.skip(61)

        assert not is_safe(staller, rival)


def test_time_on_a_clock_cannot_be_nudged_away(server):
    thinker, rival = in_turn_order(server, move_time=3600)
    with thinker.connect():
        for _ in range(4):
            server.skip(121)
            rival.do("nudge")
            thinker.do("still_here")
        server.skip(61)

        assert is_safe(thinker, rival)


def test_a_vote_is_counted_again_when_the_other_voter_goes(server):
    away, voter, other = in_turn_order(server, 3)
    server.skip(61)
    with page_of(voter) as page:
        with page_of(other):
            voter.do("vote_bot", seat=away.seat)
            assert caught_up(page).presence["missing_voters"] == [other.seat]
        server.skip(4)

    assert stand_in_of(away) == "voted"


def test_a_voter_who_stays_and_says_nothing_has_agreed_after_a_minute(server):
    away, voter, other = in_turn_order(server, 3)
    server.skip(61)
    with other.connect():
        voter.do("vote_bot", seat=away.seat)
        server.skip(55)
        assert stand_in_of(away) is None
        server.skip(6)

        assert stand_in_of(away) == "voted"


@pytest.mark.parametrize("votes_first", [True, False])
def test_two_who_abandon_do_not_wait_for_someone_who_was_voted_out(server, votes_first):
    away, *others = in_turn_order(server, 3)
    server.skip(61)
    if votes_first:
        abandon(others)
        assert away.view["missing_to_abandon"] == [away.seat]

    others[0].do("vote_bot", seat=away.seat)
    if not votes_first:
        abandon(others)

    assert away.view["abandoned"]


def test_the_hosts_role_passes_on_and_returns_with_the_host(server):
    host, guest = seat_players(server)
    with guest.connect():
        page_of(host).close()
        server.skip(55)
        assert guest.view["host"] == 0
        server.skip(6)
        assert guest.view["host"] == 1

        page_of(host).close()
        assert guest.view["host"] == 0
        server.skip(61)
        guest.do("start")


def test_a_script_that_opened_a_lobby_can_still_start_it_after_the_role_has_passed(server):
    script, guest = seat_players(server)
    with guest.connect():
        server.skip(61)
        assert guest.view["host"] == 1

        script.do("start")


def test_a_summary_says_whom_a_game_waits_for_and_until_when(server):
    mover, rival = in_turn_order(server, pace="slow", move_time=7 * DAY)
    server.skip(DAY)
    page_of(mover).close()
    expected = pytest.approx(server.clock.now() + 3 * DAY, abs=10)
    rival.do("chat", text="A line of chat is the room's last entry.")

    wait_until(lambda: summary_for(rival)["away_at"] == expected)
    summary = summary_for(rival)
    assert (summary["waits_for"], summary["pace"]) == (mover.seat, "slow")
    assert summary["deadline"] == rival.view["deadline"]


def test_signs_of_life_are_shared_between_servers(postgres):
    url = postgres.new_database()
    with InProcess(url) as one, InProcess(url, beside=one) as other:
        thinker, rival = in_turn_order(one)
        cluster = one.registry.services.store.cluster
        with page_of(thinker.on(other)):
            wait_until(lambda: one.call(cluster.looking, [rival.room])[rival.room])
            one.skip(100)
            assert is_safe(thinker, rival)
        wait_until(lambda: not one.call(cluster.looking, [rival.room])[rival.room])
        wait_until(lambda: not one.registry.rooms[rival.room].presence.looking)
        one.skip(50)
        assert is_safe(thinker, rival)
        one.skip(20)

        assert not is_safe(thinker, rival)


def test_a_restart_neither_begins_the_patience_again_nor_shortens_it(tmp_path):
    url = f"sqlite:///{tmp_path}/troyes.db"
    with InProcess(url) as first:
        thinker, rival = in_turn_order(first)
        with page_of(thinker):
            first.skip(100)
        cluster = first.registry.services.store.cluster
        wait_until(lambda: first.call(cluster.signs, [rival.room])[rival.room])
        first.skip(30)
        first.call(beat, first.registry.services)  # or the skipped time would be an outage
    with InProcess(url, beside=first) as second:
        assert is_safe(thinker, rival.on(second))
        second.skip(31)

        assert not is_safe(thinker, rival.on(second))


def test_touches_and_moves_between_people_who_are_looking_store_no_sign(server):
    mover, rival = in_turn_order(server)
    with page_of(mover) as page, page_of(rival):
        wait_until(lambda: mover.room not in server.registry.unreported)
        report(page)
        make_a_move(mover)

        assert mover.room not in server.registry.unreported
        cluster = server.registry.services.store.cluster
        assert server.call(cluster.signs, [mover.room]) == {mover.room: {}}


def test_a_vote_sees_that_a_page_has_gone_idle_without_waiting_for_a_poll():
    with InProcess(poll_interval=20) as server:
        walker, rival = in_turn_order(server)
        reported = server.registry.services.store.cluster.looking
        with page_of(walker):
            # The report of its arrival counts again too.
            wait_until(lambda: server.call(reported, [walker.room])[walker.room])
            server.skip(181)

            assert not is_safe(walker, rival)
