import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.pointing import CONFIRM, Pointer
from tests.browser.room_page import button, dialog, expect_turn, open_room
from tests.rooms.scripts import follow, script
from tests.support.players import start_game

SEED, STEPS, _ = script(2, "deal 0")
OPENING = next(n for n, step in enumerate(STEPS) if "acted" in step.facts)
SEAT, PASS = STEPS[OPENING].seat, OPENING + 1


@pytest.fixture(scope="module")
def loser(server):
    """Passes with every die in hand, at move `PASS`, and resigns."""
    players = start_game(server, seed=SEED)
    follow(players, STEPS[:OPENING])
    players[SEAT].do("pass")
    players[SEAT].do("resign")
    return players[SEAT]


def test_a_mistake_is_tried_again_and_the_game_is_played_on_from_there(visitors, loser):
    page = open_room(visitors.new(), loser)
    pointer, note = Pointer(page), page.locator(".review-note")
    button(page, "Review").click()
    button(dialog(page), f"Try again: move {PASS}").wait_for()
    assert_accessible(page)

    button(dialog(page), f"Try again: move {PASS}").click()
    expect(note).to_contain_text("Find a better one")
    pointer.wait_for_turn()
    pointer.point("pass")
    page.locator(CONFIRM).click()
    expect(note).to_contain_text("Try another")
    button(page, "Show me").click()
    expect(note.locator(".hint-reason")).to_contain_text("This move")
    expect(page.locator('[data-die][aria-pressed="true"]').first).to_be_visible()
    page.locator(CONFIRM).click()
    expect(note).to_contain_text("finds nothing better")
    assert_accessible(page)

    button(page, "Done").click()
    expect(page).to_have_url(re.compile(f"#move={PASS}&review$"))
    page.reload()
    expect(note).to_contain_text(re.compile("made a (mistake|blunder)"))
    page.keyboard.press("ArrowLeft")
    button(page, "Play from here").click()
    button(dialog(page), "Play").click()
    expect(page).not_to_have_url(re.compile(loser.room))
    expect_turn(page)
    expect(page.locator(".table")).to_have_attribute("data-phase", "action")


def test_a_file_is_reviewed_on_a_phone_even_after_a_reload(visitors, server, loser):
    page = visitors.new(PHONE, language="fr")
    page.goto(f"{server.url}/replay")
    content = loser.request("GET", "/record").content
    file = {"name": "partie.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)
    page.wait_for_function("() => sessionStorage.getItem('troyes.replay-file')")
    page.reload()

    button(page, "Analyse").click()
    dialog(page).get_by_role("img", name=re.compile("Après le coup 0")).click()

    expect(page.locator(".replay-position")).to_have_text(re.compile(f"Coup [5-9] sur {PASS}"))
    expect(page.locator(".review-odds")).to_contain_text("%")
    assert_no_sideways_scroll(page)
