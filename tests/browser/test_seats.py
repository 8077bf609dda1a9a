"""Getting back in: the private seat link, claiming a seat, and several seats on one device."""

from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.room_page import (
    button,
    claim,
    dialog,
    expect_turn,
    from_menu,
    notices,
    open_room,
    player_of,
)
from tests.support.players import NAMES, create_room, start_game, to_move

CARD_NAMES = "async (ids) => ids.map((await import('/static/cards/words.js')).cardName)"


def test_the_seat_link_moves_a_seat_and_its_secret_is_in_no_requested_url(visitors, server):
    mover = to_move(start_game(server))
    laptop, phone = visitors.new(), visitors.new(size=PHONE)
    addresses = []
    for page in (laptop, phone):
        page.on("request", lambda request: addresses.append(request.url))
        page.on("websocket", lambda socket: addresses.append(socket.url))
    open_room(laptop, mover)

    from_menu(laptop, "Move to another device")
    expect(dialog(laptop).get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(laptop)
    phone.goto(laptop.get_by_label("Private link to your seat").input_value())

    Pointer(phone).take_turn()
    assert mover.token not in " ".join([*addresses, phone.url, laptop.url, server.output])
    assert player_of(phone, server).token == mover.token


def test_a_lost_seat_is_claimed_confirmed_and_everyone_is_told(visitors, server):
    players = start_game(server)
    loser = to_move(players)
    name = NAMES[players.index(loser)]
    witness = open_room(visitors.new(), players[1 - players.index(loser)])
    page = open_room(visitors.new(size=PHONE), loser.spectator())

    claim(page, name)
    page.reload()
    expect(notices(page)).to_contain_text("Another player must confirm")
    expect(notices(witness)).to_contain_text(f"Someone says they are {name}")
    assert_accessible(witness)
    button(notices(witness), "Confirm").click()

    expect_turn(page)
    expect(notices(witness)).to_contain_text(f"The seat of {name} has moved")
    old_device = open_room(visitors.new(), loser)
    expect(notices(old_device)).to_contain_text("Your seat was claimed from another device")
    expect(old_device.locator(".table")).to_have_attribute("data-mine", "false")


def test_the_holder_vetoes_a_claim_or_grants_it_at_once(visitors, server):
    players = start_game(server)
    holder = to_move(players)
    name = NAMES[players.index(holder)]
    holders_page = open_room(visitors.new(), holder)
    page = open_room(visitors.new(), holder.spectator())

    claim(page, name)
    button(notices(holders_page), "Refuse").click()
    expect(notices(page)).to_contain_text("Your request for the seat was refused")
    expect_turn(holders_page)
    button(notices(page), "Dismiss").click()

    claim(page, name)
    button(notices(holders_page), "It is me").click()
    expect_turn(page)
    expect(holders_page.locator(".table")).to_have_attribute("data-mine", "false")


def test_on_one_device_secrets_stay_hidden_until_it_has_been_passed(visitors, server):
    host = create_room(server, seed="one tablet")
    page = open_room(visitors.new(size={"width": 820, "height": 1180}), host)
    button(page, "Add a player on this device").click()
    page.get_by_label("Their name").fill(NAMES[1])
    button(page, "Add").click()
    expect(page.locator(".lobby-seats")).to_contain_text("on this device")
    button(page, "Start the game").click()
    expect(dialog(page)).to_be_visible()
    seats = [host, player_of(page, server, 1)]
    first = host.view["turn"]
    second = 1 - first

    own_characters = page.locator(".ambitions")

    def expect_characters_of(seat):
        ids = seats[seat].view["players"][seat]["characters"]
        for name in page.evaluate(CARD_NAMES, ids):
            expect(own_characters.get_by_title(name)).to_be_attached()

    expect(dialog(page)).to_contain_text(f"Pass the device to {NAMES[first]}")
    expect(own_characters).to_have_count(0)
    assert_accessible(page)
    button(dialog(page), f"I am {NAMES[first]}").click()
    expect_characters_of(first)
    Pointer(page).take_turn()

    expect(dialog(page)).to_contain_text(f"Pass the device to {NAMES[second]}")
    expect(own_characters).to_have_count(0)
    button(dialog(page), f"Take back {NAMES[first]}’s move").click()
    button(dialog(page), f"I am {NAMES[first]}").click()
    Pointer(page).take_turn()

    page.reload()
    button(dialog(page), f"I am {NAMES[second]}").click()
    expect_characters_of(second)
    Pointer(page).take_turn()
    expect(dialog(page)).to_have_count(0)
