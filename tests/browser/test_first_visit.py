"""What a newcomer loads on each way to a table, in French, whose texts are the longer."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.positions import crowded_last_round
from tests.browser.room_page import button, open_room
from tests.support.players import seat_players
from tests.support.programs import wait_until

PROMISED_BYTES, ROOM_TO_GROW = 250_000, 10_000
ART_AND_FONTS_LOADED = """() => {
    const loaded = performance.getEntriesByType("resource").map(({name}) => name).join();
    const drawings = ["town.svg", "emblems.svg"].every((name) => loaded.includes(name));
    return drawings && document.fonts.status === "loaded";
}"""


class Meter:
    """Counts what a page receives: files with their headers, and the socket's messages."""

    def __init__(self, page):
        self.requests, self._frames = [], []
        page.on("request", lambda request: self.requests.append(request))
        page.on("websocket", self._tap)

    def _tap(self, socket):
        socket.on("framereceived", lambda text: self._frames.append(text))

    def bytes_received(self):
        sizes = [request.sizes() for request in self.requests]
        files = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        return files + len("".join(self._frames).encode())


def invited_by_link(page, server):
    host, *_ = seat_players(server, 3)
    open_room(page, host.spectator())
    page.get_by_label("Votre nom").fill("Zoé")
    page.keyboard.press("Enter")
    page.wait_for_selector(".link-card [role=img]")
    host.do("start")


def hosting_friends_and_bots(page, server):
    """The longest way: the home page, then the lobby with the host's options."""
    page.goto(server.url)
    page.get_by_label("Votre nom").fill("Zoé")
    button(page, "Jouer entre amis").click()
    page.wait_for_selector(".link-card [role=img]")
    for bots in (1, 2, 3):
        page.locator(".add-bot button").first.click()
        expect(page.locator(".lobby-seats .bot-face")).to_have_count(bots)
    button(page, "Commencer la partie").click()


def watching_a_last_round(page, server):
    open_room(page, crowded_last_round(server)[1].spectator())


@pytest.mark.parametrize("way", [invited_by_link, hosting_friends_and_bots, watching_a_last_round])
def test_a_first_visit_is_light_and_from_one_origin(visitors, server, way):
    page = visitors.new(size=PHONE, language="fr", motion=True)
    meter = Meter(page)

    way(page, server)
    expect(page.locator(".table")).to_be_visible()
    wait_until(lambda: page.evaluate(ART_AND_FONTS_LOADED))

    assert all(request.url.startswith(f"{server.url}/") for request in meter.requests)
    assert 100_000 < meter.bytes_received() < PROMISED_BYTES - ROOM_TO_GROW
