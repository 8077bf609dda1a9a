"""A seat knows its person: in every tab, on every device, and whatever the browser can keep."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible
from tests.browser.room_page import (
    button,
    claim,
    dialog,
    expect_seat,
    from_menu,
    notices,
    open_room,
    player_of,
    sit_down,
)
from tests.rooms.scripts import abandon
from tests.support.players import Player, create_room, start_game

NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no') }})"


def refuse_cookies(page):
    def without_cookie(route):
        response = route.fetch()
        page.context.clear_cookies()
        headers = {name: value for name, value in response.headers.items() if name != "set-cookie"}
        route.fulfill(status=response.status, headers=headers, body=response.body())

    page.route("**/api/players", without_cookie)


def test_the_player_finds_the_seat_in_each_tab_on_another_device_and_in_the_rematch(
    visitors, server
):
    host = create_room(server)
    page = open_room(visitors.new(), host.spectator())
    other_tab = open_room(page.context.new_page(), host.spectator())

    sit_down(page, "Bernard")
    expect_seat(other_tab, "Bernard")
    other_tab.close()

    phone = visitors.new(size=PHONE)
    phone.context.add_cookies(page.context.cookies())
    expect_seat(open_room(phone, host.spectator()), "Bernard")
    host.do("start")
    from_menu(phone, "Move to another device")
    token = phone.get_by_label("Private link to your seat").input_value().partition("#seat=")[2]
    guest = Player(server, host.room, token)
    assert (guest.view["you"], len(guest.view["players"])) == (1, 2)

    abandon([host, guest])
    host.do("rematch")
    rematch = Player(server, host.view["rematch"], None)
    expect_seat(open_room(phone, rematch), "Bernard")
    listed = phone.request.get(f"{server.url}/api/me/tables").json()["tables"]
    assert [(table["room"], table["you"]) for table in listed] == [(rematch.room, 1)]

    page.context.clear_cookies()  # the token of the game before is enough too
    expect_seat(open_room(page, rematch), "Bernard")
    assert player_of(page, server).view["you"] == 1


def test_a_seat_outlasts_a_reload_with_no_storage_and_with_no_cookie_either(visitors, server):
    host = create_room(server)
    page, bare = visitors.new(), visitors.new(size=PHONE)
    refuse_cookies(bare)
    for each, name in ((page, "Bernard"), (bare, "Denise")):
        each.add_init_script(NO_STORAGE)
        sit_down(open_room(each, host.spectator()), name)
        each.reload()
        expect_seat(each, name)
        assert "#" not in each.url

    expect(notices(page)).to_be_empty()
    expect(notices(bare)).to_contain_text("This browser cannot remember the seat of Denise")
    button(notices(bare), "Show the link").click()
    link = bare.get_by_label("Private link to your seat").input_value()
    assert Player(server, host.room, link.partition("#seat=")[2]).view["you"] == 2

    page.goto("about:blank")
    host.do("remove", seat=1)
    open_room(page, host.spectator())
    expect(notices(page)).to_contain_text("The host has removed you")


def test_a_wrong_claim_is_withdrawn_and_a_stolen_seat_is_taken_back(visitors, server):
    rival, holder = start_game(server)
    names = [player["name"] for player in rival.view["players"]]
    thief = open_room(visitors.new(), rival.spectator())
    witness = open_room(visitors.new(), rival)

    claim(thief, names[0])
    button(notices(thief), "Withdraw").click()
    expect(notices(thief)).to_be_empty()
    claim(thief, names[1])
    button(notices(witness), "Confirm").click()
    expect(notices(witness)).to_contain_text("has moved")

    page = open_room(visitors.new(size=PHONE), holder)
    page.reload()
    expect(notices(page)).to_contain_text("Your seat was claimed from another device")
    assert_accessible(page)
    button(notices(page), "Take my seat back").click()

    expect(notices(witness)).to_contain_text(f"{names[1]} has taken their seat back")
    expect(witness.locator(".log")).to_contain_text("takes the seat back from the browser")
    expect(notices(thief)).to_contain_text("no longer holds its seat")
    expect(button(notices(thief), "Take my seat back")).to_have_count(0)
    expect(notices(page)).not_to_contain_text("Your seat was claimed")
    assert holder.view["you"] == 1


def test_no_claim_is_offered_where_none_would_be_taken(visitors, server):
    host = create_room(server)
    host.do("add_bot", level="random")
    host.do("start")
    page = open_room(visitors.new(), host.spectator())
    button(page, "Menu").click()
    expect(dialog(page)).to_contain_text("options")
    expect(page.get_by_text("Get my seat back")).to_have_count(0)
