"""A field stays as it was set until its answer is in, whatever is redrawn meanwhile."""

import pytest
from playwright.sync_api import expect

from tests.browser.push import PUSH_SWITCH
from tests.browser.room_page import button, dialog, open_room, signed_in
from tests.players.people import Person
from tests.support.players import seat_players
from tests.support.proxy import Proxy

ASK_UNTIL_TOLD = """
    Notification.requestPermission = () => new Promise((resolve) => { window.answer = resolve; });
"""


def let_a_latecomer_in(host, page):
    host.invite("Latecomer")
    expect(page.locator(".lobby-seats")).to_contain_text("Latecomer")


def test_a_lobbys_option_stays_ticked(visitors, server):
    host, _ = seat_players(server)
    with Proxy(server.port) as network:
        page = open_room(visitors.new(), host, network.url)
        network.swallow(to_client=False)
        box = page.get_by_label("Everyone’s VP are shown")
        box.click()

        let_a_latecomer_in(host, page)

        expect(box).to_be_checked()
        page.close()


def test_a_colour_stays_chosen(visitors, server):
    host, guest = seat_players(server)
    with Proxy(server.port) as network:
        page = open_room(visitors.new(), guest, network.url)
        button(page, "Change name or colour: Bernard").click()
        network.swallow(to_client=False)
        purple = dialog(page).get_by_label("Purple")
        purple.click()

        let_a_latecomer_in(host, page)

        expect(purple).to_be_checked()
        page.close()


@pytest.mark.notifications
def test_the_push_switch_stays_on_until_the_browser_refuses(visitors, server):
    host, guest = seat_players(server)
    page = visitors.new()
    page.add_init_script(ASK_UNTIL_TOLD)
    with host.connect():  # or the guest would become the host, who has no switch
        open_room(page, guest)
        switch = page.get_by_label(PUSH_SWITCH)
        switch.click()

        let_a_latecomer_in(host, page)

        expect(switch).to_be_checked()
        page.evaluate("answer('denied')")
        expect(switch).not_to_be_checked()


def test_a_leagues_hold_stays_ticked_until_the_server_refuses(visitors, server):
    organiser = Person(server, "Odile")
    league = organiser.ask("POST", "/leagues", name="Club", rounds=1, table_size=2)["league"]
    page = signed_in(visitors, organiser)
    held_back = []
    page.route("**/commands", lambda route: held_back.append(route))
    page.goto(f"{server.url}/l/{league}")
    box = page.get_by_label("Hold each round")
    box.click()

    Person(server, "Latecomer").ask("POST", f"/leagues/{league}/members")
    expect(page.get_by_text("Latecomer")).to_be_visible()

    expect(box).to_be_checked()
    visitors.tolerate("401")
    [request] = held_back
    request.continue_(headers=request.request.headers | {"authorization": "Bearer wrong"})
    expect(box).not_to_be_checked()
