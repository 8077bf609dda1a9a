"""One page that goes from screen to screen, and measures each at every size and language."""

import base64
import json
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from tests.browser import harness
from tests.browser.harness import PATIENCE_MS

CHECKOUT = Path(__file__).parents[2]
TEXTS = CHECKOUT / "frontend" / "texts"
PICTURES = CHECKOUT / "build" / "screenshots" / "faults"

# Here a size is a pair, so that it can be a key.
SMALL_PHONE, SHORT_PHONE, LAPTOP = (
    (size["width"], size["height"])
    for size in (harness.SMALL_PHONE, harness.SHORT_PHONE, harness.LAPTOP)
)
TABLET, MONITOR = (1024, 730), (1920, 1080)
SIZES = (SMALL_PHONE, (360, 640), SHORT_PHONE, SHORT_PHONE[::-1], TABLET, LAPTOP, MONITOR)
LANGUAGES = sorted(folder.name for folder in TEXTS.iterdir() if folder.is_dir())
# The browser's own setting, "Medium" and "Large". Unlike a style, it also moves media queries.
USUAL_TEXT, LARGE_TEXT = 16, 20

DIALOG_FROM_A_MENU = "dialog[open]:not(.room-menu, .replay-menu)"


@dataclass
class Screen:
    """What the page shows now."""

    name: str
    opened_by: tuple[str, ...] = ()
    """The buttons that lead to a dialog, by their texts' keys. It is closed afterwards, and the
    page behind it stays hidden until the next screen: only `press` works on it."""
    tab: str | None = None
    """A tab of the table, to keep open while it turns from a sheet into a column and back."""
    town: bool = True
    """False leaves out the town's places, which cost the most, where another screen has them."""
    unscrolled: dict = field(default_factory=dict)
    """By size, the boxes that must show all that they hold, with text of the usual size."""

    def texts(self, language):
        """The sizes to try. Large text goes with the translations, whose words are longer."""
        if language == "en":
            return [USUAL_TEXT]
        return [USUAL_TEXT, LARGE_TEXT] if self.unscrolled else [LARGE_TEXT]


def dialog(name, *opened_by):
    return Screen(name, opened_by)


class Walk:
    def __init__(self, visitors, server):
        self.server = server
        self.page = visitors.new(viewport=None, no_viewport=True)
        self.page.add_init_script(path=Path(__file__).with_name("measure.js"))
        self._devtools = self.page.context.new_cdp_session(self.page)
        self._language, self._text = "en", USUAL_TEXT

    def leave(self):
        """Spares the page the moves that lead to the next position."""
        self.page.goto("about:blank")

    def visit(self, path, ready, person=None):
        """Opens a page as this person, or as a newcomer, and waits for the selector `ready`."""
        self.leave()
        stored = {"origin": self.server.url, "storageTypes": "local_storage"}
        self._devtools.send("Storage.clearDataForOrigin", stored)
        self.page.context.clear_cookies()
        if person:
            cookie = {"name": "troyes_device", "value": person.token, "url": self.server.url}
            self.page.context.add_cookies([cookie])
        self._language = "en"
        self._resize(LAPTOP, USUAL_TEXT)
        self.page.goto(self.server.url + path)
        self.wait_for(ready)

    def sit(self, player):
        self.visit(f"/r/{player.room}", '.table[data-busy="false"]', player.token and player)

    def wait_for(self, selector):
        self.page.wait_for_selector(selector, state="attached")

    def press(self, *keys):
        """Presses buttons by their texts' keys: "room.menu" is `menu` in `room.json`."""
        for family, _, key in (key.partition(".") for key in keys):
            text = json.loads((TEXTS / self._language / f"{family}.json").read_text("utf-8"))[key]
            words = (re.sub(r"[.?()+*]", r"\\\g<0>", part) for part in re.split(r"{\w+}", text))
            pattern = re.sub(r"\s", r"\\s", f"^{'.+'.join(words)}$")
            self._call("press", pattern=pattern)

    def close_dialogs(self):
        self._call("closeDialogs")

    def faults(self, screen):
        """A line for each fault of the screen, and a picture of where it first shows."""
        screen = Screen(screen) if isinstance(screen, str) else screen
        places, words = defaultdict(dict), {}
        # The language in use goes first, which spares a switch.
        for language in sorted(LANGUAGES, key=lambda code: code != self._language):
            self._speak(language)
            if screen.opened_by:
                self.press(*screen.opened_by)
                self.wait_for(DIALOG_FROM_A_MENU if screen.opened_by[1:] else "dialog[open]")
            for text, size in product(screen.texts(language), SIZES):
                place = f"{size[0]}x{size[1]}-{language}{'-large' * (text == LARGE_TEXT)}"
                found = self.measure(size, text, screen)
                if any((element, fault) not in places for element, fault, _ in found):
                    self.photograph(size, PICTURES / f"{screen.name}-{place}.png")
                for element, fault, said in found:
                    places[element, fault][place] = None
                    words.setdefault((element, fault), said)
            if screen.opened_by:
                self.close_dialogs()
        if not screen.opened_by:
            self.page.evaluate("document.documentElement.classList.remove('without-town')")
            self._resize(LAPTOP, USUAL_TEXT)
        return [
            f"{screen.name}: {element} {words[element, fault]!r} {fault}, at {' '.join(where)}"
            for (element, fault), where in places.items()
        ]

    def measure(self, size, text, screen):
        self._resize(size, text, painted=False)
        unscrolled = screen.unscrolled.get(size) if text == USUAL_TEXT else None
        return self._call(
            "measure",
            width=size[0],
            fontSize=text,
            tab=screen.tab,
            town=screen.town,
            unscrolled=unscrolled,
        )

    def photograph(self, size, path):
        self._resize(size, self._text)
        self.page.evaluate("document.documentElement.classList.remove('unpainted')")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(self._devtools.send("Page.captureScreenshot")["data"]))

    def _resize(self, size, text, painted=True):
        """To measure, the layout alone is resized: a new surface to paint on costs more."""
        if text != self._text:
            self._devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
            self._text = text
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False}
        self._devtools.send(
            "Emulation.setDeviceMetricsOverride", metrics | {"dontSetVisibleSize": not painted}
        )

    def _speak(self, language):
        if language != self._language:
            script = "async code => (await import('/static/lib/i18n.js')).setLanguage(code)"
            self.page.evaluate(script, language)
            self._language = language

    def _call(self, name, **arguments):
        return self.page.evaluate(f"a => walk.{name}(a)", arguments | {"patience": PATIENCE_MS})
