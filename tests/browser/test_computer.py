"""Games against the computer and against the King, begun from the home page."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.pointing import Pointer
from tests.browser.room_page import button, expect_move, make_a_move, open_room, player_of
from tests.support.players import start_game, to_move


def home_with_a_fixed_deal(page, server):
    page.goto(server.url)
    page.get_by_text("More options").click()
    page.get_by_label("Fixed deal").fill("practice")
    return page


def play_to_the_end(page, me):
    """Clicks through the first round and the last. The other moves go by the API."""
    pointer = Pointer(page)
    while True:
        view = me.wait_for(lambda view: view["turn"] in (view["you"], None))
        if view["status"] == "finished":
            return
        if view["round"] in (1, view["rounds"]):
            expect_move(page, me.seq)
            pointer.take_turn()
        else:
            make_a_move(me)


def test_two_clicks_start_a_game_against_a_bot_which_is_played_to_its_end(visitors, server):
    page = home_with_a_fixed_deal(visitors.new(), server)

    button(page, "Play against the computer").click()
    button(page, "Start the game").click()
    me = player_of(page, server)
    expect(page.get_by_role("img", name="Bot (Easy)")).to_be_visible()
    play_to_the_end(page, me)

    scores = [str(score) for score in me.view["result"]["scores"]]
    expect(page.locator(".final-count [data-total]")).to_have_text(scores)

    button(page.locator(".final-count"), "Rematch").click()
    page.wait_for_url(lambda url: me.room not in url)
    expect(page.locator(".table")).to_have_attribute("data-phase", "placement")


def test_the_kings_challenge_is_played_to_its_end_on_a_phone(visitors, server):
    page = home_with_a_fixed_deal(visitors.new(size=PHONE), server)

    button(page, "Solo: the King’s Challenge").click()
    button(page, "Take up the challenge").click()
    me = player_of(page, server)
    play_to_the_end(page, me)

    view = me.view
    assert (view["solo"], view["round"], view["status"]) == (True, view["rounds"], "finished")
    expect(page.locator(".final-count")).to_contain_text("King")
    expect(page.locator(".final-count [data-total]").first).to_have_text(
        str(view["result"]["scores"][0])
    )


def test_a_hint_lays_out_a_move_with_its_reason_which_the_player_may_confirm(visitors, server):
    mover = to_move(start_game(server, options={"hints": True}))
    page = open_room(visitors.new(), mover)
    seq = mover.seq

    with page.expect_response("**/hint") as answer:
        button(page, "Hint").click()
    hint = answer.value.json()["command"]

    target = f"space:{hint['building']}:{hint['space']}"
    expect(page.locator(f'[data-target="{target}"]')).to_have_attribute("aria-pressed", "true")
    colour = mover.view["plans"][hint["building"]]["colour"]
    expect(page.locator(".hint-reason")).to_contain_text(f"adds a {colour} die to your next roll")
    expect_move(page, seq)
    Pointer(page).wait_for_turn()
    Pointer(page).confirm()
    expect(page.locator(".hint-reason")).to_have_count(0)
    view = mover.view
    assert view["buildings"][hint["building"]]["spaces"][hint["space"]] == view["you"]


def test_there_is_no_hint_by_default_between_two_people(visitors, server):
    page = open_room(visitors.new(), to_move(start_game(server)))

    Pointer(page).wait_for_turn()

    expect(button(page, "Hint")).to_have_count(0)
