"""The table fits its screen and serves everyone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, SHORT_PHONE, SMALL_PHONE, assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.positions import LEAVING_EVENTS, advance, at_phase, crowded_last_round, sit
from tests.support.players import start_game

OFF_SCREEN = """all => all.filter(element => {
    const box = element.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map(element => element.outerHTML.slice(0, 90))"""
OVERFLOWING = """(all, side) => all
    .filter(element => element[`scroll${side}`] > element[`client${side}`] + 1)
    .map(element => element.className + ": " + element.textContent.slice(0, 60))"""
COVERED = """all => all.filter(element => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map(element => element.outerHTML.slice(0, 90))"""
SMALLER_THAN = """(all, least) => all
    .filter(element => Math.min(element.offsetWidth, element.offsetHeight) < least)
    .map(element => element.ariaLabel)"""
PLACES_OF_DICE = """() => {
    const square = document.querySelector(".square").getBoundingClientRect();
    return Object.fromEntries([...document.querySelectorAll("[data-die]")].map(die => {
        const {x, y} = die.getBoundingClientRect();
        return [die.dataset.die, `${Math.round(x)},${Math.round(y - square.y)}`];
    }));
}"""
COUNT_ANIMATIONS = """() => {
    window.animated = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...timing) {
        window.animated += 1;
        return animate.apply(this, timing);
    };
}"""


@pytest.fixture(scope="module")
def crowded(server):
    _, mover = crowded_last_round(server)
    assert len(mover.view["events"]) >= 10
    return mover


def wordiest(moves):
    """An activity that needs a citizen from the board, with as many dice as can be."""
    activations = [move for move in moves if move["type"] == "activate"]
    return max(activations, key=lambda move: ("origin" in move, len(move["dice"])))


@pytest.mark.parametrize("size", [PHONE, SMALL_PHONE], ids=["390", "320"])
def test_on_a_phone_the_dice_and_the_chosen_place_stay_in_view(crowded, visitors, size):
    page = sit(visitors, crowded, size=size, language="fr")

    Pointer(page).point_out(wordiest(crowded.legal()))

    assert page.locator(".die-button").evaluate_all(OFF_SCREEN) == []
    assert page.locator("[data-die]").first.bounding_box()["width"] >= 24
    expect(page.locator(".place.chosen")).to_be_in_viewport(ratio=0.8)


def test_a_phone_shows_every_place_die_and_purse_at_once(server, visitors):
    def full_town(view, _):
        return view["phase"] == "action" and view["round"] >= 3 and len(view["events"]) == 7

    mover = advance(start_game(server, 4, seed="a crowded town"), full_town, LEAVING_EVENTS)
    view = mover.view
    assert (len(view["events"]), len(view["activities"])) == (7, 9)
    page = sit(visitors, mover, size=SHORT_PHONE, language="fr")
    buttons = page.locator(".place-button, [data-die]")
    purses = page.locator('[data-counter="deniers"], [data-counter="influence"]')
    expect(buttons).to_have_count(7 + 9 + 5 + len(view["dice"]))
    expect(purses).to_have_count(8)

    for dice in ([], [view["dice"][0]["id"]]):
        Pointer(page).pick(*dice)
        assert buttons.or_(purses).evaluate_all(OFF_SCREEN) == []
        assert buttons.or_(purses).evaluate_all(COVERED) == []
        assert buttons.evaluate_all(SMALLER_THAN, 24) == []
        assert page.locator(".place-button").evaluate_all(SMALLER_THAN, 44) == []
        for side in ("Width", "Height"):
            assert page.locator("html, .town, .events").evaluate_all(OVERFLOWING, side) == []


def test_on_a_phone_the_dice_keep_their_places_as_others_are_spent(server, visitors):
    players = start_game(server, 4, seed="a fine day")
    page = sit(visitors, advance(players, at_phase("action")), size=PHONE)
    before = page.evaluate(PLACES_OF_DICE)
    seat = players[0].view["turn"]

    advance(players, lambda view, _: view["turn"] == seat and len(view["dice"]) < len(before) - 4)
    page.wait_for_selector(f'.table[data-seq="{players[0].seq}"]')

    assert players[0].view["round"] == 1
    assert page.evaluate(PLACES_OF_DICE).items() < before.items()


@pytest.mark.parametrize(
    "look", [{}, {"size": PHONE, "theme": "dark", "language": "fr"}], ids=["desktop", "dark phone"]
)
def test_axe_finds_nothing_on_any_screen_of_the_table(server, visitors, look):
    players = start_game(server)
    page = sit(visitors, players[0], hints=True, **look)
    pointer = Pointer(page)

    def reach(phase, round=0):
        advance(players, lambda view, _: view["turn"] == 0 and at_phase(phase, round)(view, _))
        page.wait_for_selector(f'.table[data-seq="{players[0].seq}"][data-busy="false"]')

    for phase in ("placement", "defence"):
        reach(phase)
        assert_accessible(page)
    reach("action", round=3)
    pointer.point_out(wordiest(players[0].legal()))
    assert_accessible(page)
    advance(players)
    page.wait_for_selector('.final-count [data-do="review"]')
    assert_accessible(page)
    page.locator('#tab-goals, [data-open="goals"]').click()
    page.wait_for_selector(".goals")
    assert_accessible(page)


@pytest.mark.parametrize(("motion", "round"), [(True, 2), (False, 1)])
def test_pieces_move_unless_motion_is_reduced(server, visitors, motion, round):
    players = start_game(server)
    page = sit(visitors, players[0], motion=motion)
    page.evaluate(COUNT_ANIMATIONS)

    advance(players, at_phase("action", round))
    page.wait_for_selector(f'.table[data-seq="{players[0].seq}"]')

    assert (page.evaluate("animated") > 0) == motion
    expect(page.locator(".sprite")).to_have_count(0)


def test_a_round_opens_step_by_step_and_the_goals_show_your_progress(server, visitors):
    mover = advance(start_game(server), at_phase("defence"))
    you = mover.view["players"][mover.view["you"]]
    page = sit(visitors, mover)

    steps = ["Income and wages", "Workforce", "Events", "Black dice"]
    expect(page.locator(".opening h3")).to_have_text(steps)

    page.get_by_role("tab", name="Goals").click()
    for character, count in you["progress"].items():
        progress = page.locator(f'[data-character="{character}"] .own b')
        expect(progress).to_have_text(str(count))
    expect(page.locator(".goals")).to_contain_text(f"cost {you['wages']} in wages")
    expect(page.locator(".goals")).to_contain_text("You lack levels I, II and III")
