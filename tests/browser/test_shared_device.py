"""Several people at one device: one socket, and secrets that only their owner uncovers."""

import re

from playwright.sync_api import expect

from tests.browser.harness import assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.room_page import (
    button,
    dialog,
    expect_move,
    expect_turn,
    from_menu,
    make_a_move,
    open_room,
    player_of,
    sit_down,
)
from tests.support.players import create_room, seat_players

# No second socket until the page has closed the first. A busy server may be slow to confirm that.
ONE_SOCKET = """{
  const Real = WebSocket;
  let last = null;
  window.WebSocket = class extends Real {
    constructor(url) {
      if (last && last.readyState < Real.CLOSING) throw new Error("a second socket");
      super(url);
      last = this;
    }
  };
}"""

# In one task with the cover's appearing, so that no speed of the machine matters.
PRESS_AS_THE_COVER_APPEARS = """new MutationObserver((_, observer) => {
  const lift = document.querySelector(".pass-device .primary");
  if (!lift) return;
  observer.disconnect();
  lift.click();
  window.wasPressed = true;
}).observe(document.body, {childList: true, subtree: true})"""


def secrets(page):
    return page.locator(".ambitions")


def test_only_a_deliberate_act_shows_secrets_and_chat_is_signed_as_shown(visitors, server):
    players = seat_players(server, 3)
    players[0].do("start")
    view = players[0].view
    order = [(view["turn"] + step) % 3 for step in range(3)]
    first, second, remote = (players[seat] for seat in order)
    one, two, _ = (view["players"][seat]["name"] for seat in order)
    page = visitors.new()
    page.add_init_script(ONE_SOCKET)
    page.goto(f"{server.url}/r/{first.room}#seat={first.token}&seat={second.token}")
    button(dialog(page), f"I am {one}").click()
    expect(secrets(page)).not_to_have_count(0)

    page.get_by_role("tab", name="Chat").click()
    field = page.get_by_label("Write a message")
    field.press_sequentially("good ")
    expect_move(page, make_a_move(first))
    expect(button(page, f"I am {two}")).to_be_enabled()
    page.keyboard.type("luck to you\n\n")
    expect(page.locator(".chat-lines")).to_contain_text(f"{one} good luck to you")
    expect(secrets(page)).to_have_count(0)
    page.get_by_label("Writing as").select_option(label=two)
    field.fill("thanks")
    button(page, "Send").click()
    expect(page.locator(".chat-lines")).to_contain_text(f"{two} thanks")
    expect(secrets(page)).to_have_count(0)
    assert_accessible(page)

    button(page, f"I am {two}").click()
    Pointer(page).take_turn()
    expect(button(page, f"Take back {two}’s move")).to_be_visible()
    expect(secrets(page)).to_have_count(0)
    from_menu(page, f"I am {one}")
    expect(secrets(page)).not_to_have_count(0)

    page.evaluate(f"() => {{ {PRESS_AS_THE_COVER_APPEARS} }}")
    while remote.view["turn"] == order[2]:
        make_a_move(remote)
    page.wait_for_function("() => window.wasPressed")
    expect(button(dialog(page), f"I am {two}")).to_be_enabled()
    for key in ("Enter", "Enter", "Space"):
        page.keyboard.press(key)
    expect(dialog(page)).to_contain_text(f"Pass the device to {two}")
    expect(secrets(page)).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect_turn(page)


def test_one_socket_seats_everyone_and_any_seat_can_be_taken_off_the_device(visitors, server):
    host = create_room(server)
    page = visitors.new()
    page.add_init_script(ONE_SOCKET)
    sit_down(open_room(page, host.spectator()), "Bernard")
    for name in ("Denise", "Eudes"):
        button(page, "Add a player on this device").click()
        page.get_by_label("Their name").fill(name)
        button(page, "Add").click()
        expect(page.locator(".lobby-seats li", has_text=name)).to_contain_text("on this device")
    moved = [player_of(page, server, index) for index in (0, 1)]

    def expect_only_eudes():
        seats = page.locator(".lobby-seats li")
        expect(seats.filter(has=page.get_by_role("button"))).to_have_text([re.compile("Eudes")])

    for name in ("Denise", "Bernard"):
        page.locator(".lobby-seats li", has_text=name).get_by_role("button").click()
        button(dialog(page), "Move to another device").click()
        button(page, f"Take {name}’s seat off this device").click()
        expect(dialog(page)).to_have_count(0)
    expect_only_eudes()
    page.reload()
    expect_only_eudes()
    assert [player.view["you"] for player in moved] == [1, 2]

    host.do("start")
    from_menu(page, "Play my seat on this device again")
    expect(secrets(page)).to_have_count(0)
