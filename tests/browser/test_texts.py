"""French is as complete as English, in every file of frontend/texts."""

import re
from pathlib import Path

import pytest

from app.refusals import Code

FILES = sorted(path.stem for path in (Path(__file__).parents[2] / "frontend/texts").glob("*.js"))


@pytest.fixture(scope="module")
def texts(browser, server):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.goto(server.url)
        load = "async (name) => (await import(`/static/texts/${name}.js`)).default"
        return {name: page.evaluate(load, name) for name in FILES}


def forms(text):
    if isinstance(text, str):
        return [text]
    parts = text.values() if isinstance(text, dict) else text
    return [form for part in parts for form in forms(part)]


def placeholders(text):
    return {name for form in forms(text) for name in re.findall(r"\{(\w+)\}", form)}


@pytest.mark.parametrize("name", FILES)
def test_both_languages_have_the_same_texts_with_the_same_placeholders(texts, name):
    english, french = texts[name]["en"], texts[name]["fr"]

    assert english
    assert english.keys() == french.keys()
    assert {key: placeholders(text) for key, text in french.items()} == {
        key: placeholders(text) for key, text in english.items()
    }


def test_no_text_is_blank_and_no_english_sentence_stands_in_for_a_french_one(texts):
    for name, languages in texts.items():
        for key, english in languages["en"].items():
            french = languages["fr"][key]
            assert all(forms(english) + forms(french)), f"{name}: {key}"
            # Names, with their capitals, may well be the same in both.
            words = re.findall(r"(?<![{\w])[a-z]{2,}", forms(english)[-1])
            assert len(words) < 2 or french != english, f"{name}: {key}"


def test_every_refusal_of_the_server_has_a_text(texts):
    assert {code.value for code in Code} <= texts["errors"]["en"].keys()
