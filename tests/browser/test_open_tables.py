"""Strangers find each other, and can keep each other away. The home page leads to leagues."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import LAPTOP, SHORT_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.room_page import button, dialog, link, notices, open_tab, player_of, signed_in
from tests.players.people import Person, seat, start
from tests.support.server import Server


@pytest.fixture
def server():
    """Its own, since the list shows every table on it."""
    with Server(absent_after=600) as running:
        yield running
        assert "Traceback" not in running.output, running.output


def test_a_newcomer_finds_a_game_plays_the_computer_is_called_and_blocks(visitors, server):
    page, bob = visitors.new(size=SHORT_PHONE), Person(server, "Bob")
    page.goto(server.url)
    expect(page.locator(".open-tables")).to_contain_text("The first seat is yours")
    expect(button(page, "Play with friends")).to_be_in_viewport()
    button(page, "Find me a game").click()
    dialog(page).get_by_label("Your name").fill("Zoé")
    assert_accessible(page)
    button(page, "Find a table").click()
    expect(page.locator(".lobby-table")).to_contain_text("Waiting for 1 more player")
    zoe = player_of(page, server)

    button(page, "Play the computer while you wait").click()
    expect(notices(page)).to_contain_text("Your table waits for 1 more player")
    assert bob.ask("POST", "/tables/find", table_size=2)["room"] == zoe.room
    expect(dialog(page)).to_contain_text("Your table is full")
    link(page, "Go to the table").click()
    page.wait_for_url(f"**/r/{zoe.room}")

    bob.at(zoe.room).do("chat", text="You fool")
    open_tab(page, "chat")
    expect(page.locator(".chat-lines")).to_contain_text("You fool")
    button(page, "Mute, block or report…").click()
    with page.expect_response("**/api/me/avoided/*"):
        page.get_by_label("Block", exact=True).check()
    expect(page.get_by_label("Mute", exact=True)).to_be_checked()
    expect(page.locator(".chat-lines")).not_to_contain_text("You fool")
    assert_accessible(page)
    button(page, "Report").click()
    page.get_by_label("What happened?").fill("Insults")
    button(page, "Send the report").click()
    expect(page.locator(".toast")).to_contain_text("Your report is sent")

    page.goto(f"{server.url}/me")
    expect(page.locator(".avoided li")).to_contain_text("Bob")
    button(page, "Unblock, Bob").click()
    expect(page.locator(".avoided")).to_have_count(0)


def test_someone_who_spoke_and_left_is_blocked_and_their_namesake_is_still_heard(visitors, server):
    ann, bob, namesake = (Person(server, name) for name in ("Ann", "Bob", "Bob"))
    own, rude = seat(ann, bob, options={"listed": True})
    rude.do("chat", text="You fool"), rude.do("leave")
    page = signed_in(visitors, ann, size=LAPTOP)
    page.goto(f"{server.url}/r/{own.room}")

    button(page, "Mute, block or report…").click()
    expect(dialog(page)).to_contain_text("Bob (has left)")
    with page.expect_response("**/api/me/avoided/*"):
        page.get_by_label("Block", exact=True).check()
    namesake.ask("POST", f"/rooms/{own.room}/seats", name="Bob")
    namesake.at(own.room).do("chat", text="Hello")

    expect(page.locator(".chat-lines")).to_contain_text("Hello")
    expect(page.locator(".chat-lines")).not_to_contain_text("You fool")
    assert [each["player"] for each in ann.get("/me/avoided")["avoided"]] == [bob.id]
    own.do("set_options", options={"listed": False})


def test_the_home_page_lists_tables_live_and_leads_to_leagues_and_the_rating(visitors, server):
    ann, bob, cid = (Person(server, name) for name in ("Ann", "<b>Bob", "Cid"))
    for loser in (1, 1, 0, 1):
        start(ann, bob, options={"rated": True, "move_time": 600})[loser].do("resign")
    ann.ask("POST", "/leagues", name="Tuesday club", rounds=3, table_size=4)
    start(bob, cid, options={"listed": True})
    seat(ann)
    page = signed_in(visitors, ann, size=LAPTOP)
    page.goto(server.url)
    expect(page.locator(".playing-list")).to_contain_text("Cid")
    expect(page.locator(".my-leagues")).to_contain_text("Tuesday club")

    options = {"listed": True, "pace": "slow", "rated": True, "move_time": 86400}
    host, _ = seat(bob, cid, options=options | {"modules": ["ladies"]})
    cid.ask("POST", "/tables/find", table_size=3)
    row = page.locator(".lobby-list li", has_text="Bob")
    expect(row).to_have_text(
        re.compile("<b>Bob.*Cid.*2 free seats.*Slow.*1 day a move.*Rated.*lad")
    )
    assert_accessible(page)
    page.set_viewport_size(SHORT_PHONE)
    assert_no_sideways_scroll(page)
    row.get_by_role("link").click()
    button(page, "Take a seat").click()
    host.wait_for(lambda view: len(view["players"]) == 3)

    button(page, "Leave the table").click()
    expect(row).to_contain_text("2 free seats")

    page.goto(f"{server.url}/history")
    expect(page.get_by_role("img", name=re.compile(r"From 1500 to 1\d+, over 4"))).to_be_visible()
    expect(page.locator(".rating-change b")).to_have_text([re.compile(f"[{s}]") for s in "+−++"])
    assert_accessible(page)


def test_a_private_server_s_pages_show_nothing_public(visitors):
    with Server(public="off") as server:
        page = visitors.new()
        page.goto(server.url)
        expect(link(page, "Run a league")).to_be_visible()
        expect(page.locator(".open-tables, [href='/leaderboard']")).to_have_count(0)
        page.get_by_label("Your name").fill("Zoé")
        button(page, "Play with friends").click()
        expect(page.get_by_label("Bonus cards")).to_be_visible()
        expect(page.get_by_label("Show in the public list")).to_have_count(0)
        page.close()
