"""A player who makes moves on the page alone: by clicking, or by the keyboard."""

import random

from playwright.sync_api import expect

from app.rules.board import BUILDING_OF

CONFIRM = '[data-do="confirm"]'
LIT = ".town .lit > [data-target], .town .lit[data-target]"

# The key that leads towards an element in the tab order, or null once it has the focus.
_KEY_TOWARDS = """wanted => {
    if (wanted === document.activeElement) return null;
    const order = document.activeElement.compareDocumentPosition(wanted);
    return order & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""
_MOST_TABS = 80
_AT_REST = '.table[data-busy="false"]:not([data-preview-only])'
_COVERS = '[data-do="fold"], .dawn .opening-head button'
# The table's own keys, which lead near a button whose selector begins so.
_SHORT_CUTS = {"[data-die=": "d", '[data-target="pass': "p", CONFIRM: "c"} | {
    f'[data-target="{place}': "l" for place in ("activity", "building", "cathedral", "farm")
}


class Pointer:
    def __init__(self, page, keyboard=False, seed=0):
        self.page = page
        self.table = page.locator(".table")
        self._keyboard = keyboard
        self._random = random.Random(seed)

    def is_to_move(self):
        return self.page.locator('.table[data-mine="true"]').count() > 0

    def take_turn(self):
        """Makes one plausible move, from what the page shows."""
        self.wait_for_turn()
        phase = self.table.get_attribute("data-phase")
        if phase in ("placement", "aim"):
            self.point(self._any_lit_target())
        elif phase == "action":
            self._use_a_die_or_pass()
        self.confirm()

    def make(self, move):
        """Points out a move, as `/legal` lists it, and confirms it."""
        self.point_out(move)
        self.confirm()

    def point_out(self, move):
        self.wait_for_turn()
        self.pick(*move.get("dice", [move["die"]] if "die" in move else []))
        if move.get("cube"):
            self.press(f'[data-cube="{move["cube"]}"]')
        if move["type"] == "defend":
            self._take_on(move.get("black", []))
        elif move["type"] != "concede":
            self.point(self._target_of(move))
        if "origin" in move:
            self.choose("origin", ":".join(map(str, move["origin"].values())))
        if move.get("choice"):
            self.choose("choice", move["choice"])
        if move.get("times"):
            self._lower_times_to(move["times"])

    def pick(self, *dice):
        """Leaves exactly these dice in hand."""
        wanted = [str(die) for die in dice]
        # A tap may also put dice back: those that were only suggested.
        for _ in range(_MOST_TABS):
            held = self._values('[data-die][aria-pressed="true"]', "die")
            wrong = [d for d in wanted if d not in held] + [d for d in held if d not in wanted]
            if not wrong:
                return
            self.press(f'[data-die="{wrong[0]}"]')
        raise AssertionError(f"The page keeps {held} in hand, not {wanted}")

    def point(self, target):
        self.press(f'[data-target="{target}"]')

    def confirm(self):
        """Returns once the move shows on the page."""
        before = self.table.get_attribute("data-seq")
        self._activate(CONFIRM)
        self.page.wait_for_selector(f'.table[data-busy="false"]:not([data-seq="{before}"])')

    def press(self, selector):
        """Presses a button, and waits for the advice that this asks for."""
        self._activate(selector)
        self.page.wait_for_selector(_AT_REST)

    def wait_for_turn(self):
        self.page.wait_for_selector(f'{_AT_REST}[data-mine="true"]')

    def _use_a_die_or_pass(self):
        own = self._values(".yours [data-die]", "die")
        if own:
            self.pick(self._random.choice(own))
            if target := self._any_lit_target():
                self.point(target)
                return
            self.press('[data-do="cancel"]')
        self.point("pass")

    def _any_lit_target(self):
        targets = self._values(LIT, "target")
        return self._random.choice(targets) if targets else None

    def _target_of(self, move):
        match move["type"]:
            case "settle":
                return f"space:{move['building']}:{move['space']}"
            case "activate":
                return f"activity:{move['activity']}"
            case "fight" | "aim":
                return f"event:{move['event']}"
            case "build":
                return "cathedral"
            case "place" if move.get("colour"):
                return f"building:{BUILDING_OF[move['colour']]}"
            case "place":
                (lit,) = self._values(".building:is(.lit, :has(> .lit))", "place")
                return lit
            case other:
                return other

    def _take_on(self, further):
        """Sets each black die after the first, since the page takes on all that it can."""
        wanted = list(further)
        values = [int(value) for value in self._values("[data-black]", "black")]
        taken = '[data-black][aria-pressed="true"]:enabled'
        while self.page.locator(taken).count():
            self.press(f"{taken} >> nth=-1")
        for index, value in enumerate(values):
            if index > 0 and value in wanted:
                wanted.remove(value)
                self.press(f"[data-black] >> nth={index}")

    def _lower_times_to(self, times):
        while any(int(shown) > times for shown in self._values("[data-times]", "times")):
            self.press('[data-do="minus"]')

    def choose(self, name, value):
        """A choice with a single option is not shown."""
        radio = self.page.locator(f'.controls input[name="{name}"][value="{value}"]')
        if not radio.count():
            return
        on_board = {"origin": f'[data-origin="{value}"]', "choice": f'[data-target$=":{value}"]'}
        if self._keyboard:
            self._tab_to(self.page.locator(f'.controls input[name="{name}"]:checked'))
            for _ in range(_MOST_TABS):
                if radio.is_checked():
                    break
                self.page.keyboard.press("ArrowDown")
                self.wait_for_turn()
        elif self.page.locator(f".town {on_board[name]}").count():
            self.press(f".town {on_board[name]} >> nth=0")
        else:
            radio.click()
        self.wait_for_turn()
        expect(radio).to_be_checked()

    def _uncover(self):
        """On a phone, puts away what lies over the town."""
        for index in reversed(range(self.page.locator(_COVERS).count())):
            self.click(f"{_COVERS} >> nth={index}")

    def click(self, selector):
        self.page.locator(selector).click()

    def _activate(self, selector):
        if self._keyboard:
            for start, key in _SHORT_CUTS.items():
                if selector.startswith(start):
                    self.page.keyboard.press(key)
            self._tab_to(self.page.locator(selector))
            self.page.keyboard.press("Enter")
        else:
            if selector.startswith(("[data-target=", ".town")):
                self._uncover()
            self.click(selector)

    def _tab_to(self, locator):
        element = locator.element_handle()
        for _ in range(_MOST_TABS):
            key = element.evaluate(_KEY_TOWARDS)
            if key is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The Tab key does not reach {locator}")

    def _values(self, selector, name):
        return self.page.eval_on_selector_all(
            selector, "(all, name) => all.map(element => element.dataset[name])", name
        )
