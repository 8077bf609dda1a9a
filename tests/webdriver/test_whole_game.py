"""One game in each of the other engines, by clicking.

With `PICTURES=1`, pictures go to `build/screenshots`.
"""

import os
from pathlib import Path

import pytest

from tests.browser.harness import LAPTOP, SHORT_PHONE
from tests.browser.pointing import CONFIRM, LIT
from tests.support.players import create_room
from tests.support.programs import wait_until
from tests.support.proxy import Proxy
from tests.support.server import Server
from tests.webdriver.drivers import Firefox, WebKit

PICTURES = Path(__file__).parents[2] / "build" / "screenshots"
ENTER = "\ue007"
RELOAD_AT, CUT_AT = 8, 11
READY = '.table[data-busy="false"]:not([data-preview-only])'
NOTE_ERRORS = """() => {
    const note = text => sessionStorage.errors = `${sessionStorage.errors ?? ""}${text}\\n`;
    addEventListener("error", event => note(event.message));
    addEventListener("unhandledrejection", event => note(event.reason));
}"""


@pytest.mark.parametrize(
    ("engine", "size"), [(Firefox, LAPTOP), (WebKit, SHORT_PHONE)], ids=["firefox", "webkit"]
)
def test_a_guest_joins_by_link_and_plays_through_a_reload_and_a_lost_connection(engine, size):
    with Server() as server, Proxy(server.port) as network, engine(size) as browser:

        def photograph(name):
            if os.environ.get("PICTURES"):
                browser.photograph(PICTURES / f"{engine.__name__.lower()}-{name}.png")

        host = create_room(server, seed="an evening")
        browser.goto(f"{network.url}/r/{host.room}")
        browser.run(NOTE_ERRORS)
        browser.click(".lobby-table input")
        browser.type(f"Bernard{ENTER}")
        browser.wait_for(".link-card [role=img]")
        photograph("lobby")
        host.do("start")

        moves, acted_in = 0, set()
        while (state := host.get())["view"]["status"] == "playing":
            view = state["view"]
            if view["turn"] == view["you"]:
                host.send({"type": "pass"} if view["phase"] == "action" else host.legal()[0])
                continue
            if moves == RELOAD_AT:
                browser.reload()
                browser.run(NOTE_ERRORS)
            if moves == CUT_AT:
                network.cut()
                wait_until(lambda: "Connection lost" in "".join(browser.texts(".notices")))
                photograph("offline")
                host.do("chat", text="Still there?")
                network.restore()
                wait_until(lambda: not "".join(browser.texts(".notices")), "the connection")
            last = host.get("/log")["log"][-1]["seq"]
            browser.wait_for(f'{READY}[data-mine="true"][data-seq="{last}"]')
            acts = view["phase"] == "action" and view["round"] not in acted_in
            point_out_a_move(browser, view["phase"], acts)
            if acts:
                acted_in.add(view["round"])
                photograph("move")
            browser.click(CONFIRM)
            browser.wait_for(f'{READY}:not([data-seq="{last}"])')
            moves += 1

        browser.wait_for(".final-count")
        browser.wait_for(".final-count [data-total]")
        photograph("final-count")
        assert moves > CUT_AT
        assert view["players"][1]["name"] == "Bernard"
        scores = state["view"]["result"]["scores"]
        assert browser.texts(".final-count [data-total]") == list(map(str, scores))
        assert browser.run("() => sessionStorage.errors") is None
        assert browser.run("() => document.documentElement.scrollWidth <= innerWidth")


def point_out_a_move(browser, phase, acts):
    """One action in a round, and then a pass, keeps the game short."""

    def press(selector):
        browser.click(selector)
        browser.wait_for(READY)

    if browser.texts(".dawn .opening-head button"):
        press(".dawn .opening-head button")
    if acts and browser.texts(".yours [data-die]"):
        press(".yours [data-die]")
        browser.wait_for('[data-die][aria-pressed="true"]')
        browser.wait_for(READY)
    if browser.texts(LIT) and (acts or phase in ("placement", "aim")):
        press(LIT)
    elif phase == "action":
        if browser.texts('[data-do="cancel"]'):
            press('[data-do="cancel"]')
        press('[data-target="pass"]')
