"""People at browsers: real Chromium pages, each with a storage of its own."""

from axe_playwright_python.sync_playwright import Axe

DESKTOP = {"width": 1440, "height": 900}
LAPTOP = {"width": 1366, "height": 657}
PHONE = {"width": 390, "height": 844}
SHORT_PHONE = {"width": 390, "height": 664}
NARROW_PHONE = {"width": 320, "height": 640}
SMALL_PHONE = {"width": 320, "height": 568}

# Not a secure context, like a server on the home network, yet it leads to loopback.
HOME_NETWORK_HOST = "troyes.test"

_DISABLED_FEATURES = (
    # Each new window would build its address bar's pages, for a second of CPU.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,WebUIReloadButton",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup",
    # This list replaces Playwright's own, of which these matter here.
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades",
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
)
CHROMIUM_ARGUMENTS = [
    f"--disable-features={','.join(_DISABLED_FEATURES)}",
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_HOST} 127.0.0.1,"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]

# Generous, because nothing waits for it unless a test is about to fail.
PATIENCE_MS = 45_000

# What Chromium itself prints when a test has cut a link or provoked a refusal.
NETWORK_ERRORS = (
    "Failed to load resource",
    "WebSocket connection to",
    "Failed to fetch dynamically imported module",
)


class Visitors:
    """Opens pages, and collects the errors that they print."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._tolerated = []
        self._printed = []

    def new(self, size=DESKTOP, language="en", theme="light", motion=False, **options):
        """A page in a browser that has never seen the site. Options go to `new_context`."""
        defaults = {
            "viewport": size,
            "has_touch": size["width"] < 600,
            "locale": {"en": "en-GB", "fr": "fr-FR"}[language],
            "color_scheme": theme,
            "reduced_motion": "no-preference" if motion else "reduce",
            "service_workers": "block",
        }
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._note_console)
        context.on("weberror", lambda thrown: self._printed.append(thrown.error.stack))
        self._contexts.append(context)
        return context.new_page()

    def tolerate(self, *fragments):
        """Lets pass the console errors that hold one of these texts."""
        self._tolerated += fragments

    def tolerate_network_errors(self):
        self.tolerate(*NETWORK_ERRORS)

    @property
    def errors(self):
        return [text for text in self._printed if not any(f in text for f in self._tolerated)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _note_console(self, message):
        if message.type == "error":
            self._printed.append(f"{message.text} ({message.location['url']})")


def assert_accessible(page):
    """Fails with axe-core's report if the page, as it stands, has a violation."""
    # To preload style sheets, axe would ask for each @import at a wrong address.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    assert results.violations_count == 0, results.generate_report()


def assert_no_sideways_scroll(page):
    widths = page.evaluate("[document.documentElement.scrollWidth, innerWidth]")
    assert widths[0] <= widths[1], f"{widths[0]} px of page in a window of {widths[1]}"


def choose_language(page, name):
    """Picks it in the menu, and waits until its texts have come."""
    (code,) = page.locator(".language-menu select").select_option(label=name)
    page.locator(f"html[lang={code}]").wait_for(state="attached")
