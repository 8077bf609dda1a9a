"""Life around the table: undo, presence, chat, leavers, the clock, the rules and a rematch."""

import re

from playwright.sync_api import expect

from tests.browser.harness import PHONE, assert_accessible
from tests.browser.pointing import Pointer
from tests.browser.room_page import (
    button,
    dialog,
    expect_move,
    expect_turn,
    from_menu,
    make_a_move,
    mover_and_rival,
    notices,
    open_room,
    open_tab,
)
from tests.support.players import NAMES, play, start_game, to_move

COUNT_TONES = """
    window.tones = 0;
    OscillatorNode.prototype.start = () => { window.tones++ };
    OscillatorNode.prototype.stop = () => {};
"""


def test_a_move_is_undone_until_a_rival_has_moved(visitors, server):
    mover, rival = mover_and_rival(server)
    page = open_room(visitors.new(), mover)
    before = mover.view["buildings"]
    expect(button(page, "Undo")).to_have_count(0)

    Pointer(page).take_turn()
    button(page, "Undo").click()

    expect_turn(page)
    expect(page.locator(".log .struck")).to_have_count(1)
    assert mover.view["buildings"] == before
    Pointer(page).take_turn()
    expect(button(page, "Undo")).to_be_visible()
    expect_move(page, make_a_move(rival))
    expect(button(page, "Undo")).to_have_count(0)


def test_undo_is_not_offered_after_a_reroll(visitors, server):
    players = start_game(server)
    play(players, until=lambda view: view["phase"] == "action")
    mover = to_move(players)
    page = open_room(visitors.new(), mover)

    Pointer(page).make(next(move for move in mover.legal() if move["type"] == "reroll"))

    expect(button(page, "Undo")).to_have_count(0)


def test_the_title_and_a_bell_that_can_be_muted_say_that_it_is_my_turn(visitors, server):
    mover, rival = mover_and_rival(server)
    page = visitors.new()
    page.add_init_script(COUNT_TONES)
    open_room(page, rival)
    expect(page).to_have_title(f"{NAMES[mover.view['you']]} to play · Troyes")
    expect(notices(page)).to_contain_text("Let a bot play")  # it comes late, and moves the menu
    button(page, "Menu").click()
    assert_accessible(page)

    make_a_move(mover)
    expect(page).to_have_title("● Your turn · Troyes")
    tones = page.evaluate("tones")
    assert tones > 0

    page.get_by_label("Sounds", exact=True).uncheck()
    mover.do("undo")
    expect_move(page, make_a_move(mover))
    expect(page).to_have_title("● Your turn · Troyes")
    assert page.evaluate("tones") == tones


def test_seats_show_who_is_online_and_the_table_how_many_watch(visitors, server):
    me, rival = start_game(server)
    page = open_room(visitors.new(), me)
    offline = page.get_by_role("img", name="offline")
    expect(offline).to_have_count(1)

    with rival.connect(), me.spectator().connect(), me.spectator().connect():
        expect(offline).to_have_count(0)
        expect(page.get_by_role("img", name="2 people are watching")).to_be_visible()

    expect(offline).to_have_count(1)
    expect(page.locator(".spectators")).to_have_count(0)


def test_chat_stays_text_is_marked_unread_and_survives_a_reload(visitors, server):
    me, rival = start_game(server)
    page = open_room(visitors.new(), me)
    tab, lines = page.get_by_role("tab", name="Chat"), page.get_by_role("log").locator("p")

    rival.do("chat", text="<b>Good luck</b>")
    expect(tab.get_by_role("img", name="1 unread message")).to_be_visible()
    tab.click()
    expect(page.locator(".unread")).to_have_count(0)
    page.get_by_label("Write a message").fill("You too")
    page.keyboard.press("Enter")
    said = ["Bernard <b>Good luck</b>", "Aliénor You too"]
    expect(lines).to_have_text(said)
    assert_accessible(page)

    page.get_by_label("Write a message").fill("x" * 501)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("A message has 500 characters at most.")
    expect(page.get_by_label("Write a message")).to_have_value("x" * 501)

    page.reload()
    expect(tab).to_be_visible()
    expect(page.locator(".unread")).to_have_count(0)
    tab.click()
    expect(lines).to_have_text(said)


def test_a_spectators_chat_is_muted_by_a_player_or_for_all_by_the_host(visitors, server):
    host, _ = start_game(server)
    page = open_room(visitors.new(), host)
    gallery = open_room(visitors.new(size=PHONE), host.spectator())
    for each in (page, gallery):
        open_tab(each, "chat")

    gallery.get_by_label("Your name").fill("Zoé")
    gallery.get_by_label("Write a message").fill("Buy the red six!")
    button(gallery, "Send").click()
    expect(page.get_by_role("log")).to_contain_text("Zoé Buy the red six!")
    page.get_by_label("Mute spectators").check()
    expect(page.get_by_role("log")).to_have_text("No message yet.")

    from_menu(page, "This table’s options")
    page.get_by_label("Spectators may chat").click()
    expect(gallery.get_by_text("Spectators cannot write at this table.")).to_be_visible()


def test_a_player_hands_his_seat_to_a_bot_and_takes_it_back(visitors, server):
    mover, rival = mover_and_rival(server)
    page = open_room(visitors.new(size=PHONE), mover)

    from_menu(page, "Let a bot play for me")
    button(dialog(page), "Hand over my seat").click()
    rival.wait_for(lambda view: view["turn"] == view["you"])
    button(page, "Take my seat back").click()

    expect(button(page, "Take my seat back")).to_have_count(0)
    make_a_move(rival)
    make_a_move(rival)
    expect_turn(page)


def test_the_others_vote_a_bot_in_for_someone_absent_who_returns_to_his_seat(visitors, server):
    players = start_game(server, 3)
    absent = to_move(players)
    name = NAMES[players.index(absent)]
    first, second = [open_room(visitors.new(), p) for p in players if p is not absent]

    button(notices(first), f"Let a bot play for {name}").click()
    expect(notices(first)).to_contain_text(re.compile(f"Waiting for ({'|'.join(NAMES)})"))
    button(notices(second), "Agree").click()

    stand_in = first.get_by_role("img", name="A bot is standing in")
    expect(stand_in).to_be_visible()
    with absent.connect():
        expect(stand_in).to_have_count(0)


def test_a_game_is_abandoned_only_when_everyone_agrees_and_then_played_again(visitors, server):
    players = start_game(server, options={"bonus": True})
    first, second = (
        open_room(visitors.new(), players[0]),
        open_room(visitors.new(PHONE), players[1]),
    )

    def propose():
        from_menu(first, "Abandon the game")
        button(dialog(first), "Abandon").click()
        expect(notices(second)).to_contain_text("Aliénor would like to abandon the game.")

    propose()
    button(notices(second), "Play on").click()
    expect(notices(first)).to_be_empty()
    propose()
    button(notices(second), "Abandon").click()
    expect(first.locator(".table")).to_have_attribute("data-status", "finished")

    button(first, "Rematch").click()
    button(notices(second), "Join the rematch").click()
    expect(second.locator(".lobby-seats .sitter")).to_have_text(
        [re.compile("Aliénor.*host"), re.compile("Bernard.*you")]
    )
    expect(first.get_by_label("Bonus cards")).to_be_checked()
    assert first.url == second.url


def test_the_clock_counts_down_on_the_servers_time_whatever_the_phones(visitors, server):
    mover = to_move(start_game(server, options={"move_time": 3 * 86_400}))
    page = visitors.new(size=PHONE)
    page.clock.install(time=0)
    open_room(page, mover)

    expect(page.get_by_role("timer")).to_have_text("2d 23h")


def test_when_time_runs_out_the_log_says_that_a_bot_moved(visitors, server):
    me, rival = start_game(server, options={"move_time": 2})
    page = open_room(visitors.new(), me)

    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:0[012]"))
    expect(page.locator(".log")).to_contain_text(re.compile("time", re.IGNORECASE))

    for player in (me, rival):
        player.do("vote_abandon", agree=True)
    expect(page.get_by_role("timer")).to_have_count(0)


def test_the_rules_open_over_the_table_and_leave_the_move_in_hand(visitors, server):
    mover, _ = mover_and_rival(server)
    page = open_room(visitors.new(), mover)
    Pointer(page).point_out(mover.legal()[0])

    button(page, "Rules").click()
    expect(dialog(page)).to_contain_text("Merchant")
    page.keyboard.press("Escape")

    Pointer(page).confirm()
    assert mover.view["turn"] != mover.view["you"]
