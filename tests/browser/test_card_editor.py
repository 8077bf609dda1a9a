"""The Cards page, and its editor."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app import rules
from app.rules.cards.files.fields import confirmable, editable
from tests.browser.harness import NARROW_PHONE, PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.room_page import player_of
from tests.support.players import to_move
from tests.support.server import Server

CARDS = rules.BUILT_IN.activities | rules.BUILT_IN.events | rules.BUILT_IN.characters


@pytest.fixture
def own_server():
    with Server() as running:
        yield running


def open_editor(visitors, server, **options):
    page = visitors.new(**{"size": PHONE} | options)
    page.goto(f"{server.url}/cards?correct")
    expect(page.locator(".editor-face")).to_have_count(len(CARDS))
    return page


def number(page, name):
    return page.locator(f'input[name="{name}"]')


def status(page):
    return page.locator(".editor-status")


def upload(page, content):
    file = {"name": "box.toml", "mimeType": "text/plain", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def download(page):
    with page.expect_download() as started:
        page.locator(".editor-intro").get_by_text("Download", exact=True).click()
    return Path(started.value.path()).read_bytes()


def corrections(file):
    return {(d.card, d.field): d.value for d in rules.differences(rules.read_card_set(file))}


def test_every_value_that_a_file_may_change_has_a_control_that_says_if_it_is_reconstructed(
    visitors, server
):
    page = open_editor(visitors, server, size=NARROW_PHONE, theme="dark")

    shown = page.locator(".editor-cards > li:has(.card)").evaluate_all(
        "cards => cards.map(card => [card.id,"
        " [...card.querySelectorAll('[data-state]')].map(each => each.dataset.state).sort()])"
    )

    assert dict(shown) == {
        f"card-{name}": sorted(
            "reconstructed" if field in {*confirmable(card)} - {*card.confirmed} else "confirmed"
            for field in editable(card)
        )
        for name, card in CARDS.items()
    }
    assert_no_sideways_scroll(page)


def test_every_digit_lands_where_it_was_meant_and_the_browser_keeps_them_and_the_place(
    visitors, server
):
    page = open_editor(visitors, server)

    number(page, "archer.hire").tap()
    page.keyboard.type("12\n10\n")
    expect(number(page, "archer.second")).to_be_focused()
    number(page, "archer.second").click()
    page.keyboard.type("6\n")
    expect(number(page, "chivalry.divisor")).to_be_focused()
    page.keyboard.press("Enter")
    for name, following in (("diplomat", "hunting"), ("drought", "support")):
        # Two quick taps on one spot of the screen would count as a double tap.
        page.locator(f"#card-{name} .approve").click()
        expect(page.locator(f"#card-{following} .approve")).to_be_focused()
    page.locator("#card-drought").get_by_role("button", name="Undo").click()
    page.reload()

    expect(status(page)).to_have_text("3 corrections, saved in this browser.")
    expect(page.locator("#card-drought .approve")).to_be_in_viewport()
    expect(page.locator("progress")).to_have_attribute("value", "6")
    expect(page.locator("#card-archer .card-fee")).to_contain_text("12")
    assert corrections(download(page)) == {
        ("archer", "hire"): 12,
        ("archer", "first"): 10,
        ("archer", "second"): 6,
    }


def test_a_refused_number_holds_up_no_other_and_is_never_left_out_in_silence(visitors, server):
    page = open_editor(visitors, server, language="fr")

    number(page, "war.divisor").fill("46")
    number(page, "war.banners").fill("9")
    number(page, "monk.hire").fill("1,2")

    expect(page.locator("#card-war [role=alert]")).to_have_text(
        "Guerre, diviseur : il faut un nombre de 1 à 30, et non 46."
    )
    expect(page.locator("#card-monk [role=alert]")).to_contain_text("nombre entier")
    expect(status(page)).to_contain_text("Guerre et Moine")
    page.get_by_role("button", name="Télécharger").tap()
    expect(page.locator("dialog")).to_contain_text("et non 46")
    with page.expect_download() as started:
        page.get_by_role("button", name="Continuer sans eux").tap()
    assert corrections(Path(started.value.path()).read_bytes()) == {("war", "banners"): 9}
    page.goto(server.url)
    page.get_by_role("link", name="Voir lesquels").tap()

    number(page, "war.divisor").fill("7")
    page.locator("#card-monk").get_by_role("button", name="Garder 8").tap()
    expect(status(page)).to_contain_text("2 corrections")
    expect(page.locator("[role=alert]")).to_have_count(0)

    page.locator("#card-war").get_by_role("checkbox", name="rouge").uncheck()
    expect(page.locator("#card-war [role=alert]")).to_contain_text("au moins une couleur")
    # axe is slow over 55 cards. These have every kind of control and state.
    kept = "#card-monk, #card-war, #card-baker, #card-urbain_iv, #card-characters"
    others = page.locator(f".editor-cards > li:not({kept})")
    others.evaluate_all("cards => cards.forEach(card => card.remove())")
    assert_accessible(page)


def test_a_downloaded_set_comes_back_whole_after_a_reset(visitors, server):
    owner = open_editor(visitors, server)
    owner.locator("#card-war").get_by_role("checkbox", name="white").check()
    owner.locator("#card-brigands").get_by_label("Calls 1").select_option("white")
    owner.locator("#card-baker").get_by_role("combobox", name="Level").select_option("3")
    owner.locator("#card-priest .approve").tap()
    owner.locator("#card-war summary").tap()
    number(owner, "war.copies").fill("2")
    number(owner, "henry_i.thresholds.2").fill("12")
    owner.locator(".field input").fill('La "boîte" de <b>Zoé')
    file = download(owner)
    assert corrections(file) == {
        ("war", "dice"): ("red", "white"),
        ("brigands", "calls"): ("white", "yellow", "white"),
        ("baker", "level"): 3,
        ("war", "copies"): 2,
        ("war", "calls"): ("white", "white"),
        ("henry_i", "thresholds"): (1, 3, 12),
    }

    owner.locator(".editor-intro").get_by_text("Start again").tap()
    owner.locator("dialog").get_by_role("button", name="Start again").tap()
    expect(status(owner)).to_have_text("No correction yet.")
    expect(owner.locator("progress")).to_have_attribute("value", "0")

    upload(owner, file.decode().replace("\n", "\r\n").encode("utf-16"))

    expect(owner.locator(".field input")).to_have_value('La "boîte" de <b>Zoé')
    expect(owner.locator("#card-priest [data-state=checked]")).to_have_count(4)
    assert download(owner) == file

    upload(owner, b"[activities.monk]\nhire = 9")
    owner.locator("dialog").get_by_role("button", name="Replace").tap()
    expect(status(owner)).to_contain_text("1 correction,")


def test_a_bad_file_is_refused_with_card_field_and_cause_and_nothing_is_lost(visitors, server):
    visitors.tolerate_network_errors()
    page = open_editor(visitors, server)
    number(page, "monk.hire").fill("9")
    causes = {
        b"[activities.merchent]\nhire = 3": "no card “merchent”. Did you mean “merchant”?",
        b"[activities.miller]\nhire = -1": "Miller, fee (hire): must be from 0 to 30, not -1.",
        b"[events.war]\ndice = []": "War, fought with (dice): needs at least one colour.",
        b"name = 'Mine'\n[events.war": "Line 2 cannot be read.",
        b"#" * 70_000: f"over {rules.MOST_CARD_SET_BYTES} bytes",
        b"#" * 3_000_000: "far too large",
    }

    for file, cause in causes.items():
        upload(page, file)
        expect(page.locator("[role=alert]")).to_contain_text(cause)

    assert corrections(download(page)) == {("monk", "hire"): 9}


def test_what_is_typed_with_the_server_out_of_reach_is_owned_up_to_and_saved_later(
    visitors, server
):
    visitors.tolerate_network_errors()
    page = open_editor(visitors, server)
    refusal = {"error": {"code": "rate_limited", "message": "Slow down."}}
    page.route("**/api/cards/mine", lambda route: route.fulfill(status=429, json=refusal))

    number(page, "monk.hire").fill("9")
    expect(status(page)).to_contain_text("What you typed is kept.")
    page.goto(server.url)
    expect(page.get_by_text("not in your card set yet")).to_be_visible()
    page.unroute("**/api/cards/mine")
    page.reload()

    expect(page.get_by_role("checkbox", name="Use my card set")).to_be_checked()
    expect(page.get_by_text("not in your card set yet")).to_have_count(0)


def test_a_number_that_is_rubbed_out_stays_so_until_the_owner_types_or_leaves(visitors, server):
    page = open_editor(visitors, server)
    fee = number(page, "monk.hire")

    fee.fill("1")
    page.keyboard.press("Backspace")

    expect(status(page)).to_contain_text("1 correction")
    expect(fee).to_have_value("")
    fee.blur()
    expect(fee).to_have_value("1")


def test_a_set_that_the_first_release_kept_in_a_browser_shows_in_the_manual_and_the_cards(
    visitors, server
):
    page = visitors.new()
    page.goto(f"{server.url}/replay")
    entries = {"merchant": {"hire": 17, "first": 2}}
    kept = {"format": 1, "name": "Old box", "entries": entries, "file": "", "changes": 1}
    page.evaluate("set => localStorage.setItem('troyes.card-set', JSON.stringify(set))", kept)

    for path in ("/manual", "/cards"):
        page.goto(server.url + path)
        merchant = page.locator("[data-card=merchant]")
        expect(merchant.locator(".card-fee b")).to_have_text("17")
        expect(merchant.locator(".card-guess")).to_have_text(["1"])  # its second space alone
        expect(page.get_by_text("Old box")).to_be_visible()
    expect(page.locator("[data-card=goldsmith] :is(.card-guess, .card-note)")).to_have_count(0)
    page.locator(".gallery > li + li").evaluate_all("all => all.forEach(each => each.remove())")
    assert_accessible(page)

    page.get_by_role("link", name="Correct its numbers: Marauding").click()
    expect(number(page, "marauding.banners")).to_be_in_viewport()


def test_a_set_follows_its_player_to_another_device_and_a_friend_takes_it_from_a_link(
    visitors, server
):
    phone = open_editor(visitors, server)
    number(phone, "monk.hire").fill("9")
    phone.get_by_role("button", name="Share a link").tap()
    phone.get_by_label("Your name").fill("Zoé")
    phone.keyboard.press("Enter")
    link = phone.get_by_label("Link to your card set").input_value()
    phone.keyboard.press("Escape")
    device = {"cookies": phone.context.cookies(), "origins": []}
    laptop = open_editor(visitors, server, storage_state=device)

    expect(number(laptop, "monk.hire")).to_have_value("9")
    number(laptop, "monk.hire").fill("10")
    number(laptop, "priest.hire").fill("3")
    expect(status(laptop)).to_have_text("2 corrections, saved for all your devices.")
    number(phone, "monk.hire").fill("11")
    expect(phone.locator("#card-monk [role=alert]")).to_contain_text("10 on another device")
    expect(number(phone, "priest.hire")).to_have_value("3")
    phone.get_by_role("button", name="Use 11").tap()
    expect(status(phone)).to_have_text("2 corrections, saved for all your devices.")

    friend = visitors.new()
    friend.goto(server.url + link[link.index("/cards") :])
    expect(friend.locator("[data-card=monk] .card-fee b")).to_have_text("11")
    friend.get_by_role("button", name="Use these cards").click()
    friend.get_by_role("link", name="Match my box").click()
    expect(status(friend)).to_have_text("2 corrections, saved in this browser.")


def test_a_set_edited_in_the_browser_changes_a_games_prices_and_survives_a_restart(
    visitors, own_server
):
    server = own_server
    visitors.tolerate_network_errors()
    page = open_editor(visitors, server)
    first_level = [name for name, card in rules.BUILT_IN.activities.items() if card.level == 1]
    for name in first_level:
        number(page, f"{name}.hire").fill("1")
    expect(status(page)).to_contain_text(f"{len(first_level)} corrections")

    page.locator(".editor-play").tap()
    expect(page.get_by_role("checkbox", name="Use my card set")).to_be_checked()
    page.get_by_role("textbox").first.fill("Zoé")
    page.get_by_role("button", name="Play with friends").tap()
    expect(page.locator(".card-set")).to_contain_text("My box")
    host = player_of(page, server)
    players = [host, host.invite("Bernard")]
    host.do("start")
    hire = play_until_someone_can_hire(players)

    server.restart()

    mover = to_move(players)
    mover.send(hire)
    facts = mover.get("/log")["log"][-1]["facts"]
    assert [fact["amount"] for fact in facts if fact.get("cause") == "hire"] == [-1]
    page.reload()
    expect(page.locator(".card-activity .card-fee b").first).to_have_text("1")


def play_until_someone_can_hire(players):
    while True:
        mover = to_move(players)
        moves = mover.legal()
        if hires := [move for move in moves if move["type"] == "activate"]:
            return hires[0]
        mover.send(moves[0])
