"""Faults that have hurt players of other online games, as a browser meets them.

Where a test turns on the page's timers, it runs the page's clock forward instead of waiting, so
the limits hold in the page's own time on any machine.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pointing import CONFIRM, Pointer
from tests.browser.room_page import (
    button,
    expect_move,
    expect_turn,
    make_a_move,
    mover_and_rival,
    notices,
    open_room,
)
from tests.browser.wire import Wire
from tests.support.players import play, start_game, to_move
from tests.support.postgres import Postgres
from tests.support.programs import wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server


@pytest.fixture(autouse=True)
def _broken_links_are_expected(visitors):
    visitors.tolerate_network_errors()


@pytest.fixture
def proxy(server):
    with Proxy(server.port) as running:
        yield running


def banner(page):
    return notices(page).locator(".connection")


def entries(player):
    return len(player.get("/log")["log"])


def page_with_a_clock(visitors):
    """Its timers fire only in `page.clock.run_for`, or after `page.clock.resume`."""
    page = visitors.new()
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return page


def test_a_page_whose_link_was_cut_catches_up_and_equals_a_fresh_one(visitors, server, proxy):
    mover, rival = mover_and_rival(server)
    page = open_room(visitors.new(), rival, proxy.url)
    page.wait_for_load_state("networkidle")  # a module that fails to load has the page reload

    proxy.cut()
    expect(banner(page)).to_be_visible()
    seq = make_a_move(mover)
    proxy.restore()

    expect_move(page, seq)
    expect(banner(page)).to_have_count(0)
    fresh = open_room(visitors.new(), rival)
    for each in (page, fresh):
        Pointer(each).wait_for_turn()
    assert page.locator(".board").aria_snapshot() == fresh.locator(".board").aria_snapshot()


def test_after_a_restart_with_nothing_touched_the_next_move_reaches_everyone(visitors):
    with Server() as server:
        mover, rival = mover_and_rival(server)
        pages = [open_room(visitors.new(), viewer) for viewer in (rival, rival.spectator())]

        server.stop()
        server.start()
        seq = make_a_move(mover)

        for page in pages:
            expect_move(page, seq)


@pytest.mark.parametrize("lost", ["command", "ack"])
def test_a_move_sent_into_a_dead_link_is_warned_of_and_made_once(visitors, server, proxy, lost):
    mover, _ = mover_and_rival(server)
    before = entries(mover)
    page = open_room(page_with_a_clock(visitors), mover, proxy.url)
    Pointer(page).point_out(mover.legal()[0])

    proxy.swallow(to_server=lost == "command")
    page.locator(CONFIRM).click()
    if lost == "ack":
        wait_until(lambda: entries(mover) > before)
    page.clock.run_for(11_000)
    expect(banner(page)).to_contain_text("will be sent as soon as it is back")

    proxy.restore()
    proxy.reset()
    page.clock.resume()
    expect(banner(page)).to_have_count(0)
    page.wait_for_selector('.table[data-mine="false"][data-busy="false"]')
    expect(page.locator(".caution")).to_have_count(0)
    assert entries(mover) == before + 1


def test_double_clicks_under_lag_have_one_effect_and_one_log_line(visitors, server):
    players = start_game(server)
    play(players, until=lambda view: view["phase"] == "action")
    mover = to_move(players)
    page = visitors.new()
    wire = Wire(page)
    pointer = Pointer(open_room(page, mover))
    build = next(move for move in mover.legal() if move["type"] == "build")

    def click_twice_before_any_answer(target):
        """Two separate clicks, then a double one, while the server's answers are held back."""
        before, held = entries(mover), []
        wire.to_page = held.append
        target.click()
        target.click(force=True)
        target.dblclick(force=True)
        wire.wait_until(lambda: any(message["type"] == "ack" for message in held))
        wire.to_page = lambda message: message
        for message in held:
            wire.socket.send(json.dumps(message))
        expect_move(page, mover.seq)
        assert entries(mover) == before + 1

    for move in (build, {"type": "pass"}):
        pointer.point_out(move)
        click_twice_before_any_answer(page.locator(CONFIRM))
        click_twice_before_any_answer(button(page, "Undo"))

    assert len(set(wire.ids("command"))) == 4


def test_a_frozen_tabs_move_is_stale_and_closing_it_leaves_the_seat_online(visitors, server):
    mover, rival = mover_and_rival(server)
    make_a_move(mover)
    old_tab = visitors.new()
    wire = Wire(old_tab)
    open_room(old_tab, rival)
    new_tab = open_room(old_tab.context.new_page(), rival.spectator())
    first, *_, last = rival.legal()
    Pointer(old_tab).point_out(last)
    wire.to_page = lambda message: message["type"] != "patch" and message

    Pointer(new_tab).make(first)
    assert last in rival.legal()
    before = entries(rival)
    old_tab.locator(CONFIRM).click()

    expect(old_tab.locator(".caution")).to_be_visible()
    assert [m["code"] for m in wire.received if m["type"] == "error"] == ["stale"]
    assert entries(rival) == before

    old_tab.close()
    Pointer(new_tab).make(last)
    with mover.connect() as socket:
        assert rival.view["you"] in socket.next("presence")["online"]


def test_a_phone_that_wakes_on_a_half_open_socket_is_back_within_2_s(visitors, server, proxy):
    mover, rival = mover_and_rival(server)
    page = open_room(page_with_a_clock(visitors), rival, proxy.url)
    page.wait_for_load_state("networkidle")

    proxy.strand()
    seq = make_a_move(mover)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(1500)

    expect_move(page, seq)
    expect_turn(page)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_page_that_is_backing_off_reconnects_as_soon_as_the_network_is(visitors, server, proxy):
    mover, rival = mover_and_rival(server)
    page = open_room(page_with_a_clock(visitors), rival, proxy.url)
    proxy.cut()
    expect(banner(page)).to_be_attached()
    seq = make_a_move(mover)
    proxy.restore()

    page.evaluate("dispatchEvent(new Event('online'))")

    expect_move(page, seq)


def test_a_quiet_socket_is_pinged_and_one_that_a_proxy_closes_comes_back(visitors, server, proxy):
    mover, rival = mover_and_rival(server)
    page = page_with_a_clock(visitors)
    wire = Wire(page)
    open_room(page, rival, proxy.url)
    wire.wait_until(lambda: any(message["type"] == "presence" for message in wire.received))
    expect(page.locator(".presence.online")).to_have_count(1)

    page.clock.run_for(16_000)
    wire.wait_until(lambda: any(message["type"] == "pong" for message in wire.received))

    proxy.close_idle(after=0.2)
    expect(banner(page)).to_be_attached()
    proxy.restore()
    seq = make_a_move(mover)
    page.clock.resume()
    expect_move(page, seq)


def test_a_move_that_a_full_disk_refuses_is_sent_again_under_its_id(visitors, server):
    mover, _ = mover_and_rival(server)
    before = entries(mover)
    page = visitors.new()
    wire = Wire(page)
    Pointer(open_room(page, mover)).point_out(mover.legal()[0])

    def refuse(message):
        error = {"type": "error", "code": "unavailable", "reason": "disk_full", "message": ""}
        wire.socket.send(json.dumps(error | {"id": message.get("id")}))

    wire.to_server = refuse
    page.locator(CONFIRM).click()
    expect(banner(page)).to_contain_text("disk is full. Nothing is lost")
    wire.to_server = lambda message: message

    page.wait_for_selector('.table[data-mine="false"][data-busy="false"]')
    expect(banner(page)).to_have_count(0)
    first, *again = wire.ids("command")
    assert set(again) == {first}
    assert entries(mover) == before + 1


@pytest.mark.usefixtures("postgres")  # for its skip, since this test stops a Postgres of its own
def test_while_postgres_is_down_a_banner_shows_and_then_play_goes_on_by_itself(visitors):
    with Postgres() as postgres, Server(postgres.new_database()) as server:
        mover, _ = mover_and_rival(server)
        before = entries(mover)
        page = open_room(visitors.new(), mover)
        Pointer(page).point_out(mover.legal()[0])

        postgres.stop()
        page.locator(CONFIRM).click()
        expect(banner(page)).to_contain_text("cannot save just now. Nothing is lost")
        postgres.start()

        page.wait_for_selector('.table[data-mine="false"][data-busy="false"]')
        expect(banner(page)).to_have_count(0)
        assert entries(mover) == before + 1


def test_a_tab_with_the_scripts_of_another_release_reloads_itself_once(visitors, server):
    mover, rival = mover_and_rival(server)
    page = visitors.new()
    wire = Wire(page)
    open_room(page, rival)
    loads = []
    page.on("load", lambda _: loads.append(page.url))

    wire.to_page = lambda message: message | {"release": "the next one"}
    with page.expect_event("load"):
        wire.socket.close(code=1012)

    expect_move(page, make_a_move(mover))
    Pointer(page).take_turn()
    assert len(loads) == 1
