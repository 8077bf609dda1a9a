"""The theme, the pictures and the card faces."""

import gzip
import json
import re
from itertools import product
from xml.etree import ElementTree

import pytest

from app import rules
from app.bots import LEVELS
from app.resources import resource_folder
from app.rules.cards.characters import CHARACTERS
from tests.browser.harness import SHORT_PHONE
from tests.support.players import create_room

FRONTEND = resource_folder("frontend")
CARDS = {*rules.BUILT_IN.activities, *rules.BUILT_IN.events, *CHARACTERS}
SIDES = ["blue", "green", "orange", "purple", "grey", "king"]
DICE = ["red", "white", "yellow", "black", "purple"]
SURFACES = ["page", "panel", "sunken", "highlight"]

BLANK_PAGE = """<!doctype html>
<link rel="icon" href="/static/art/logo.svg">
<link rel="stylesheet" href="/static/theme/theme.css">
<link rel="stylesheet" href="/static/cards/face.css">"""

# The contrast of two tokens, by WCAG's formula. A canvas turns any CSS colour into sRGB.
CONTRASTS = """pairs => {
    const probe = document.body.appendChild(document.createElement("i"));
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", {willReadFrequently: true});
    const luminance = token => {
        probe.style.color = `var(--${token})`;
        canvas.fillStyle = getComputedStyle(probe).color;
        canvas.fillRect(0, 0, 1, 1);
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(byte => byte / 255)
            .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    return pairs.map(([colour, ...tokens]) => {
        probe.dataset.colour = colour;
        const [a, b] = tokens.map(luminance);
        return Math.max(a, b) / Math.min(a, b);
    });
}"""

# The cards with a part that is cut off, or runs into the next, on the smallest tiles.
CRAMPED_TILES = """async language => {
    const {h, render} = await import("/static/lib/dom.js");
    const {activityFace, eventFace} = await import("/static/cards/face.js");
    await (await import("/static/lib/i18n.js")).setLanguage(language);
    const {cards} = await (await fetch("/api/cards/built-in")).json();
    const tiles = (set, face, width, height) => [false, true].map(solo =>
        Object.entries(set).map(([id, card]) =>
            h("div", {title: id, style: {width, height}}, face(id, card, {solo}))));
    const sheet = document.body.appendChild(document.createElement("div"));
    render(sheet, [
        tiles(cards.activities, activityFace, "150px", "100px"),
        tiles(cards.events, eventFace, "78px", "115px"),
    ]);
    sheet.getBoundingClientRect();
    await document.fonts.ready;
    const cramped = tile => {
        const box = name => tile.querySelector(`.card-${name}`).getBoundingClientRect();
        const wide = [...tile.querySelectorAll(".card-head, .card-effect, .card-foot")];
        return box("effect").top < box("rule").bottom - 2
            || box("effect").bottom > box("foot").top + 2
            || box("foot").bottom > box("leaf").bottom
            || wide.some(part => part.scrollWidth > part.clientWidth + 1);
    };
    const names = [...sheet.children].filter(cramped).map(tile => tile.title);
    sheet.remove();
    return names;
}"""

# The same for a town at 390 by 664 with seven events, where a formula stands for the words.
CRAMPED_ON_A_PHONE = """async language => {
    const {h, render} = await import("/static/lib/dom.js");
    const {activityFace, eventFace} = await import("/static/cards/face.js");
    const {gist} = await import("/static/cards/gist.js");
    await (await import("/static/lib/files.js")).loadStyles("/static/table/table.css");
    await (await import("/static/lib/i18n.js")).setLanguage(language);
    const {cards} = await (await fetch("/api/cards/built-in")).json();
    const tiles = (set, face, width, height) => [false, true].map(solo =>
        Object.entries(set).map(([id, card]) => h("div", {title: id, style: {width, height}},
            face(id, card, {solo, gist: gist(id, {cards, solo})}))));
    const style = {display: "flex", "flex-wrap": "wrap", contain: "none"};
    render(document.body, h("div", {class: "board"}, h("div", {class: "town", style},
        tiles(cards.activities, activityFace, "72px", "82px"),
        h("div", {class: "events", style}, tiles(cards.events, eventFace, "52px", "76px")))));
    document.body.getBoundingClientRect();
    await document.fonts.ready;
    const spills = part => part.offsetHeight === 0
        || part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3;
    return [...document.querySelectorAll(".card-head, .card-name, .card-gist, .card-banners")]
        .filter(spills).map(part => `${part.closest("[title]").title} ${part.className}`);
}"""


def open_page(visitors, server, **look):
    page = visitors.new(**look)
    page.route("**/blank", lambda route: route.fulfill(content_type="text/html", body=BLANK_PAGE))
    page.goto(f"{server.url}/blank")
    return page


def drawings(name):
    groups = ElementTree.parse(FRONTEND / "art" / name).getroot()
    return {group.get("id") for group in groups if len(group)}


def test_every_card_and_place_has_a_picture():
    assert drawings("emblems.svg") >= CARDS
    assert drawings("town.svg") >= {"palace", "bishopric", "city_hall", "cathedral", "farm"}


def test_each_level_of_the_computer_has_a_face_and_sits_under_its_own_name(server):
    texts = json.loads((FRONTEND / "texts/en/site.json").read_text())
    names = []
    for level in LEVELS:
        host = create_room(server)
        host.do("add_bot", level=level)
        names.append(host.view["players"][1]["name"])

    assert drawings("faces.svg") >= set(LEVELS)
    assert names == [texts[f"level.{level}.name"] for level in LEVELS]
    assert len(set(names)) == len(LEVELS)


@pytest.mark.parametrize("name", ["emblems.svg", "faces.svg", "town.svg"])
def test_pictures_use_only_parts_and_pigments_that_exist(name):
    source = (FRONTEND / "art" / name).read_text()
    tokens = re.findall(r"(--[\w-]+):", (FRONTEND / "theme/tokens.css").read_text())

    assert set(re.findall(r'href="#([\w-]+)"', source)) <= drawings(name)
    assert set(re.findall(r"var\((--[\w-]+)\)", source)) <= set(tokens)


def test_the_look_leaves_most_of_a_first_visit_to_the_game():
    patterns = ["theme/*.css", "art/*.svg", "art/*.js", "cards/face.*", "texts/fr/cards.json"]
    texts = [file for pattern in patterns for file in FRONTEND.glob(pattern)]
    fonts = sum(file.stat().st_size for file in FRONTEND.glob("theme/fonts/*.woff2"))

    assert fonts + sum(len(gzip.compress(file.read_bytes())) for file in texts) < 75_000


def test_text_has_aa_contrast_on_every_surface_by_day_and_by_night(visitors, server):
    inks = ["ink", "ink-soft", "rubric", "link", "good", "bad", "gold-ink"]
    pairs = [
        ("", "on-accent", "accent"),
        *product([""], inks, SURFACES),
        *product(SIDES + DICE, ["colour-ink"], [*SURFACES, "colour-tint"]),
        *product(SIDES + DICE, ["ink", "ink-soft"], ["colour-tint"]),
        *product(SIDES + DICE, ["on-colour"], ["colour"]),
    ]
    page = open_page(visitors, server)

    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        ratios = zip(pairs, page.evaluate(CONTRASTS, pairs), strict=True)
        assert {pair: ratio for pair, ratio in ratios if ratio < 4.5} == {}, theme


def test_no_two_sides_or_dice_differ_by_colour_alone(visitors, server):
    outlines = open_page(visitors, server).evaluate(
        """async ([sides, dice]) => {
            const {citizen, cube, shield, die} = await import("/static/art/pieces.js");
            const pieces = [
                ...sides.flatMap(side => [citizen(side), cube(side), shield(side)]),
                ...dice.flatMap(colour => [1, 2, 3, 4, 5, 6].map(value => die(colour, value))),
            ];
            return pieces.map(piece => piece.children.map(shape => shape.props.d).join());
        }""",
        [SIDES, DICE],
    )

    assert len(set(outlines)) == 3 * len(SIDES) + 6 * len(DICE)


def test_every_cards_words_fit_its_smallest_tile_in_both_languages(visitors, server):
    page = open_page(visitors, server)

    assert page.evaluate(CRAMPED_TILES, "en") == []
    assert page.evaluate(CRAMPED_TILES, "fr") == []


def test_every_cards_name_and_formula_fit_a_phones_tile_in_both_languages(visitors, server):
    page = open_page(visitors, server, size=SHORT_PHONE, device_scale_factor=2)

    cramped = {language: page.evaluate(CRAMPED_ON_A_PHONE, language) for language in ("en", "fr")}

    assert cramped == {"en": [], "fr": []}
