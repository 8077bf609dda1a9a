from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import CHROMIUM_ARGUMENTS, PATIENCE_MS, Visitors
from tests.support.programs import require_program
from tests.support.server import Server

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome")
# The same engine with no window around it, in fewer processes, spares a fifth of the tests' CPU.
_SHELL = "chromium-headless-shell"
_LEAN = [
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--disable-audio-output",
    "--font-render-hinting=none",  # or the shell sets words wider than a window does
]

expect.set_options(timeout=PATIENCE_MS)


# Playwright keeps an event loop running in this thread, so it must end before other tests start.
@pytest.fixture(scope="package")
def launch():
    """Gives the first of these programs that exists, started once."""
    with sync_playwright() as playwright:

        @cache
        def launched(*names):
            path = require_program(*names, install="Chromium (apt install chromium)")
            return playwright.chromium.launch(executable_path=path, args=CHROMIUM_ARGUMENTS + _LEAN)

        yield launched


@pytest.fixture(scope="package")
def browser(launch):
    return launch(_SHELL, *CHROMIUM_NAMES)


@pytest.fixture
def visitors(request, launch, browser):
    """Opens pages, and fails the test if any of them printed an error."""
    notifies = request.node.get_closest_marker("notifications")
    visitors = Visitors(launch(*CHROMIUM_NAMES) if notifies else browser)
    yield visitors
    errors = visitors.errors
    visitors.close()
    assert not errors, "\n".join(errors)


@pytest.fixture(scope="package")
def server():
    """Shared. One database is enough here, and the waits for absent people are short."""
    with Server(absent_after=0, veto_time=1, shortest_move_time=1, poll_interval=0.5) as running:
        yield running
        assert "Traceback" not in running.output, running.output
