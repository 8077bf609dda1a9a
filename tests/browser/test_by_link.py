"""A whole evening, by link and by clicking alone, over plain HTTP as on a home network."""

from playwright.sync_api import expect

from tests.browser.harness import HOME_NETWORK_HOST, PHONE
from tests.browser.pointing import Pointer
from tests.browser.room_page import button, expect_move, notices, player_of
from tests.support.server import Server

RELOAD_AT, RESTART_AT = 20, 30


def test_three_friends_play_to_the_final_count_through_a_reload_and_a_restart(visitors):
    visitors.tolerate_network_errors()
    pages = host, *guests = [visitors.new(), visitors.new(), visitors.new(size=PHONE)]
    with Server() as server:
        host.goto(f"http://{HOME_NETWORK_HOST}:{server.port}")
        assert not host.evaluate("isSecureContext")
        host.get_by_label("Your name").fill("Aliénor")
        host.get_by_text("More options").click()
        host.get_by_label("Fixed deal").fill("an evening")
        button(host, "Play with friends").click()
        link = host.get_by_label("Link to this table").input_value()
        for page, name in zip(guests, ("Bernard", "Chrétien"), strict=True):
            page.goto(link)
            page.get_by_label("Your name").fill(name)
            button(page, "Take a seat").click()
            expect(host.locator(".lobby-seats")).to_contain_text(name)
        button(host, "Start the game").click()
        expect(host.locator(".table")).to_be_visible()

        referee = player_of(host, server).spectator()
        pointers = [Pointer(page) for page in pages]
        moves, have_acted = 0, set()
        while (state := referee.get())["view"]["status"] == "playing":
            turn = state["view"]["turn"]
            if moves == RELOAD_AT:
                pages[turn].reload()
            if moves == RESTART_AT:
                server.kill()
                for page in pages:
                    expect(notices(page).get_by_text("Connection lost")).to_be_visible()
                server.start()
            expect_move(pages[turn], state["seq"])
            # One action each in a round, and then a pass, keeps the evening short.
            acting = state["view"]["phase"] == "action" and (state["view"]["round"], turn)
            if acting and acting in have_acted:
                pointers[turn].make({"type": "pass"})
            else:
                pointers[turn].take_turn()
            have_acted.add(acting)
            moves += 1

        assert moves > RESTART_AT
        for page in pages:
            expect(notices(page)).to_be_empty()
            totals = page.locator(".final-count [data-total]")
            expect(totals).to_have_text([str(score) for score in state["view"]["result"]["scores"]])
