"""One person across devices: adoption, codes, signing out, history, and leaving for good."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.room_page import button, dialog, expect_turn, link, make_a_move, signed_in
from tests.players.people import Person, finished_game, seat, start
from tests.rooms.scripts import abandon
from tests.support.players import create_room, start_game, to_move


def test_seats_of_the_first_release_are_adopted_at_whichever_page_comes_next(visitors, server):
    over, lobby = start_game(server, name="Zoé"), create_room(server, "Zoé")
    abandon(over)
    kept = [
        {
            "name": f"troyes.seats.{held.room}",
            "value": json.dumps({"tokens": [held.token], "at": 1}),
        }
        for held in (over[0], lobby)
    ]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": kept}]}
    page = visitors.new(storage_state=state)

    with page.expect_response("**/api/me/seats"):
        page.goto(f"{server.url}/r/{lobby.room}")
    page.evaluate("localStorage.clear()")
    page.goto(server.url)

    expect(page.locator(".my-tables li")).to_have_text([re.compile("Zoé.*Waiting to start")])
    expect(page.get_by_label("Your name")).to_have_value("Zoé")
    link(page, "History").click()
    expect(page.locator(".games li")).to_have_text([re.compile("Abandoned.*Zoé.*Bernard")])


def test_a_second_device_joins_by_its_link_and_signs_the_first_out(visitors, server):
    visitors.tolerate("401")
    laptop, phone = visitors.new(), visitors.new(size=PHONE)
    laptop.goto(server.url)
    laptop.get_by_label("Your name").fill("Zoé")
    button(laptop, "Play with friends").click()
    expect(laptop.locator(".lobby-seats")).to_contain_text("you · host")
    table = laptop.url
    laptop.goto(f"{server.url}/me")
    button(laptop, "Add a device").click()
    expect(dialog(laptop).get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(laptop)
    code = laptop.locator(".code").text_content()

    phone.goto(f"{server.url}/me#code={code}")
    button(phone, "Sign in").click()

    expect(phone.locator(".my-tables li")).to_contain_text("Zoé")
    expect(dialog(laptop)).to_have_count(0)
    expect(laptop.locator(".devices li")).to_have_count(2)
    laptop.goto(table)
    expect(laptop.locator(".lobby-seats")).to_contain_text("you · host")

    link(phone, "Name and devices").click()
    phone.get_by_label("Your name").fill("Zoé la Grande")
    button(phone, "Rename").click()
    button(phone, "Make a recovery code").click()
    recovery = phone.locator(".code").text_content()
    button(phone, "Close").click()
    assert_accessible(phone)
    assert_no_sideways_scroll(phone)
    phone.locator(".devices li").first.get_by_role("button").click()
    button(dialog(phone), "Sign out").click()

    # The seat's token, which the laptop had kept, goes with it.
    expect(laptop.get_by_label("Your name")).to_be_visible()
    expect(laptop.locator(".lobby-seats")).not_to_contain_text("you · host")
    laptop.goto(server.url)
    link(laptop, "Already play on another device?").click()
    laptop.get_by_label("Code").fill(code)
    button(laptop, "Sign in").click()
    expect(laptop.get_by_role("alert")).to_contain_text("wrong, used or expired")
    laptop.get_by_label("Code").fill(recovery.lower())
    button(laptop, "Sign in").click()
    expect(laptop.locator(".my-tables li")).to_have_count(1)
    expect(laptop.get_by_label("Your name")).to_have_value("Zoé la Grande")


def test_a_slow_game_leads_to_the_next_and_the_home_page_keeps_up(visitors, server):
    zoe, yves = Person(server, "Zoé"), Person(server, "Yves")
    games = [start(zoe, yves, seed="a fixed deal", options={"pace": "slow"}) for _ in "12"]
    for game in games:
        while to_move(game) is not game[0]:
            make_a_move(game[1])
    lobby = seat(yves, zoe)[0]
    page = signed_in(visitors, zoe, size=PHONE)
    page.goto(f"{server.url}/r/{games[0][0].room}")
    expect_turn(page)

    while to_move(games[0]) is games[0][0]:
        make_a_move(games[0][0])
    link(page, "Next game").click()

    expect(page).to_have_url(re.compile(games[1][0].room))
    page.goto(server.url)
    rows = page.locator(".my-tables li")
    expect(rows.first).to_contain_text(re.compile(r"move by .*\d:\d\d.*Your turn"))
    expect(rows.filter(has_text="waiting for Yves until")).to_have_count(1)
    while to_move(games[0]) is games[0][1]:
        make_a_move(games[0][1])
    expect(page).to_have_title("(2) Your turn · Troyes")

    for row, answer, left in ((rows.last, "Leave", 2), (rows.first, "Resign", 1)):
        row.get_by_role("button").click()
        button(dialog(page), answer).click()
        expect(rows).to_have_count(left)
    assert len(lobby.view["players"]) == 1
    assert yves.get("/me/record")["won"] == 1


def test_leaving_a_table_that_starts_meanwhile_keeps_the_seat(visitors, server):
    visitors.tolerate("status of 409")
    zoe = Person(server, "Zoé")
    host, _ = seat(Person(server, "Yves"), zoe)
    page = signed_in(visitors, zoe)
    page.goto(server.url)
    page.locator(".my-tables li").get_by_role("button").click()
    expect(dialog(page)).to_contain_text("Leave this table?")

    host.do("start")
    button(dialog(page), "Leave").click()

    expect(page.get_by_text("The game has just begun").first).to_be_visible()
    assert host.view["status"] == "playing"


def test_history_invites_a_rival_in_one_tap_and_a_player_can_leave_for_good(visitors, server):
    zoe, yves = Person(server, "Zoé"), Person(server, "<b>Yves")
    results = [finished_game(zoe, yves)[1] for _ in "12"]
    page, rival = signed_in(visitors, zoe, size=PHONE), signed_in(visitors, yves)
    page.goto(f"{server.url}/history")

    scores = ", ".join(str(result["scores"][0]) for result in results)
    expect(page.get_by_role("img", name=f"Your scores, oldest first: {scores}")).to_be_visible()
    expect(page.locator(".games li")).to_have_count(2)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    button(page, "Invite <b>Yves to a new table").dblclick()
    expect(page.get_by_role("alert")).to_contain_text("<b>Yves is invited")
    assert len(zoe.get("/me/tables")["tables"]) == 1
    rival.goto(server.url)
    expect(link(rival, "Zoé invites you to a game")).to_have_attribute(
        "href", page.url.removeprefix(server.url)
    )

    page.goto(f"{server.url}/me")
    with page.expect_download() as download:
        button(page, "Download it all").click()
    assert len(json.loads(download.value.path().read_text())["games"]) == 2
    button(page, "Delete me").click()
    button(dialog(page), "Delete for good").click()

    expect(link(page, "Already play on another device?")).to_be_visible()
    expect(page.get_by_label("Your name")).to_have_value("")
    link(rival, "History").click()
    expect(rival.locator(".games li").first).to_contain_text("Incognito")
    link(rival, "Replay").first.click()
    expect(rival.locator(".table")).to_contain_text("Incognito")
