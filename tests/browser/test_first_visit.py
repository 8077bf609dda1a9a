"""What a newcomer loads on each way to a table, in French, whose texts are the longer."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.positions import crowded_last_round
from tests.browser.room_page import button, open_room
from tests.support.players import seat_players
from tests.support.programs import wait_until
from tests.support.proxy import TO_CLIENT, Proxy

PROMISED_BYTES = 250_000
ART_AND_FONTS_LOADED = """() => {
    const loaded = performance.getEntriesByType("resource").map(({name}) => name).join();
    const drawings = ["town.svg", "emblems.svg"].every((name) => loaded.includes(name));
    return drawings && document.fonts.status === "loaded";
}"""


def invited_by_link(page, server, origin):
    host, *_ = seat_players(server, 3)
    open_room(page, host.spectator(), origin)
    page.get_by_label("Votre nom").fill("Zoé")
    page.keyboard.press("Enter")
    page.wait_for_selector(".link-card [role=img]")
    host.do("start")


def hosting_friends_and_bots(page, server, origin):
    """The longest way: the home page, then the lobby with the host's options."""
    page.goto(origin)
    page.get_by_label("Votre nom").fill("Zoé")
    button(page, "Jouer entre amis").click()
    page.wait_for_selector(".link-card [role=img]")
    for bots in (1, 2, 3):
        page.locator(".add-bot button").first.click()
        expect(page.locator(".lobby-seats .bot-face")).to_have_count(bots)
    button(page, "Commencer la partie").click()


def watching_a_last_round(page, server, origin):
    open_room(page, crowded_last_round(server)[1].spectator(), origin)


@pytest.mark.parametrize("way", [invited_by_link, hosting_friends_and_bots, watching_a_last_round])
def test_a_first_visit_is_light_and_from_one_origin(visitors, server, way):
    """It counts every byte on the wire: files, headers and the socket's messages."""
    page, requested = visitors.new(size=PHONE, language="fr", motion=True), []
    page.on("request", lambda request: requested.append(request.url))

    with Proxy(server.port) as network:
        way(page, server, network.url)
        expect(page.locator(".table")).to_be_visible()
        wait_until(lambda: page.evaluate(ART_AND_FONTS_LOADED))
        page.wait_for_load_state("networkidle")
        page.close()

    assert all(url.startswith(f"{network.url}/") for url in requested)
    assert 100_000 < network.bytes_sent[TO_CLIENT] < PROMISED_BYTES
