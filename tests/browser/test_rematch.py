"""The rematch's edges: a lobby that has expired, and the push switch."""

import json

import pytest
from playwright.sync_api import expect

from app.rooms.model.entries import read_table
from tests.browser.push import PUSH_SWITCH, SUBSCRIBE_TO_MOCK
from tests.browser.room_page import button, notices, open_room, player_of
from tests.rooms.push_service import PushService
from tests.rooms.scripts import abandon
from tests.support.players import Player, start_game
from tests.support.programs import wait_until
from tests.support.server import Server
from tests.support.stores import stored_rows, with_store


def subscribed_seats(player):
    table = read_table([row.table for row in stored_rows(player) if row.table][-1])
    return [seat for seat, member in enumerate(table.members) if member.devices]


def test_an_expired_rematch_is_opened_anew_by_a_player_and_a_spectator_is_told(visitors, server):
    host, guest = start_game(server)
    abandon([host, guest])
    host.do("rematch")
    expired = host.view["rematch"]
    with_store(server.database_url, lambda store: store.directory.delete(expired))

    watcher = open_room(visitors.new(), Player(server, host.room, None))
    button(watcher, "Watch the rematch").click()
    expect(watcher.get_by_role("alert")).to_contain_text("no longer exists")

    page = open_room(visitors.new(), guest)
    button(notices(page), "Join the rematch").click()
    expect(page.locator(".lobby-seats .sitter")).to_have_count(2)
    assert player_of(page, server).room == host.view["rematch"] != expired


@pytest.mark.notifications
def test_notifications_follow_a_player_into_the_rematch_when_he_joins_it(visitors):
    with PushService() as service, Server(push_hosts=service.origin) as server:
        host, guest = start_game(server)
        guest.do("subscribe", subscription=service.new_browser().subscription)
        page = visitors.new(service_workers="allow", permissions=["notifications"])
        subscription = json.dumps(service.new_browser().subscription)
        page.add_init_script(SUBSCRIBE_TO_MOCK.replace("SUBSCRIPTION", subscription))
        open_room(page, host)
        button(page, "Menu").click()
        page.get_by_label(PUSH_SWITCH).click()
        expect(page.get_by_role("alert")).to_be_visible()
        page.keyboard.press("Escape")
        abandon([host, guest])

        button(page, "Rematch").click()
        button(page, "Start the game").click()
        expect(page.locator(".table")).to_have_attribute("data-status", "playing")
        button(page, "Menu").click()

        expect(page.get_by_label(PUSH_SWITCH)).to_be_checked()
        me = player_of(page, server)
        wait_until(lambda: subscribed_seats(me) == [0], "the page to subscribe")
        page.close()
