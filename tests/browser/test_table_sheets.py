"""What opens over the table, and how it closes."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import SHORT_PHONE, assert_accessible
from tests.browser.pointing import CONFIRM, Pointer
from tests.browser.positions import advance, at_phase, sit
from tests.browser.room_page import button, open_tab
from tests.support.players import start_game

COUNT_TONES = """() => {
    window.tones = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (when) {
        window.tones += 1;
        start.call(this, when);
    };
}"""


@pytest.fixture
def mover(server):
    return advance(start_game(server), at_phase("action"))


def test_on_a_phone_the_list_leads_to_the_card_and_back_closes_one_thing_at_a_time(mover, visitors):
    move = next(move for move in mover.legal() if move["type"] == "activate")
    page = sit(visitors, mover, hints=True, size=SHORT_PHONE)
    pointer, address = Pointer(page), page.url

    pointer.pick(*move["dice"])
    lit = page.locator(".place-button.lit")
    names = lit.evaluate_all("all => all.map(button => button.ariaLabel.split('. ')[0])")
    pointer.press('[data-do="list"]')
    assert sorted(page.locator(".place-list .offer-name").all_text_contents()) == sorted(names)
    assert_accessible(page)

    name = page.locator(f'[data-place="activity:{move["activity"]}"] .card-name').inner_text()
    page.locator(".place-list").get_by_role("button", name=name).click()
    expect(page.locator(".opened .card-full .card-name")).to_have_text(name)

    page.locator(".ambitions").click()
    expect(page.locator(".goals [data-character]").first).to_be_visible()
    button(page, "Rules").click()
    page.get_by_role("dialog").get_by_role("combobox").first.select_option(label="All the cards")
    expect(page.get_by_role("dialog").get_by_role("button", name="Close")).to_be_in_viewport()

    for closing in ("dialog", ".side"):
        page.go_back()
        expect(page.locator(closing)).to_have_count(0)
        expect(page.locator(CONFIRM)).to_be_enabled()
    page.go_back()
    expect(page.locator(".opened")).to_have_count(0)
    assert page.url == address

    # What was closed by its own button costs no further press of Back.
    open_tab(page, "log")
    pointer.press('[data-do="close-sheet"]')
    page.evaluate("history.back()")
    page.wait_for_url("about:blank")


def test_keys_work_at_once_in_either_case_and_a_held_enter_passes_nothing(mover, visitors):
    page, seq = sit(visitors, mover), mover.seq

    page.keyboard.press("Shift+P")
    expect(page.locator('[data-target="pass"]')).to_be_focused()
    page.keyboard.down("Enter")
    expect(page.locator(CONFIRM)).to_be_focused()
    Pointer(page).wait_for_turn()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")

    Pointer(page).wait_for_turn()
    expect(page.locator(CONFIRM)).to_have_text("Pass anyway")
    assert mover.seq == seq


def test_a_toast_dims_nothing_and_the_table_follows_the_size_of_text(mover, visitors):
    page = sit(visitors, mover)
    size_of_prompt = "parseFloat(getComputedStyle(document.querySelector('.prompt')).fontSize)"
    usual = page.evaluate(size_of_prompt)

    backdrop = page.evaluate(
        """async () => {
            (await import("/static/lib/dialog.js")).toast("Copied");
            document.documentElement.style.fontSize = "150%";
            return getComputedStyle(document.querySelector(".toast"), "::backdrop").backgroundColor;
        }"""
    )

    assert backdrop == "rgba(0, 0, 0, 0)"
    assert page.evaluate(size_of_prompt) == 1.5 * usual


def test_pieces_are_heard_until_sounds_are_switched_off(server, visitors):
    players = start_game(server)
    page = sit(visitors, players[0])
    page.evaluate(COUNT_TONES)

    def tones_of_a_move():
        page.evaluate("tones = 0")
        mover = players[players[0].view["turn"]]
        page.wait_for_selector(f'.table[data-seq="{mover.send(mover.legal()[0])}"]')
        return page.evaluate("tones")

    button(page, "Menu").click()
    assert tones_of_a_move() > 0
    page.get_by_label("Sounds", exact=True).uncheck()
    assert tones_of_a_move() == 0
