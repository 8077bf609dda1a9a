"""No control or warning is clipped, covered or out of reach, on any screen."""

import pytest

from tests.browser.harness import Visitors
from tests.browser.tours import TOURS
from tests.browser.walk import LARGE_TEXT, SHORT_PHONE, USUAL_TEXT, Screen, Walk
from tests.support.server import Server


@pytest.fixture(scope="module")
def walk(browser):
    visitors = Visitors(browser)
    visitors.tolerate("status of 404")
    # Whoever is to move and offline counts as away at once, and a claim stays open.
    with Server(absent_after=0, veto_time=600) as server:
        yield Walk(visitors, server)
        visitors.close()
    assert not visitors.errors, "\n".join(visitors.errors)


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_nothing_is_clipped_covered_or_out_of_reach(walk, tour):
    faults = [fault for screen in tour(walk) for fault in walk.faults(screen)]

    assert not faults, "\n".join([*faults, "See the pictures in build/screenshots/faults"])


BUTTON = '<button style="width: 100px; height: 40px; {}">Confirm</button>'
BELOW_A_GAP = '<div style="height: 60px; overflow: {}"><p style="height: 200px"></p>{}</div>'
SHEET = '<div style="position: fixed; inset: 0"></div>'


@pytest.mark.parametrize(
    ("markup", "text", "fault"),
    [
        (BUTTON.format(""), USUAL_TEXT, None),
        (BELOW_A_GAP.format("auto", BUTTON.format("")), USUAL_TEXT, None),
        (
            f'<div style="height: 20px; overflow: hidden">{BUTTON.format("")}</div>',
            USUAL_TEXT,
            "clipped",
        ),
        (BUTTON.format("position: fixed; right: -30px"), USUAL_TEXT, "clipped by the page"),
        (BUTTON.format("font-size: 1.5rem; padding: 0"), USUAL_TEXT, None),
        (BUTTON.format("font-size: 1.5rem; padding: 0"), 2 * LARGE_TEXT, "clipped: its words"),
        (BUTTON.format("") + SHEET, USUAL_TEXT, "covered"),
        (BELOW_A_GAP.format("hidden", BUTTON.format("")), USUAL_TEXT, "out of reach"),
        (BUTTON.format("position: fixed; top: 700px"), USUAL_TEXT, "out of reach"),
        (BELOW_A_GAP.format("auto", '<p class="caution">Mind</p>'), USUAL_TEXT, "out of reach"),
    ],
    ids=lambda value: "" if str(value).startswith("<") else None,
)
def test_the_check_tells_each_fault_from_a_sound_page(walk, markup, text, fault):
    walk.leave()
    walk.page.set_content(f"<!doctype html>{markup}")

    found = [found for _, found, _ in walk.measure(SHORT_PHONE, text, Screen("made up"))]

    assert [each[: len(fault or "")] for each in found] == ([fault] if fault else []), found
