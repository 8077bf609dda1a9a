"""Two players with one name can be told apart, wherever names are shown."""

import re

from playwright.sync_api import expect

from tests.browser.harness import choose_language
from tests.browser.room_page import expect_move, make_a_move, open_room, signed_in
from tests.players.people import Person, finished_game, seat
from tests.rooms.scripts import abandon
from tests.support.players import create_room, to_move

BARE = re.compile(r"\bAnne(?! \()", re.IGNORECASE)


def expect_told_apart(scope, names=("Anne (blue)", "anne (green)")):
    for name in names:
        expect(scope).to_contain_text(name)
    assert not BARE.search(scope.inner_text() + scope.aria_snapshot())


def test_namesakes_carry_their_colours_from_the_lobby_to_the_replay(visitors, server):
    host = create_room(server)
    host.do("rename", name="Anne")
    players = [host, host.invite("anne")]
    for player in players:
        player.do("chat", text="Hello")
    page = open_room(visitors.new(), host)
    body = page.locator("body")
    expect_told_apart(page.locator(".chat-lines"))
    expect_told_apart(body)
    choose_language(page, "Français")
    expect_told_apart(body, ("Anne (bleu)", "anne (vert)"))
    choose_language(page, "English")

    host.do("start")
    for _ in range(2):
        expect_move(page, make_a_move(to_move(players)))
    expect_told_apart(body)

    page.goto(server.url)
    expect_told_apart(page.locator(f"a[href='/r/{host.room}']"))

    abandon(players)
    open_room(page, host)
    expect(page.locator(".table")).to_have_attribute("data-status", "finished")
    expect_told_apart(body)
    page.goto(f"{server.url}/replay?room={host.room}#move=2")
    expect_told_apart(body)
    assert "Anne (blue)" in page.title()


def test_namesakes_carry_a_tag_in_a_history_and_in_invitations(visitors, server):
    zoe, annes = Person(server, "Zoé"), [Person(server, "Anne"), Person(server, "anne")]
    for anne in annes:
        finished_game(zoe, anne)
        anne.ask("POST", "/invitations", player=zoe.id, room=seat(anne)[0].room)
    page = signed_in(visitors, zoe)

    for path in ("/", "/history"):
        page.goto(server.url + path)
        for anne in annes:
            expect(page.locator("main")).to_contain_text(f"{anne.name} #{anne.id[:4]}")
