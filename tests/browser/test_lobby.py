"""The lobby: the invitation, taking a seat, the host's powers and the options."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import (
    HOME_NETWORK_HOST,
    PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
)
from tests.browser.room_page import button, dialog, notices, open_room
from tests.support.players import create_room, seat_players

CHEAP_MERCHANT = "[activities.merchant]\nhire = 1\n"


def sitters(page):
    return page.locator(".lobby-seats .sitter bdi")


def test_a_visitor_is_told_of_a_fixed_deal_before_he_sits_down_once(visitors, server):
    host = create_room(server, seed="known")
    page = open_room(visitors.new(size=PHONE | {"width": 320}), host.spectator())

    expect(page.get_by_text("This table is a fixed deal")).to_be_visible()
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_label("Your name").first.fill("Zoé")
    button(page, "Take a seat").dblclick()

    expect(page.get_by_text("Aliénor will start the game")).to_be_visible()
    expect(button(page, "Start the game")).to_have_count(0)
    assert_no_sideways_scroll(page)
    page.reload()
    expect(sitters(page)).to_have_text(["Aliénor", "Zoé"])
    expect(page.locator(".lobby-seats li").nth(1)).to_contain_text("you")


def test_a_latecomer_to_a_full_table_watches_unless_it_is_closed_to_spectators(visitors, server):
    host, *_ = seat_players(server, 4)
    page = open_room(visitors.new(), host.spectator())
    expect(page.get_by_text("Every seat is taken. Stay")).to_be_visible()
    host.do("start")
    expect(page.locator(".table")).to_be_visible()

    host, *_ = seat_players(server, options={"spectators": False})
    open_room(page, host.spectator())
    host.do("start")
    expect(page.get_by_text("The game has begun, and this table is closed")).to_be_visible()
    expect(button(page, "Get my seat back")).to_be_visible()
    assert_accessible(page)


def test_the_link_is_copied_over_plain_http_where_there_is_no_clipboard_api(visitors, server):
    host = create_room(server)
    page = open_room(visitors.new(), host, f"http://{HOME_NETWORK_HOST}:{server.port}")
    assert page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]

    button(page, "Copy").click()

    expect(button(page, "Copied")).to_be_visible()
    page.get_by_label("Write a message").press("Control+v")
    expect(page.get_by_label("Write a message")).to_have_value(host.view["url"])


def test_the_link_goes_to_the_clipboard_the_share_sheet_and_a_qr_code(visitors, server):
    host = create_room(server)
    url = host.view["url"]
    page = visitors.new(size=PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script("navigator.share = async (shared) => { window.shared = shared }")
    open_room(page, host)

    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    button(page, "Share").click()

    assert page.evaluate("navigator.clipboard.readText()") == url
    assert page.evaluate("shared.url") == url
    rows = server.http.post("/api/qr", json={"text": url}).json()["rows"]
    wanted = [[module == "1" for module in row] for row in rows]
    drawn = page.locator("svg.qr path").evaluate(
        """(path, size) => Array.from({length: size}, (_, y) => Array.from({length: size},
            (_, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))))""",
        len(wanted),
    )
    assert drawn == wanted


def test_a_player_changes_his_colour_and_his_name_and_then_leaves(visitors, server):
    host, guest = seat_players(server)
    page = open_room(visitors.new(size=PHONE), guest)

    button(page, "Change name or colour: Bernard").click()
    expect(dialog(page).get_by_label("Blue")).to_be_disabled()
    dialog(page).get_by_label("Purple").click()
    expect(dialog(page).get_by_label("Purple")).to_be_checked()
    assert_accessible(page)
    dialog(page).get_by_label("Your name").fill("Béa")
    button(page, "Save").click()
    expect(sitters(page)).to_have_text(["Aliénor", "Béa"])
    assert host.view["players"][1]["colour"] == "purple"

    button(page, "Change name or colour: Béa").click()
    button(page, "Leave the table").click()
    expect(dialog(page)).to_have_count(0)
    expect(button(page, "Take a seat")).to_be_visible()
    expect(sitters(page)).to_have_text(["Aliénor"])


def test_the_host_adds_and_removes_bots_and_people(visitors, server):
    host, guest = seat_players(server)
    page, guests_page = open_room(visitors.new(), host), open_room(visitors.new(), guest)

    button(page, "Hard").dblclick(delay=60)
    expect(page.locator(".lobby-seats")).to_contain_text("Bot · Hard")
    assert_accessible(page)
    button(page, "Remove Bernard").click()
    button(dialog(page), "Remove").click()

    expect(notices(guests_page)).to_contain_text("The host has removed you")
    assert [player["bot"] for player in host.view["players"]] == [None, "hard"]
    expect(page.locator(".lobby-seats")).not_to_contain_text("Bernard")
    page.get_by_role("button", name=re.compile("^Remove ")).click()
    expect(button(page, "Start the game")).to_be_disabled()


def test_the_hosts_options_show_to_a_guest_who_gets_them_when_the_host_leaves(visitors, server):
    host, guest = seat_players(server)
    page, guests_page = open_room(visitors.new(), host), open_room(visitors.new(), guest)

    page.get_by_label("Bonus cards").click()
    page.get_by_label("Moves can be taken back").click()
    page.get_by_label("Hints").select_option(label="For everyone")
    page.get_by_label("Spectators may watch").click()
    page.get_by_text("Slow", exact=True).click()
    page.get_by_label("Time for a move").select_option(label="3 days")

    options = guests_page.locator(".options")
    for line in ("Time for a move3 days", "Bonus cardsYes", "HintsFor everyone", "backNo"):
        expect(options).to_contain_text(line)
    chosen = {
        "bonus": True,
        "undo": False,
        "hints": True,
        "spectators": False,
        "move_time": 259200,
        "pace": "slow",
    }
    assert chosen.items() <= host.view["options"].items()

    host.do("leave")
    expect(guests_page.get_by_label("Bonus cards")).to_be_checked()
    expect(guests_page.get_by_role("heading", level=1)).to_have_text("Bernard’s table")


def test_my_card_set_is_chosen_for_a_new_table_and_the_lobby_says_how_it_differs(visitors, server):
    page = visitors.new()
    entries = {"merchant": {"hire": 1}}
    saved = {"format": 1, "entries": entries, "file": CHEAP_MERCHANT, "changes": 1, "checked": []}
    page.add_init_script(f"localStorage['troyes.card-set'] = {json.dumps(json.dumps(saved))}")
    page.goto(server.url)
    expect(page.get_by_label("Use my card set (1 change)")).to_be_checked()
    page.get_by_label("Your name").fill("Zoé")
    button(page, "Play with friends").click()

    page.get_by_text("1 difference from the built-in set").click()
    expect(page.locator(".card-set li")).to_have_text(re.compile(r"Merchant.*\b1\b"))
    assert_accessible(page)

    button(page, "Use the built-in set").click()
    expect(page.locator(".card-set strong")).to_have_text("The built-in set")
    button(page, "Use my set").click()
    expect(page.locator(".card-set summary")).to_contain_text("1 difference")


def test_names_of_every_kind_stay_text_and_are_never_keys(visitors, server):
    names = ["<img src=x onerror=a()>", "שרה 🎲 é", "{name}", "{name}"]
    host = create_room(server, names[0])
    last = [host.invite(name) for name in names[1:]][-1]
    page = open_room(visitors.new(size=PHONE | {"width": 320}), last)

    expect(sitters(page)).to_have_text([*names[:2], "{name} (orange)", "{name} (purple)"])
    expect(page.locator(".lobby-seats li").nth(3)).to_contain_text("you")
    expect(page.locator(".lobby-seats li").nth(2)).not_to_contain_text("you")
    assert_no_sideways_scroll(page)

    host.do("start")
    for name in names:
        expect(page.locator(".table")).to_contain_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)
