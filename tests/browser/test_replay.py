import json
import re

import pytest
from playwright.sync_api import expect

from app import rules
from tests.browser.harness import (
    PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
    choose_language,
)
from tests.browser.room_page import button, dialog, expect_turn, from_menu, open_room
from tests.records.files import GAME, saved_again_on_windows, with_move
from tests.rooms.scripts import abandon, follow, script
from tests.support.players import seat_players, start_game

SEED, STEPS, END = script(2, "deal 0")
LAST = len(STEPS)
ROUND_STARTS = [number for number, step in enumerate(STEPS, 1) if "round_began" in step.facts]


@pytest.fixture(scope="module")
def finished(server):
    players = start_game(server, seed=SEED)
    follow(players, STEPS)
    return players


def expect_position(page, position, last=LAST):
    expect(page.locator(".replay-position")).to_have_text(
        re.compile(rf"^\w+ {position} \w+ {last}$")
    )


def shown_vp(page):
    return page.locator('.seats [data-counter="vp"]')


def choose(page, content):
    file = {"name": "partie.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_finished_game_is_stepped_through_and_a_link_leads_to_a_move(visitors, finished):
    page = open_room(visitors.new(), finished[0])
    button(page, "Replay").click()
    expect_position(page, 0)
    expect(shown_vp(page)).to_have_text(["0", "0"])

    button(page, "Next move").dblclick()
    expect_position(page, 2)
    button(page, "Next round").click()
    expect_position(page, ROUND_STARTS[0])
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".table-bar .round")).to_have_text("Round 2/4")
    page.keyboard.press("ArrowLeft")
    expect_position(page, ROUND_STARTS[1] - 1)
    page.keyboard.press("End")
    expect(page.locator("[data-total]")).to_contain_text(list(map(str, END["result"]["scores"])))
    page.get_by_role("slider").fill("20")
    expect_position(page, 20)
    expect(page.locator(".table")).to_have_attribute("data-mine", "false")
    assert_accessible(page)

    button(page, "Link to this move").click()
    friend = visitors.new()
    friend.goto(dialog(page).get_by_role("textbox").input_value())
    expect_position(friend, 20)
    expect(friend.locator(".seat-holdings")).to_have_text(
        page.locator(".seat-holdings").all_text_contents()
    )
    button(friend, "Previous move").click()
    expect(friend).to_have_url(re.compile("#move=19$"))
    friend.get_by_role("slider").fill(str(LAST - 2))
    button(friend, "Play").click()
    expect_position(friend, LAST)
    expect(button(friend, "Play")).to_be_visible()


def test_looking_back_keeps_rivals_secrets_and_tells_when_it_is_your_turn(visitors, server):
    players = start_game(server, seed=SEED)
    now = next(n for n in range(16, LAST) if STEPS[n].seat == 1 and STEPS[n + 1].seat == 0)
    follow(players, STEPS[:now])
    page = open_room(visitors.new(size=PHONE), players[0])

    from_menu(page, "Look back")
    expect_position(page, now, now)
    button(page, "Previous round").tap()
    button(page, "Previous round").tap()
    expect(shown_vp(page)).to_have_text(["?", re.compile(r"\d")])  # one's own district is last
    assert_no_sideways_scroll(page)

    follow(players, STEPS[now : now + 1])
    button(page, "Back: your turn").tap()
    expect_turn(page)


def test_at_a_shared_device_a_link_to_a_move_shows_nobodys_secrets(visitors, server):
    players = start_game(server)
    page = visitors.new()
    seats = json.dumps({"tokens": [player.token for player in players], "at": 0})
    page.add_init_script(f"localStorage['troyes.seats.{players[0].room}'] = '{seats}'")

    page.goto(f"{server.url}/replay?room={players[0].room}#move=99")

    expect_position(page, 0, 0)
    expect(shown_vp(page)).to_have_text(["?", "?"])


def test_a_downloaded_game_opens_after_an_editor_saved_it_again(visitors, server, finished):
    page = open_room(visitors.new(size=PHONE, language="fr"), finished[1])
    with page.expect_download() as downloading:
        button(page, "Télécharger").click()
    assert re.fullmatch(r"troyes-[\d-]+\.json", downloading.value.suggested_filename)

    page.goto(server.url)
    page.get_by_role("link", name="Ouvrir une partie enregistrée").click()
    choose(page, saved_again_on_windows(downloading.value.path().read_bytes()))

    expect(page.get_by_text("Fichier vérifié")).to_be_visible()
    button(page, "Manche suivante").tap()
    expect(page).to_have_url(re.compile(f"#move={ROUND_STARTS[0]}$"))
    page.reload()
    expect_position(page, ROUND_STARTS[0])


def test_a_bad_file_is_refused_with_its_cause_in_the_pages_language(visitors, server):
    visitors.tolerate_network_errors()
    page = visitors.new()
    page.goto(f"{server.url}/replay")
    alert = page.get_by_role("alert")

    choose(page, GAME.read_bytes()[:9000])
    expect(alert).to_contain_text("cut short")
    choose(page, with_move(2, move=json.loads(GAME.read_bytes())["moves"][0]["move"]))
    expect(alert).to_contain_text("Move 2 is illegal. That space is taken.")
    choose_language(page, "Français")
    expect(alert).to_contain_text("Le coup 2 est interdit.")
    assert_accessible(page)


def test_the_fingerprint_comes_before_the_dice_and_the_seed_and_luck_after(visitors, server):
    players = seat_players(server, seed=SEED)
    fingerprint = rules.seed_hash(SEED)
    page = open_room(visitors.new(), players[0])
    button(page, "Are the dice fair?").click()
    expect(dialog(page).locator("dd")).to_have_text([fingerprint, re.compile("^Secret")])
    page.keyboard.press("Escape")
    players[0].do("start")

    follow(players, STEPS[: ROUND_STARTS[0]])
    abandon(players)

    expect(page.locator(".luck li")).to_contain_text(
        [f"{luck['pips']} pips, 21 expected" for luck in players[0].get("/luck")["luck"]]
    )
    button(page, "Check the dice").click()
    expect(dialog(page).locator("dd")).to_have_text([fingerprint, SEED])
    expect(dialog(page).locator(".finding.holds")).to_have_count(3)
    expect(dialog(page)).to_contain_text("nobody steered the dice")
    assert_accessible(page)

    page.keyboard.press("Escape")
    page.evaluate(f"""localStorage['troyes.fingerprints'] = '[["{players[0].room}", "00"]]'""")
    button(page, "Check the dice").click()
    expect(dialog(page)).to_contain_text("noted another fingerprint")
