"""Every kind of move can be made on the table, and the table says what it would do first."""

import random

import msgspec
import pytest
from playwright.sync_api import expect

from app import rules
from tests.browser.harness import PHONE
from tests.browser.pointing import CONFIRM, Pointer
from tests.browser.positions import advance, at_phase, sit
from tests.support.players import start_game

PLAIN_KINDS = (
    *("settle", "defend", "concede", "activate", "build", "fight", "place", "farm"),
    *("pass", "aim", "reroll", "recruit", "flip"),
)
KINDS = {
    "a cube": lambda move: "cube" in move,
    "a choice": lambda move: move.get("choice") == "bishopric",
    "a citizen from a building": lambda move: move.get("origin", {}).get("from") == "building",
    "further black dice": lambda move: "black" in move,
    "fewer activations": lambda move: move.get("times") == 1 and len(move["dice"]) == 3,
} | {kind: lambda move, kind=kind: move["type"] == kind for kind in PLAIN_KINDS}


def rehearse(seed):
    """A game's steps, as (seat, move, whether to point it out, game after), and the kinds left."""
    chance, wanted, steps = random.Random(0), dict(KINDS), []
    game, _ = rules.new_game(2, seed)
    while wanted and game.phase != "over":
        seat, legal = game.turn, list(rules.legal(game, game.turn))
        sent = msgspec.json.decode(msgspec.json.encode(legal))
        found = (
            (kind, index)
            for kind, test in wanted.items()
            for index, move in enumerate(sent)
            if seat == 0 and test(move)
        )
        kind, index = next(found, (None, chance.randrange(len(legal))))
        wanted.pop(kind, None)
        game, _ = rules.apply(game, seat, legal[index])
        steps.append((seat, sent[index], kind is not None, game))
    return steps, wanted


@pytest.fixture(scope="module")
def game_with_every_kind():
    # The first of these deals serves today. The others are for when the cards or rules change.
    for seed in (f"every kind {number}" for number in range(233, 2000)):
        steps, missing = rehearse(seed)
        if not missing:
            return seed, steps
    raise AssertionError("No deal gives a chance for every kind of move.")


@pytest.mark.parametrize("keyboard", [False, True], ids=["pointer", "keyboard"])
def test_every_kind_of_move_can_be_pointed_out(server, visitors, game_with_every_kind, keyboard):
    seed, steps = game_with_every_kind
    players = start_game(server, seed=seed)
    pointer = Pointer(sit(visitors, players[0]), keyboard)

    for seat, move, pointed, game in steps:
        if not pointed:
            seq = players[seat].send(move)
            continue
        if steps[0][1] is not move:
            pointer.page.wait_for_selector(f'.table[data-seq="{seq}"]')
        pointer.make(move)
        seq, shown = players[0].seq, players[0].view
        meant = msgspec.json.decode(msgspec.json.encode(rules.view(game, 0)))
        for field in ("dice", "black_dice", "buildings", "activities", "events", "cathedral"):
            assert shown[field] == meant[field], move
        assert shown["players"][0].items() >= meant["players"][0].items(), move


def play_to_the_end(players, pointer):
    while advance(players, lambda view, moves: view["turn"] == 0).view["status"] == "playing":
        pointer.page.wait_for_selector(f'.table[data-seq="{players[0].seq}"]')
        pointer.take_turn()
    return players[0].view["result"]


def test_a_whole_game_is_played_on_a_phone(server, visitors):
    players = start_game(server)
    page = sit(visitors, players[0], hints=True, size=PHONE, language="fr")

    result = play_to_the_end(players, Pointer(page))

    expect(page.locator("[data-total]")).to_have_text([str(vp) for vp in result["scores"]])
    expect(page.locator(".count .emblem")).to_have_count(4)
    expect(page.locator(".chart polyline")).to_have_count(2)


def test_a_whole_game_against_the_king_is_played_by_keyboard(server, visitors):
    players = start_game(server, 1, options={"solo": True, "bonus": True})
    page = sit(visitors, players[0])

    result = play_to_the_end(players, Pointer(page, keyboard=True))

    expect(page.locator(".rank")).to_contain_text(f"rung {result['rank'] + 1} of a ladder of 6")
    expect(page.locator(".log")).to_contain_text("The King rolls")


class Turn:
    """The first action of a game, at which the mover holds a yellow die and so does his rival."""

    def __init__(self, server, visitors):
        self.players = start_game(server)
        self.mover = advance(self.players, self._suits)
        self.view = self.mover.view
        self.rival = self.players[1 - self.view["you"]]
        self.rival_name = self.view["players"][1 - self.view["you"]]["name"]
        self.own = yellow_dice(self.view, self.view["you"])[0]
        self.rivals = yellow_dice(self.view, 1 - self.view["you"])[0]
        self.page = sit(visitors, self.mover)
        self.pointer = Pointer(self.page)

    @staticmethod
    def _suits(view, moves):
        rich = view["players"][view["turn"]]["deniers"] >= 4
        return view["phase"] == "action" and rich and all(yellow_dice(view, s) for s in (0, 1))


def yellow_dice(view, owner):
    return [die for die in view["dice"] if (die["owner"], die["colour"]) == (owner, "yellow")]


@pytest.fixture
def turn(server, visitors):
    return Turn(server, visitors)


def test_the_price_and_its_taker_show_as_dice_are_picked_and_places_light_up(turn):
    price, farm = turn.page.locator(".price"), turn.page.locator('[data-place="farm"] .outcome')

    turn.pointer.pick(turn.own["id"])
    expect(price).to_have_text("Dice free")
    turn.pointer.pick(turn.rivals["id"])
    expect(price).to_have_text(f"Pay 2 to {turn.rival_name}")
    turn.pointer.pick(turn.rivals["id"], turn.own["id"])
    expect(price).to_have_text(f"Pay 4 to {turn.rival_name}")

    total = turn.own["value"] + turn.rivals["value"]
    expect(farm).to_have_text(f"{total // 2 - 4:+}".replace("-", "−").replace("+0", "0"))

    turn.pointer.point("cathedral")
    expect(turn.page.locator(".caution")).to_have_text("That takes white dice.")
    expect(turn.page.locator(CONFIRM)).to_be_disabled()


def test_a_move_can_start_from_the_place_and_the_rival_sees_and_hears_it(turn, visitors):
    watching = sit(visitors, turn.rival)
    name = turn.view["players"][turn.view["you"]]["name"]

    turn.pointer.point("farm")
    expect(turn.page.locator(".group-line")).to_contain_text("Suggested")
    turn.pointer.confirm()

    expect(watching.locator('[data-place="farm"] .last-move')).to_have_text(name)
    expect(watching.locator(".announcer")).to_contain_text(f"{name} farms with yellow")
    expect(watching.locator(".announcer")).to_contain_text("Your turn")

    turn.mover.do("undo")
    expect(turn.page.locator(".log s")).to_contain_text(f"{name} farms")
    expect(watching.locator('[data-place="farm"] .last-move')).to_have_count(0)


def test_a_first_game_tells_who_bought_ones_die_in_spite_of_the_tips(turn, visitors):
    watching = sit(visitors, turn.rival, hints=True, size=PHONE)

    turn.mover.do("farm", dice=[turn.rivals["id"]])

    expect(watching.locator(".tip")).to_be_visible()
    told = watching.locator(".latest > p:visible")
    expect(told).to_contain_text([f"from {turn.rival_name}"])


def test_a_citizen_recruited_on_the_spot_is_told_in_the_line_of_his_move(server, visitors):
    def recruiting(moves):
        return [move for move in moves if move.get("origin") == {"from": "recruiting"}]

    mover = advance(start_game(server), lambda view, moves: recruiting(moves))
    page = sit(visitors, mover)

    mover.send(recruiting(mover.get("/legal")["commands"])[0])

    line = page.locator(".log .log-line", has_text="A citizen is recruited.")
    expect(line).to_contain_text(" with ")


def test_escape_cancels_after_a_click_on_a_button_that_is_gone(turn):
    turn.pointer.point("pass")

    turn.page.keyboard.press("Escape")

    expect(turn.page.locator(CONFIRM)).to_have_count(0)


def test_a_double_click_on_pass_does_not_skip_the_warning(turn):
    seq = turn.mover.seq

    turn.page.dblclick('[data-target="pass"]')
    turn.pointer.wait_for_turn()

    expect(turn.page.locator(".caution")).to_contain_text("You still have dice of your own")
    expect(turn.page.locator(CONFIRM)).to_have_text("Pass anyway")
    assert turn.mover.seq == seq


def test_short_cuts_lead_from_the_dice_to_a_lit_place_and_to_confirm(turn):
    page = turn.page
    page.locator(".prompt").focus()

    page.keyboard.press("d")
    expect(page.locator(".yours [data-die]").first).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("[data-die]:focus")).to_have_count(1)
    expect(page.locator(".yours [data-die]").first).not_to_be_focused()
    page.locator(f'[data-die="{turn.own["id"]}"]').press("Enter")
    turn.pointer.wait_for_turn()
    page.keyboard.press("l")
    page.keyboard.press("Enter")
    expect(page.locator(CONFIRM)).to_be_focused()
    page.keyboard.press("Escape")
    expect(
        page.locator('.town [aria-pressed="true"], .square [aria-pressed="true"]')
    ).to_have_count(0)


def test_hints_explain_a_first_game_until_they_are_turned_off(server, visitors):
    players = start_game(server)
    page = sit(visitors, advance(players, at_phase("defence")), hints=True)
    expect(page.locator(".tip")).to_contain_text("black dice")

    page.get_by_role("button", name="No more tips").click()
    page.reload()
    Pointer(page).wait_for_turn()
    expect(page.locator(".tip")).to_have_count(0)

    page.get_by_role("tab", name="Goals").click()
    page.get_by_label("Show tips for beginners").check()
    expect(page.locator(".tip")).to_be_visible()


def test_an_abandoned_game_has_no_count_and_no_winner(server, visitors):
    (player,) = start_game(server, 1, options={"solo": True})
    player.do("vote_abandon", agree=True)

    page = sit(visitors, player)

    expect(page.locator("#final-title")).to_have_text("The game was abandoned")
    expect(page.locator(".count, .rank")).to_have_count(0)
