"""Draws every screen at both sizes, in both themes and both languages: `make screenshots`.

Name some screens to draw only those: `make screenshots ARGS="move final"`.
"""

import base64
import shutil
import sys
from itertools import product
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM_NAMES
from tests.browser.harness import CHROMIUM_ARGUMENTS, LAPTOP, SHORT_PHONE, Visitors
from tests.browser.pointing import Pointer
from tests.browser.positions import advance, at_phase, crowded_last_round, sit
from tests.support.players import seat_players, start_game
from tests.support.server import Server

CHECKOUT = Path(__file__).parents[2]
OUTPUT = CHECKOUT / "build" / "screenshots"
SIZES = {"desktop": LAPTOP, "phone": SHORT_PHONE}

# The pictures that the docs show, kept small.
PUBLISHED = {
    "move-desktop-light-en": "table.webp",
    "move-phone-dark-fr": "phone.webp",
    "final-desktop-dark-en": "final.webp",
}


def screens(server, visitors):
    """Each screen's name, and how to open it with a given look."""

    def visit(path, ready):
        def open_page(**look):
            page = visitors.new(**look)
            page.goto(server.url + path)
            page.wait_for_selector(ready)
            return page

        return open_page

    def seated(player, hints=False, then=lambda pointer: None):
        def open_page(**look):
            page = sit(visitors, player, hints, **look)
            then(Pointer(page))
            return page

        return open_page

    yield "home", visit("/", "main button")
    host, *_ = seat_players(server, 3)
    yield "lobby", visit(f"/r/{host.room}#seat={host.token}", "text=Bernard")

    players = start_game(server, 4, seed="a fine day")
    yield "placement", seated(advance(players, lambda _, spaces: len(spaces) <= 11), hints=True)
    yield "black-dice", seated(advance(players, at_phase("defence")), hints=True)
    mover = advance(players, a_rich_choice)
    move = next(move for move in mover.legal() if buys_for_an_activity(mover.view, move))
    yield "move", seated(mover, then=lambda pointer: pointer.point_out(move))
    advance(players)
    yield "final", seated(players[0])

    yield "last-round", seated(crowded_last_round(server)[1])
    solo = start_game(server, 1, options={"solo": True})
    yield "solo", seated(advance(solo, at_phase("action", round=2)))


def buys_for_an_activity(view, move):
    owners = {die["owner"] for die in view["dice"] if die["id"] in move.get("dice", ())}
    with_a_rival = view["turn"] in owners and len(owners - {-1}) == 2
    return move["type"] == "activate" and move.get("times", 1) > 1 and with_a_rival


def a_rich_choice(view, moves):
    return view["round"] >= 3 and any(buys_for_an_activity(view, move) for move in moves)


def photograph(page, name):
    page.wait_for_load_state("networkidle")
    page.mouse.move(0, 0)
    page.screenshot(path=OUTPUT / f"{name}.png")
    if name in PUBLISHED:
        camera = page.context.new_cdp_session(page)
        picture = camera.send("Page.captureScreenshot", {"format": "webp", "quality": 82})
        published = CHECKOUT / "docs" / "images" / PUBLISHED[name]
        published.parent.mkdir(exist_ok=True)
        published.write_bytes(base64.b64decode(picture["data"]))


def main(wanted):
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        raise SystemExit("Install Chromium (apt install chromium) to draw the screenshots.")
    OUTPUT.mkdir(parents=True, exist_ok=True)
    with Server(public_url="https://troyes.example") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_ARGUMENTS)
        visitors = Visitors(browser)
        for screen, open_page in screens(server, visitors):
            if wanted and screen not in wanted:
                continue
            for size, language in product(SIZES, ("en", "fr")):
                page = open_page(size=SIZES[size], language=language)
                for theme in ("light", "dark"):
                    page.emulate_media(color_scheme=theme)
                    photograph(page, f"{screen}-{size}-{theme}-{language}")
                page.context.close()
            print(OUTPUT / f"{screen}-*.png")
            if wanted == {screen}:
                break
            wanted -= {screen}
    if visitors.errors:
        raise SystemExit("\n".join(visitors.errors))


if __name__ == "__main__":
    main(set(sys.argv[1:]))
