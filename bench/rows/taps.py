"""From a tap to the painted result, in Chromium with a phone's screen and a slowed processor."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from msgspec import json
from playwright.sync_api import Browser, Page, sync_playwright

from bench.figures import Figure
from bench.games import Script
from bench.hosts import Troyes, run_troyes
from bench.scale import Scale
from tests.browser.harness import CHROMIUM_ARGUMENTS, PHONE, Visitors
from tests.browser.pointing import CONFIRM, Pointer
from tests.support.programs import find_program

SLOWDOWN = 4
"""What Lighthouse takes for a mid-range phone."""
_TURNS = 8
_IN_EVERY_RELEASE = ("[data-die=", "[data-target=", "[data-cube=", CONFIRM)
_AT_REST = """Promise.allSettled(document.getAnimations().map(each => each.finished))
    .then(() => new Promise(done => requestAnimationFrame(() => setTimeout(done))))"""


def measure(scale: Scale) -> Iterator[Figure]:
    chromium = find_program("chromium", "chromium-browser", "google-chrome")
    if chromium is None:
        raise RuntimeError("Install Chromium to measure taps.")
    checkouts = [Path(__file__).parents[2], *filter(None, [scale.against])]
    times: list[dict[str, list[float]]] = [{"preview": [], "move": []} for _ in checkouts]
    with ExitStack() as stack:
        hosts = [stack.enter_context(run_troyes(cwd=checkout)) for checkout in checkouts]
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_ARGUMENTS)
        for script in scale.scripts[: scale.repeats]:
            games = [_play(browser, *each, script) for each in zip(hosts, times, strict=True)]
            for _ in zip(*games, strict=True):
                pass  # Each checkout plays a turn, then the other plays the same one.
        browser.close()
    against = scale.against.name if scale.against else ""
    other = times[1] if scale.against else {"preview": [], "move": []}
    for name, kind, most_ratio in (
        ("From a tap to its painted preview", "preview", 0.5),
        ("From confirming to the painted move", "move", None),
    ):
        yield Figure(name, "ms", times[0][kind], against, other[kind], most_ratio)


def _play(
    browser: Browser, host: Troyes, times: dict[str, list[float]], script: Script
) -> Iterator[None]:
    """Taps out a seat's last turns, when the town is full and the log long. Yields after each."""
    tapped = [n for n, step in enumerate(script.steps[:-1]) if step.seat == 0][-_TURNS:]
    room = host.new_table(script).room
    page = Visitors(browser).new(PHONE, motion=True)
    page.add_init_script("localStorage.setItem('troyes.hints.wanted', 'false')")
    page.add_init_script(path=Path(__file__).with_suffix(".js"))
    devtools = page.context.new_cdp_session(page)
    for number, step in enumerate(script.steps[: tapped[-1] + 1]):
        if number == tapped[0]:
            page.goto(f"{host.server.url}/r/{room.id}#seat={room.tokens[0]}")
        if number not in tapped:
            host.command(room.id, room.tokens[step.seat], json.decode(step.move))
            continue
        page.wait_for_selector(f'.table[data-seq="{host.seq_of(room.id)}"]')
        # A slowed page keeps a core busy even at rest, so only the one that plays is slowed.
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        _TimingPointer(page, times).make(json.decode(step.move))
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.evaluate(_AT_REST)
        yield
    page.context.close()


class _TimingPointer(Pointer):  # type: ignore[misc]
    def __init__(self, page: Page, times: dict[str, list[float]]) -> None:
        super().__init__(page)
        self._times = times

    def click(self, selector: str) -> None:
        """Asks nothing of the page until it has painted: Playwright's own checks would run on its
        slowed thread, and count as the tap's time."""
        self.page.hover(selector)
        with self.page.expect_console_message(lambda line: line.text.startswith("painted")) as log:
            self.page.mouse.down()
            self.page.mouse.up()
        if selector.startswith(_IN_EVERY_RELEASE):
            kind = "move" if selector == CONFIRM else "preview"
            self._times[kind].append(float(log.value.text.split()[1]))

    def choose(self, name: str, value: str) -> None:
        """The first release has menus where a citizen or a building is now tapped."""
        menu = self.page.locator(f'.controls select[name="{name}"]')
        if menu.count():
            menu.select_option(value)
            self.wait_for_turn()
        else:
            super().choose(name, value)
