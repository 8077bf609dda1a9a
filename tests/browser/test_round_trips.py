"""What the page spares the network: questions that it can answer, and bytes that it has."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.pointing import Pointer
from tests.browser.room_page import (
    expect_move,
    expect_turn,
    make_a_move,
    mover_and_rival,
    open_room,
    open_tab,
)
from tests.browser.wire import Wire
from tests.support.players import play, start_game, to_move

IPHONE = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/18.6 Safari/604.1"


def test_a_turn_asks_only_about_its_dice(visitors, server):
    players = start_game(server)
    play(players, until=lambda view: view["phase"] == "action")
    mover = to_move(players)
    (rival,) = (player for player in players if player is not mover)
    page = visitors.new()
    wire = Wire(page)
    open_room(page, rival)

    mover.do("pass")
    expect_turn(page)
    build = next(move for move in rival.legal() if move["type"] == "build")
    Pointer(page).make(build)

    drafts = [message["draft"] for message in wire.sent if message["type"] == "advice"]
    assert [(draft["dice"], draft["target"]) for draft in drafts] == [(build["dice"], None)]
    assert rival.get("/log")["log"][-1]["facts"][0]["action"] == "build"


def test_a_page_that_comes_back_fetches_new_lines_unless_the_game_went_another_way(
    visitors, server
):
    mover, rival = mover_and_rival(server)
    seq = make_a_move(mover)
    page = visitors.new()
    wire = Wire(page)
    expect_move(open_room(page, rival), seq)
    log = page.locator(".log").inner_text()

    def hellos_to_come_back(count):
        before = len(wire.sent)
        snapshots = len(wire.of_type("snapshot"))
        wire.socket.close()
        wire.wait_until(lambda: len(wire.of_type("snapshot")) == snapshots + count)
        expect(page.locator(".notices .connection")).to_have_count(0)
        expect(page.locator(".log")).to_have_text(log, use_inner_text=True)
        return [sent.get("log_from") for sent in wire.sent[before:] if sent["type"] == "hello"]

    assert hellos_to_come_back(1) == [seq]

    another_line = {"log": [{"seq": seq, "seat": None, "facts": []}]}
    wire.to_page = lambda message: message | another_line if message.get("log_from") else message
    assert hellos_to_come_back(2) == [seq, None]


def test_on_an_iphone_the_page_inflates_its_messages_itself_and_keeps_their_order(visitors, server):
    mover, rival = mover_and_rival(server)
    page, frames = visitors.new(PHONE, user_agent=IPHONE), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    open_room(page, mover)

    Pointer(page).make(mover.legal()[0])
    for number in range(6):
        rival.do("chat", text=f"Line {number}" + " and so on" * 40 * (number % 2))

    expect_move(page, make_a_move(rival))
    assert {type(frame) for frame in frames} == {bytes, str}
    open_tab(page, "chat")
    expect(page.get_by_role("log").locator("p")).to_contain_text([f"Line {n}" for n in range(6)])
