"""The player's manual, as a page and over the table."""

import re

import pytest
from playwright.sync_api import expect

from app import rules
from app.rules.cards.characters import CHARACTERS
from app.rules.cards.delayed import DELAYED
from tests.browser.harness import (
    NARROW_PHONE,
    SHORT_PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
    choose_language,
)
from tests.support.players import start_game
from tests.support.server import Server

SERVERS_SET = "[activities.merchant]\nhire = 17\n"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    file = tmp_path_factory.mktemp("cards") / "cards.toml"
    file.write_text(SERVERS_SET)
    with Server(card_set=file) as running:
        yield running


def open_manual(visitors, server, **options):
    page = visitors.new(**options)
    page.goto(f"{server.url}/manual")
    expect(page.locator(".manual section")).to_have_count(8)
    return page


def card(page, name):
    return page.locator(f"#manual-reference [data-card={name}]")


def numbers_in(text):
    return [int(digits) for digits in re.findall(r"\d+", text)]


def test_the_reference_shows_every_card_as_this_server_plays_it(visitors, server):
    page = open_manual(visitors, server)
    cards = rules.read_card_set(SERVERS_SET)

    shown = page.locator("#manual-reference [data-card]").evaluate_all(
        """entries => Object.fromEntries(entries.map(entry => [entry.dataset.card, {
            numbers: [...entry.querySelectorAll("b, .card-step i")].map(b => b.textContent).join(),
            banners: entry.querySelectorAll(".banner").length,
            stores: entry.querySelector(".card-stores") !== null,
            note: entry.querySelector("small").textContent.split(":").at(-1),
        }]))"""
    )

    assert shown.keys() == {*cards.activities, *cards.events, *CHARACTERS}
    assert {name for name in shown if shown[name]["stores"]} == DELAYED.keys()
    for name, each in cards.activities.items():
        printed = [each.divisor, each.hire, each.first, each.second]
        assert numbers_in(shown[name]["numbers"]) == printed, name
    for name, each in cards.events.items():
        assert numbers_in(shown[name]["numbers"]) == [each.divisor, each.first, each.second], name
        assert shown[name]["banners"] == each.banners, name
    for name in CHARACTERS:
        each = cards.characters[name]
        steps = [n for step in zip(each.thresholds, cards.character_vp, strict=True) for n in step]
        assert numbers_in(shown[name]["numbers"]) == steps, name
        assert numbers_in(shown[name]["note"]) == list(each.two_players), name


def test_the_manual_reads_on_a_small_phone_and_in_either_language(visitors, server):
    page = open_manual(visitors, server, size=NARROW_PHONE, language="fr", theme="dark")
    rulings = page.locator("#manual-decided li").count()

    page.locator(".manual nav select").select_option("Nos arbitrages")

    expect(page.locator("#manual-decided h2")).to_be_in_viewport()
    assert_no_sideways_scroll(page)

    choose_language(page, "English")
    expect(page.locator("#manual-decided h2")).to_have_text("Points we decided")
    expect(page.locator("#manual-decided li")).to_have_count(rulings)
    expect(page.locator(".manual")).not_to_contain_text("*")
    # axe is slow over so long a page, so of each run of like things it sees the first.
    repeats = page.locator(".manual :is(ul > li + li, p + p:not(.notice))")
    repeats.evaluate_all("all => all.forEach(each => each.remove())")
    assert_accessible(page)


def test_the_manual_opens_over_the_table_with_that_games_cards(visitors, server):
    host, _ = start_game(server, cards="[activities.merchant]\nhire = 23\n")
    page = visitors.new()
    page.goto(address := f"{server.url}/r/{host.room}")
    rules_button = page.get_by_role("button", name="Rules", exact=True)

    rules_button.click()
    page.locator(".manual nav").get_by_role("link", name="All the cards").click()

    expect(page.locator("#manual-reference h2")).to_be_in_viewport()
    expect(card(page, "merchant").locator(".card-fee b")).to_have_text("23")
    page.keyboard.press("Escape")
    expect(rules_button).to_be_focused()
    assert page.url == address


def test_the_manual_is_searched_and_opens_where_it_was_left_or_at_a_card(visitors, server):
    page = visitors.new(size=SHORT_PHONE, language="fr")
    page.goto(f"{server.url}/learn#events")
    rules_button = page.get_by_role("button", name="Règles", exact=True)
    query, results = page.get_by_role("searchbox"), page.locator(".manual-results")

    rules_button.click()
    query.fill("zzz")
    expect(results).to_contain_text("Aucun résultat")
    query.fill("PELERINAGE")
    expect(results.locator("strong").first).to_have_text("Pèlerinage")
    query.press("Enter")
    expect(card(page, "pilgrimage")).to_be_in_viewport()
    page.wait_for_function("() => localStorage['troyes.manual']?.includes('reference')")
    page.keyboard.press("Escape")
    expect(page.locator(".manual")).to_have_count(0)

    rules_button.click()
    expect(card(page, "pilgrimage")).to_be_in_viewport()
    in_game = page.locator(".manual-index ul").first.get_by_role("link")
    expect(in_game).to_have_count(3 + 3)
    in_game.get_by_text("Marchand").click()
    expect(card(page, "merchant")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator(".manual")).to_have_count(0)

    page.locator('[data-target="event:war"]').click()
    rules_button.click()
    expect(card(page, "war")).to_be_in_viewport()
