"""Drawing, on which every screen rests. It needs a real document."""

import pytest

REORDER = """async () => {
    const {h, render} = await import("/static/lib/dom.js");
    const root = document.body.appendChild(document.createElement("div"));
    const draw = (note, keys) =>
        render(root, [note && h("p", null, note), keys.map((key) => h("button", {key}, key))]);
    draw("", ["a", "b", "c"]);
    const focused = root.children[1];
    focused.focus();
    draw("<i>x</i>", ["b", "d", "c"]);
    const texts = [...root.children].map((child) => child.textContent);
    return [texts, document.activeElement === focused];
}"""

MEMO = """async (steps) => {
    const {memo, render} = await import("/static/lib/dom.js");
    const root = document.createElement("div");
    return steps.map(([input, text]) => {
        render(root, memo("p", {title: text}, [input], () => text));
        return [root.firstChild.title, root.textContent];
    });
}"""


@pytest.fixture
def page(visitors, server):
    page = visitors.new()
    page.goto(server.url)
    return page


def test_a_keyed_node_keeps_the_focus_while_its_siblings_come_and_go(page):
    assert page.evaluate(REORDER) == [["<i>x</i>", "b", "d", "c"], True]


def test_a_memo_keeps_its_content_but_not_its_attributes_until_an_input_changes(page):
    drawn = page.evaluate(MEMO, [[1, "a"], [1, "b"], [2, "c"]])

    assert drawn == [["a", "a"], ["b", "a"], ["c", "c"]]
