"""No preview or figure misleads, and the page holds up when translated or slow to come."""

import re

import pytest
from playwright.sync_api import expect

from app.records.luck import count_rolls
from tests.browser.harness import HOME_NETWORK_HOST, SHORT_PHONE, SMALL_PHONE, assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.positions import advance, at_phase, sit
from tests.browser.room_page import button, dialog, expect_move, from_menu, open_room
from tests.rooms.scripts import abandon
from tests.support.players import start_game

HELD = '[data-die][aria-pressed="true"]'

# As Chrome does it: every text that may be translated gives way to two `font` elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (text.parentElement.closest("font, svg, [translate=no]")) continue;
        const outer = document.createElement("font");
        outer.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
        text.replaceWith(outer);
    }
}"""

WORDING = """async ([view, offer]) => {
    const {render} = await import("/static/lib/dom.js");
    const {shortOutcome, spokenOutcome} = await import("/static/table/move/outcome.js");
    const {finalCount} = await import("/static/table/final/final.js");
    await (await import("/static/lib/i18n.js")).loadTexts();
    const [tile, count] = [document.createElement("p"), document.createElement("div")];
    render(tile, shortOutcome(view, offer));
    render(count, finalCount(view, [], {}));
    const {preview} = await import("/static/table/move/preview.js");
    const conceding = [[], ["flip"]].map((rescues) => {
        const draft = {target: "concede", dice: [], ways: [], advice: {rescues}};
        const panel = document.createElement("div");
        render(panel, preview({view, draft}));
        return panel.textContent.trim();
    });
    const texts = (parent) => [...parent.childNodes].map((node) => node.textContent);
    const cell = count.querySelector("[data-line=cathedral] td");
    return [texts(tile), spokenOutcome(view, offer), texts(cell), conceding];
}"""


def figures(page, line):
    cells = page.locator(f'[data-line="{line}"] td').all_inner_texts()
    return [int(re.search(r"[−+]?\d+", cell)[0].replace("−", "-")) for cell in cells]


def test_a_tap_replaces_the_suggested_defence_and_a_spare_die_is_pointed_out(server, visitors):
    def one_die_will_do(view, moves):
        single = [m for m in moves if m["type"] == "defend" and len(m["dice"]) == 1]
        return len(view["black_dice"]) == 1 and len({m["dice"][0] for m in single}) > 1

    mover = advance(start_game(server, seed="previews"), one_die_will_do)
    page = sit(visitors, mover)
    suggested = int(page.locator(HELD).get_attribute("data-die"))
    singles = [m["dice"] for m in mover.legal() if m["type"] == "defend" and len(m["dice"]) == 1]
    (other,) = next(dice for dice in singles if dice != [suggested])

    Pointer(page).press(f'[data-die="{other}"]')
    expect(page.locator(HELD)).to_have_attribute("data-die", str(other))
    Pointer(page).press(f'[data-die="{suggested}"]')
    expect(page.locator(".caution")).to_contain_text("adds nothing")
    button(page, "Put it back").click()
    expect(page.locator(HELD)).to_have_count(1)


def test_the_strongest_way_is_a_tap_away_and_outlasts_a_look_back(server, visitors):
    players = start_game(server, seed="previews")

    def ways(view):
        draft = {"target": "cathedral"}
        return players[view["turn"]].post("/advice", draft=draft)["advice"]["ways"]

    mover = advance(players, lambda view, _: view["phase"] == "action" and len(ways(view)) > 1)
    strongest = ways(mover.view)[-1]
    page = sit(visitors, mover)
    Pointer(page).point("cathedral")
    Pointer(page).press('[data-way="strongest"]')
    expect(page.locator(HELD)).to_have_count(len(strongest["dice"]))
    expect(page.locator(".preview .net")).to_contain_text(f"−{strongest['cost']} deniers")

    from_menu(page, "Look back")
    page.get_by_role("slider").fill("3")
    expect(page).to_have_url(re.compile("#move=3$"))
    page.go_back()
    expect(page.locator('[data-way="strongest"]')).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(re.compile(f"/r/{mover.room}$"))
    page.evaluate("location.hash = 'move=3'")
    expect(page.get_by_role("slider")).to_have_value("3")
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("3")


def test_a_reroll_takes_the_last_die_tapped(server, visitors):
    players = start_game(server, seed="previews")

    def can_reroll_two(view, moves):
        rerolls = [move for move in moves if move["type"] == "reroll"]
        return view["phase"] == "action" and len(rerolls) > 1

    mover = advance(players, can_reroll_two)
    page = sit(visitors, mover, hints=True)
    first, second, *_ = [move["die"] for move in mover.legal() if move["type"] == "reroll"]
    Pointer(page).point("reroll")
    for die in (first, second):
        Pointer(page).press(f'[data-die="{die}"]')
    expect(page.locator(HELD)).to_have_attribute("data-die", str(second))
    expect(page.locator(".caution")).to_have_count(0)


def test_the_words_for_my_costs_the_floor_of_0_and_a_hopeless_defence(visitors, kings_win):
    page = open_room(visitors.new(), kings_win)
    view = kings_win.view
    view["players"][0]["lacking_levels"] = [1, 2, 3]
    view["result"]["lines"][0] |= {"during_game": 1, "events": 0, "tradesmen": 0, "cathedral": -1}
    offer = {
        "net": {"influence": -2},
        "facts": [
            {"type": "acted", "owner": 0, "action": "place"},
            {
                "type": "changed",
                "owner": 0,
                "resource": "influence",
                "amount": -2,
                "cause": "recruit",
            },
            {"type": "entered", "owner": 0},
            {"type": "expelled", "owner": -1},
        ],
    }

    tile, panel, cathedral, (hopeless, savable) = page.evaluate(WORDING, [view, offer])

    assert tile == ["−2", "", "✕"]
    assert panel.endswith(". In all: −2 influence")
    assert cathedral == ["−1", "lacks 3", "stops at 0"]
    assert hopeless.endswith("You keep your dice.")
    assert savable.endswith("A flip would save you.")


def test_the_goals_tell_who_is_winning_and_keep_rivals_secrets(server, visitors):
    players = start_game(server, 3, seed="previews")
    mover = advance(players, at_phase("action", round=2))
    view, lines = mover.view, mover.get("/standings")["standings"]["lines"]
    page = sit(visitors, mover)

    page.get_by_role("tab", name="Goals").click()

    totals = page.locator('.count-now [data-line="total"] td')
    expect(totals.nth(view["you"])).to_have_text(str(lines[view["you"]]["total"]))
    expect(totals.filter(has_text="?")).to_have_count(2)
    expect(page.locator(".character-holder")).to_have_text(["(yours)"])
    for name in view["thresholds"]:
        row = page.locator(f'.standings [data-character="{name}"] td')
        expect(row.locator("b")).to_have_text([str(p["progress"][name]) for p in view["players"]])
        vp = [line["characters"][name] for line in lines]
        expect(row.locator("small")).to_have_text([f"+{n}" if n else "" for n in vp])
    assert_accessible(page)


@pytest.fixture(scope="module")
def kings_win(server):
    (player,) = start_game(server, 1, seed="previews", options={"solo": True})
    advance([player], weights={"reroll": 1})
    return player


def test_the_final_count_explains_itself_and_plain_http_checks_the_dice(visitors, kings_win):
    origin = kings_win.server.url.replace("127.0.0.1", HOME_NETWORK_HOST)
    page = open_room(visitors.new(size=SHORT_PHONE), kings_win, origin)
    lines = kings_win.view["result"]["lines"]

    expect(page.locator(".total-name")).to_have_count(2)
    parts = page.locator('[data-line^="from."]').evaluate_all("r => r.map(e => e.dataset.line)")
    assert "from.king" in parts
    assert "from.other" not in parts
    sums = [sum(column) for column in zip(*(figures(page, part) for part in parts), strict=True)]
    assert sums == [line["during_game"] for line in lines]

    assert page.evaluate("crypto.subtle") is None
    button(page, "Check the dice").click()
    replay = kings_win.get("/replay")
    rolls = sum(count_rolls(step["facts"]) for step in (replay["opening"], *replay["moves"]))
    expect(dialog(page).locator(".finding.holds")).to_contain_text(["hashed", f"all {rolls} dice"])
    expect(dialog(page)).not_to_contain_text("nobody steered")


def test_a_replay_names_who_held_each_character_and_fits_the_smallest_phone(server, visitors):
    players = start_game(server, seed="previews")
    advance(players, at_phase("action"))
    page = open_room(visitors.new(language="fr"), players[0])
    from_menu(page, "Revoir les coups joués")
    page.wait_for_selector(".replay-bar")
    page.get_by_role("tab", name="Objectifs").click()
    expect(page.locator(".character-holder")).to_have_count(2)

    abandon(players)
    button(page, "Coup précédent").wait_for()
    expect(page.locator(".replay .table-menu")).to_contain_text("Relecture")
    page.get_by_role("slider").fill("5")
    page.get_by_role("tab", name="Objectifs").click()
    expect(page.locator(".character-holder")).to_have_count(4)

    page.set_viewport_size(SMALL_PHONE)
    for control in page.locator(".replay-bar :is(button, input, p)").all():
        expect(control).to_be_in_viewport(ratio=1)


def test_a_phone_shows_what_the_king_scored_after_ones_pass(server, visitors):
    (player,) = start_game(server, 1, seed="previews", options={"solo": True})
    advance([player], at_phase("action"))
    page = sit(visitors, player, size=SHORT_PHONE)
    before = player.view["neutral"]["vp"]

    expect_move(page, player.do("pass"))

    news = page.locator(".score-news:visible").first
    expect(news).to_contain_text(f"+{player.view['neutral']['vp'] - before}")
    news.get_by_role("button").click()
    expect(dialog(page)).to_contain_text("The King rolls")


def test_a_translated_table_reads_as_a_fresh_one_and_keeps_its_names(server, visitors):
    players = start_game(server, seed="previews")
    page = sit(visitors, players[0])
    for _ in range(4):
        page.evaluate(TRANSLATE)
        mover = players[players[0].view["turn"]]
        expect_move(page, mover.send(mover.legal()[0]))
    page.wait_for_selector('.table[data-busy="false"]')
    fresh = sit(visitors, players[0])

    for each in (page, fresh):
        each.evaluate(TRANSLATE)
    for part in (".prompt", ".log", ".seat-holdings", "[data-place]"):
        assert page.locator(part).all_text_contents() == fresh.locator(part).all_text_contents()
    for player in players[0].view["players"]:
        assert player["name"] in page.text_content("body")
        assert player["name"].upper() not in page.text_content("body")


def test_a_page_shows_a_sign_of_life_before_its_script_has_come(server, visitors):
    page = visitors.new(language="fr")
    page.route("**/home/main.js", lambda route: None, times=1)

    page.goto(server.url, wait_until="commit")

    expect(page.get_by_role("heading", name="Chargement…")).to_be_visible()
    page.reload()
    expect(page.locator("main.loading")).to_have_count(0)
