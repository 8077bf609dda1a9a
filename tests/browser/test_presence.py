"""Waiting for a person: nudges, hidden and frozen tabs, the host's role, resigning, the bank."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.room_page import button, dialog, from_menu, notices, open_room
from tests.rooms.push_service import PushService
from tests.rooms.visits import in_turn_order
from tests.support.players import NAMES, seat_players
from tests.support.programs import wait_until
from tests.support.server import Server

HIDE = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def push_service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(push_service):
    with Server(absent_after=0, poll_interval=0.3, push_hosts=push_service.origin) as running:
        yield running
        assert "Traceback" not in running.output, running.output


def test_someone_who_walks_away_is_nudged_replaced_and_told_on_returning(visitors, server):
    walker, rival = in_turn_order(server)
    left_open, waiting = open_room(visitors.new(PHONE), walker), open_room(visitors.new(), rival)
    offer = button(notices(waiting), f"Let a bot play for {NAMES[walker.seat]}")
    expect(offer).to_have_count(0)

    button(waiting, "Nudge").click()
    expect(offer).to_be_visible()
    button(notices(left_open), "I am here").click()
    expect(offer).to_have_count(0)

    button(waiting, "Nudge").click()
    expect(notices(left_open)).to_contain_text("Still there?")
    offer.click()

    expect(notices(left_open)).to_contain_text("While you were away, a bot made a move for you.")
    left_open.reload()
    button(notices(left_open), "See what happened").click()
    expect(dialog(left_open)).to_contain_text("the computer plays for")
    assert walker.view["players"][walker.seat]["stand_in"] is None


def test_a_hidden_tab_is_notified_and_a_frozen_one_drops_its_socket(visitors, server, push_service):
    mover, rival = in_turn_order(server)
    browser = push_service.new_browser()
    page = open_room(visitors.new(), mover)
    mover.do("subscribe", subscription=browser.subscription)

    def rival_sees(condition):
        socket.read_until(lambda s: s.presence and condition(s.presence))

    with rival.connect() as socket:
        page.evaluate(HIDE, True)
        rival_sees(lambda presence: presence.get("idle") == [mover.seat])
        browser.wait_for(1)
        assert browser.messages[0]["type"] == "your_turn"

        page.evaluate("document.dispatchEvent(new Event('freeze'))")
        rival_sees(lambda presence: presence["online"] == [rival.seat])
        page.evaluate(HIDE, False)
        rival_sees(lambda presence: presence["online"] == [0, 1] and not presence["absent"])


def test_the_host_sets_the_pace_and_leaves_and_a_guest_starts_and_resigns(visitors, server):
    host, guest = seat_players(server)
    hosts_page, page = open_room(visitors.new(), host), open_room(visitors.new(PHONE), guest)

    hosts_page.get_by_text("Slow", exact=True).click()
    expect(page.locator(".options")).to_contain_text("The table waits days for you.")
    hosts_page.get_by_text("Live", exact=True).click()
    hosts_page.get_by_label("Time bank").select_option(value='{"start":600,"increment":30}')
    wait_until(lambda: guest.view["options"]["time_bank"] == {"start": 600, "increment": 30})
    hosts_page.close()
    button(page, "Start the game").click()

    expect(page.locator(".bank")).to_have_count(2)
    expect(page.locator(".bank.running")).to_contain_text(re.compile(r"9:5\d"))
    from_menu(page, "Resign")
    button(dialog(page), "Resign").click()
    expect(page.locator(".final-count")).to_contain_text(
        re.compile("Aliénor wins.*Bernard resigned")
    )
