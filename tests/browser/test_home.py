"""The home page, and the pages for addresses that lead nowhere."""

import re

import httpx
from playwright.sync_api import expect

from tests.browser.harness import (
    PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
    choose_language,
)
from tests.browser.room_page import button, dialog, make_a_move, open_room, player_of
from tests.support.players import create_room, start_game, to_move


def test_a_name_and_one_click_make_a_table_and_the_name_is_remembered(visitors, server):
    page = visitors.new()
    page.goto(server.url)
    assert_accessible(page)

    page.get_by_label("Your name").fill("Zoé")
    button(page, "Play with friends").dblclick()

    expect(page.get_by_role("heading", level=1)).to_have_text("Zoé’s table")
    assert not player_of(page, server).view["fixed_deal"]
    page.goto(server.url)
    expect(page.get_by_label("Your name")).to_have_value("Zoé")
    expect(page.locator(".my-tables li")).to_have_count(1)


def test_a_refused_name_gets_its_reason_in_the_language_of_the_page(visitors, server):
    visitors.tolerate_network_errors()
    page = visitors.new(size=PHONE | {"width": 320}, language="fr", theme="dark")
    page.goto(server.url)

    page.get_by_label("Votre nom").fill("   ")
    button(page, "Jouer entre amis").click()
    expect(page.get_by_role("alert")).to_contain_text("Indiquez un nom")
    assert_accessible(page)
    assert_no_sideways_scroll(page)

    choose_language(page, "English")
    page.get_by_label("Your name").fill("x" * 500)
    button(page, "Play with friends").click()
    expect(page.get_by_role("alert")).to_have_text("A name has 24 characters at most.")
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_a_table_whose_answer_was_lost_is_made_only_once(visitors, server):
    visitors.tolerate_network_errors()
    page = visitors.new()
    made = []

    def lose_the_first_answer(route):
        response = route.fetch()
        made.append(response.json()["room"])
        route.abort() if len(made) == 1 else route.fulfill(response=response)

    page.route("**/api/rooms", lose_the_first_answer)
    page.goto(server.url)
    page.get_by_label("Your name").fill("Zoé")
    button(page, "Play with friends").click()

    assert [player_of(page, server).room] * 2 == made


def test_the_home_page_lists_my_tables_with_those_that_wait_for_me_first(visitors, server):
    mover = to_move(start_game(server))
    lobby = create_room(server, "Zoé")
    page = visitors.new(size=PHONE)
    open_room(page, mover)
    open_room(page, lobby)

    page.goto(server.url)

    tables = page.locator(".my-tables li")
    expect(tables).to_have_text(
        [re.compile("Aliénor.*Bernard.*Your turn"), re.compile("Zoé.*Waiting to start")]
    )
    expect(page).to_have_title("(1) Your turn · Troyes")
    assert_accessible(page)

    make_a_move(mover)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Your turn")).to_have_count(0)
    tables.filter(has_text="Bernard").get_by_role("link").click()
    expect(page.locator(".table")).to_be_visible()


def test_the_computer_dialog_sets_the_level_and_the_number_of_opponents(visitors, server):
    page = visitors.new(size=PHONE)
    page.goto(server.url)

    button(page, "Play against the computer").click()
    dialog(page).get_by_label("Normal").check()
    dialog(page).get_by_label("3").check()
    assert_accessible(page)
    button(page, "Start the game").click()

    bots = [player["bot"] for player in player_of(page, server).view["players"]]
    assert bots == [None, "normal", "normal", "normal"]


def test_a_link_unfurls_with_the_names_and_a_picture(visitors, server):
    page = open_room(visitors.new(), create_room(server, 'Zoé "<b>').spectator())

    def tag(name):
        return page.locator(f"meta[property='og:{name}']").get_attribute("content")

    assert 'Zoé "<b>' in tag("title")
    assert "invited" in tag("description")
    picture = httpx.URL(tag("image"))
    assert picture.is_absolute_url
    assert server.http.get(picture.path).headers["content-type"] == "image/png"


def test_an_unknown_page_and_an_unknown_table_say_so_and_lead_home(visitors, server):
    visitors.tolerate("404")
    page = visitors.new()
    heading = page.get_by_role("heading", level=1)

    page.goto(f"{server.url}/nowhere")
    expect(heading).to_have_text("This road leads nowhere")
    page.goto(f"{server.url}/r/nosuchroom")
    expect(heading).to_have_text("No table here")
    assert_accessible(page)

    page.get_by_role("link", name="Back to the home page").click()
    expect(heading).to_have_text("Troyes")


def test_a_browser_that_forbids_storage_still_gets_its_seat(visitors, server):
    page = visitors.new()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('forbidden') }})"
    )
    page.goto(server.url)

    page.get_by_label("Your name").fill("Zoé")
    button(page, "Play with friends").click()

    expect(page.locator(".lobby-seats")).to_contain_text("you · host")
    page.reload()
    expect(page.locator(".lobby-seats")).to_contain_text("you · host")
