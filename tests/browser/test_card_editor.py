"""The "Match my box" page."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app import rules
from app.rules.cards.files.fields import confirmable
from tests.browser.harness import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.support.players import Player, to_move
from tests.support.programs import wait_until
from tests.support.server import Server

CARDS = rules.BUILT_IN.activities | rules.BUILT_IN.events


@pytest.fixture
def own_server():
    with Server() as running:
        yield running


def open_editor(visitors, server, **options):
    page = visitors.new(**{"size": PHONE} | options)
    page.goto(f"{server.url}/cards")
    expect(page.locator(".editor-cards > li")).to_have_count(len(CARDS))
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
    page = open_editor(visitors, server, size={"width": 320, "height": 640}, theme="dark")

    shown = page.locator(".editor-cards > li").evaluate_all(
        "cards => cards.map(card => [card.id,"
        " [...card.querySelectorAll('[data-state]')].map(each => each.dataset.state).sort()])"
    )

    assert dict(shown) == {
        f"card-{name}": sorted(
            "confirmed" if field in card.confirmed else "reconstructed"
            for field in confirmable(card)
        )
        for name, card in CARDS.items()
    }
    assert_no_sideways_scroll(page)


def test_digits_alone_walk_the_reconstructed_numbers_and_the_browser_remembers_them(
    visitors, server
):
    page = open_editor(visitors, server)

    number(page, "archer.hire").tap()
    page.keyboard.type("1298")  # a fee of 12, then past the confirmed divisor to both spaces
    expect(number(page, "chivalry.divisor")).to_be_focused()
    page.keyboard.press("Enter")
    expect(number(page, "diplomat.first")).to_be_focused()
    page.locator("#card-diplomat").get_by_role("button").tap()
    expect(number(page, "hunting.first")).to_be_focused()
    number(page, "archer.first").tap()
    page.keyboard.type("10")
    expect(number(page, "archer.first")).to_be_focused()
    page.reload()

    expect(status(page)).to_have_text("3 corrections, saved in this browser.")
    expect(page.locator("progress")).to_have_attribute("value", "6")
    expect(page.locator("#card-archer .card-fee")).to_contain_text("12")
    assert corrections(download(page)) == {
        ("archer", "hire"): 12,
        ("archer", "first"): 10,
        ("archer", "second"): 8,
    }


def test_a_refused_number_is_explained_on_its_card_and_holds_up_no_other(visitors, server):
    visitors.tolerate_network_errors()
    page = open_editor(visitors, server, language="fr")

    number(page, "war.divisor").fill("0")
    number(page, "monk.hire").fill("9")

    expect(page.locator("#card-war [role=alert]")).to_have_text(
        "Guerre, diviseur : il faut un nombre de 1 à 30, et non 0."
    )
    expect(status(page)).to_contain_text("Guerre")
    saved = page.evaluate("import('/static/cards/saved.js').then(m => m.savedCardSet().file)")
    assert corrections(saved) == {("monk", "hire"): 9}

    number(page, "war.divisor").fill("7")
    expect(status(page)).to_contain_text("2 corrections")
    expect(page.locator("[role=alert]")).to_have_count(0)

    page.locator("#card-war").get_by_role("checkbox", name="rouge").uncheck()
    expect(status(page)).to_contain_text("Guerre")
    # axe is slow over 45 cards. These have every kind of control and state.
    others = page.locator(".editor-cards > li:not(#card-monk, #card-war, #card-baker)")
    others.evaluate_all("cards => cards.forEach(card => card.remove())")
    assert_accessible(page)


def test_a_downloaded_set_comes_back_whole_after_a_reset(visitors, server):
    owner = open_editor(visitors, server)
    owner.locator("#card-war").get_by_role("checkbox", name="white").check()
    owner.locator("#card-brigands").get_by_label("Calls 1").select_option("white")
    owner.locator("#card-baker").get_by_role("combobox", name="Level").select_option("3")
    owner.locator("#card-priest").get_by_role("button").tap()
    owner.locator(".field input").fill('La "boîte" de <b>Zoé')
    file = download(owner)
    assert corrections(file) == {
        ("war", "dice"): ("red", "white"),
        ("brigands", "calls"): ("white", "yellow", "white"),
        ("baker", "level"): 3,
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


def test_what_is_typed_with_the_server_out_of_reach_is_saved_once_it_answers(visitors, server):
    visitors.tolerate_network_errors()
    page = open_editor(visitors, server)
    refusal = {"error": {"code": "rate_limited", "message": "Slow down."}}
    page.route("**/api/cards/check", lambda route: route.fulfill(status=429, json=refusal))

    number(page, "monk.hire").fill("9")
    expect(status(page)).to_contain_text("What you typed is kept.")
    page.unroute("**/api/cards/check")
    status(page).get_by_role("button").tap()

    expect(status(page)).to_have_text("1 correction, saved in this browser.")


def test_a_number_that_is_rubbed_out_stays_so_until_the_owner_types_or_leaves(visitors, server):
    page = open_editor(visitors, server)
    held = []
    page.route("**/api/cards/check", lambda route: held.append(route), times=1)
    fee = number(page, "monk.hire")

    with page.expect_request("**/api/cards/check"):
        fee.fill("1")
    page.keyboard.press("Backspace")
    wait_until(lambda: fee.input_value() == "" and held, "the request to be held")
    held[0].continue_()

    expect(status(page)).to_contain_text("1 correction")
    expect(fee).to_have_value("")
    fee.blur()
    expect(fee).to_have_value("1")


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
    with page.expect_request("**/api/rooms") as creation:
        page.get_by_role("button", name="Play with friends").tap()
    expect(page.locator(".card-set")).to_contain_text("My box")
    # The page's own request, sent again, answers with the same room and seat.
    created = server.http.post("/api/rooms", json=creation.value.post_data_json).json()
    host = Player(server, created["room"], created["token"])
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
