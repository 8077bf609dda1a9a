import json

from app.resources import resource_folder
from app.web.comments import without_comments

SCRIPT = b"""// What it is.
/**
 * @param {string} path
 */
function link(/** @type {any} */ path) {
  // Why.
  return `https://example.org/${path}/*` + "/* kept */";
}
"""
SERVED = b"""



function link( path) {

return `https://example.org/${path}/*` + "/* kept */";
}
"""


def test_a_script_loses_its_comments_and_keeps_its_strings_and_line_numbers():
    assert without_comments(".js", SCRIPT) == SERVED
    assert without_comments(".txt", SCRIPT) == SCRIPT


def test_no_template_literal_of_the_client_spans_lines():
    spanning = [
        f"{script.name}: {line}"
        for script in resource_folder("frontend").rglob("*.js")
        for line in without_comments(".js", script.read_bytes()).decode().splitlines()
        if line.count("`") % 2
    ]
    assert spanning == []


def test_texts_lose_their_note_to_translators_and_nothing_else():
    for file in resource_folder("frontend").rglob("*.json"):
        texts = json.loads(file.read_bytes())
        texts.pop("//", None)
        assert json.loads(without_comments(".json", file.read_bytes())) == texts
