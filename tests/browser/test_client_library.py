"""The two parts of the client on which every screen rests: patching a view, and drawing it."""

import jsonpatch
import pytest

VIEW = {"dice": [{"value": 1}, {"value": 2}], "a/b": {"c~d": 1}, "cards": {"war": 3}}
FITTING = [
    [{"op": "add", "path": "/dice/-", "value": 7}],
    [{"op": "add", "path": "/dice/1", "value": 7}, {"op": "remove", "path": "/dice/0"}],
    [{"op": "add", "path": "/cards/war", "value": None}],
    [{"op": "replace", "path": "/dice/1/value", "value": False}],
    [{"op": "replace", "path": "/a~1b/c~0d", "value": 2}],
    [{"op": "remove", "path": "/cards/war"}, {"op": "add", "path": "/cards/", "value": 0}],
    [{"op": "replace", "path": "", "value": {"new": 1}}],
]
UNFITTING = [
    [{"op": "add", "path": "/dice/3", "value": 7}],
    [{"op": "replace", "path": "/dice/2", "value": 7}],
    [{"op": "remove", "path": "/cards/heresy"}],
    [{"op": "add", "path": "/cards/war/cubes", "value": 1}],
]
APPLY = """async ([view, patches]) => {
    const {applyPatch} = await import("/static/net/patch.js");
    const attempt = (patch) => { try { return applyPatch(view, patch) } catch { return null } };
    return [patches.map(attempt), view];
}"""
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


def test_patches_apply_as_the_reference_library_does_and_leave_the_old_view_alone(page):
    patched, untouched = page.evaluate(APPLY, [VIEW, FITTING + UNFITTING])

    expected = [jsonpatch.apply_patch(VIEW, patch) for patch in FITTING]
    assert patched == expected + [None] * len(UNFITTING)
    assert untouched == VIEW


def test_a_keyed_node_keeps_the_focus_while_its_siblings_come_and_go(page):
    assert page.evaluate(REORDER) == [["<i>x</i>", "b", "d", "c"], True]


def test_a_memo_keeps_its_content_but_not_its_attributes_until_an_input_changes(page):
    drawn = page.evaluate(MEMO, [[1, "a"], [1, "b"], [2, "c"]])

    assert drawn == [["a", "a"], ["b", "a"], ["c", "c"]]
