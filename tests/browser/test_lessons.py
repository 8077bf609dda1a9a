"""Every lesson and puzzle, played from its data, and the places where the lessons are offered."""

from functools import partial

import pytest
from msgspec import json
from playwright.sync_api import expect

from app.lessons.course import lessons, puzzles
from app.lessons.playing import play_lesson, play_puzzle
from tests.browser.harness import LAPTOP, SHORT_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.pointing import Pointer
from tests.support.players import Player, answer

# Null until the rings are drawn. Then whether the guide is all in view, and hides none of them.
_IS_CLEAR = """least => {
    const box = (element) => element.getBoundingClientRect();
    const guide = box(document.querySelector(".guide"));
    const rings = [...document.querySelectorAll(".pointer")].map(box);
    const shows = (ring) => {
        const top = document.elementFromPoint(ring.x + ring.width / 2, ring.y + ring.height / 2);
        return top && !top.closest(".guide, .opened");
    };
    return rings.length >= least && rings.every(shows) && guide.bottom <= innerHeight + 1;
}"""


class Learner:
    def __init__(self, page, keyboard):
        self.page, self.keyboard = page, keyboard
        self.pointer = Pointer(page, keyboard=keyboard)

    def hear(self, say, rings=0):
        self.page.wait_for_selector(f'.guide[data-say="{say}"][data-moving="false"]')
        self.page.wait_for_function(_IS_CLEAR, arg=rings)

    def press(self, name):
        """The guide's main button has the focus, so the keyboard needs only Enter."""
        button = self.page.locator(f'.guide [data-do="{name}"]')
        if self.keyboard:
            expect(button).to_be_focused()
            self.page.keyboard.press("Enter")
        else:
            button.click()  # two taps with no time to read between them would count as one

    def take(self, play, slip):
        """With `slip`, it first passes, which is never the first answer."""
        moves = []
        while True:
            *talk, last = play(moves).passage.beats
            for beat in talk:
                self.hear(beat.say, len(beat.point))
                self.press("next")
            task = last.task
            self.hear(last.say, len(last.point) + bool(task and not task.unaided))
            if not task:
                return
            if slip and not moves:
                self.pointer.make({"type": "pass"})
                self.page.wait_for_selector('.guide.wrong[data-moving="false"]')
                self.press("retry")
                self.hear(last.say)
            self.pointer.make(json.decode(json.encode(task.move)))
            moves.append(task.move)


@pytest.mark.parametrize(
    ("size", "language", "keyboard"),
    [(SHORT_PHONE, "fr", False), (LAPTOP, "en", True)],
    ids=["phone", "keys"],
)
def test_every_lesson_and_puzzle_is_played_through(visitors, server, size, language, keyboard):
    page = visitors.new(size=size, language=language)
    learner = Learner(page, keyboard)
    page.goto(server.url)
    expect(page.locator(".learn-link")).to_be_in_viewport(ratio=1)
    page.locator(".learn-link").press("Enter")
    page.locator('[data-do="begin"]').press("Enter")

    for number, (name, lesson) in enumerate(lessons().items()):
        if number:
            learner.press("onward")
        learner.take(partial(play_lesson, name, lesson), slip=number < 2)
    assert_accessible(page)
    page.go_back()
    page.locator('[data-lesson="puzzle-1"]').press("Enter")
    for number, puzzle in enumerate(puzzles().values()):
        learner.take(partial(play_puzzle, puzzle), slip=number == 0)
        learner.press("onward")

    expect(page.locator(".course .finished")).to_have_count(len(lessons()) + len(puzzles()))
    assert_no_sideways_scroll(page)
    assert page.request.get(f"{server.url}/api/me?optional=true").status == 204


def test_a_newcomer_goes_from_the_lessons_to_a_game_with_the_placement_done(visitors, server):
    page = visitors.new(size=SHORT_PHONE)
    learner = Learner(page, keyboard=False)
    page.goto(f"{server.url}/learn#citizens")
    learner.take(partial(play_lesson, "citizens", lessons()["citizens"]), slip=False)

    learner.press("onward")
    page.get_by_role("button", name="Place for me").tap()
    expect(page.locator("dialog")).to_contain_text("cost no wage")
    page.get_by_role("button", name="Place them").tap()

    expect(page.locator(".table-bar .round")).to_have_text("Round 1/4")
    expect(page.get_by_role("button", name="Hint")).to_be_visible()
    assert page.request.get(f"{server.url}/api/lessons").json()["finished"] == ["citizens"]
    assert len(page.request.get(f"{server.url}/api/me/tables").json()["tables"]) == 1


def test_a_guest_learns_in_the_lobby_and_is_called_back(visitors, server):
    made = answer(server.http.post("/api/rooms", json={"name": "Anne"}))
    host = Player(server, made["room"], made["token"])
    guest = host.invite("Bruno")
    page, fetched = visitors.new(size=SHORT_PHONE), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{server.url}/r/{host.room}#seat={guest.token}")
    offer = page.locator('[data-do="learn"]')
    expect(offer).to_be_in_viewport()
    assert [url for url in fetched if "lesson" in url or "learn/course" in url] == []

    offer.tap()
    page.locator('[data-do="begin"]').tap()
    Learner(page, keyboard=False).hear("market.hello")
    host.wait_for(lambda view: view["learning"] == [1])
    host.do("start")

    expect(page.locator(".toast")).to_contain_text("The game has started")
    expect(page.locator('.table[data-phase="placement"] .yours')).to_contain_text("Bruno")
    expect(page.locator(".guide, .pointer")).to_have_count(0)
