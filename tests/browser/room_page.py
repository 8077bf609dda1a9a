"""Ways into a room's page, and the parts of it that surround the table."""

from playwright.sync_api import expect

from tests.support.players import Player, start_game, to_move


def open_room(page, player, origin=None):
    """Opens the room as this player, by his seat link. With no token, as a visitor."""
    fragment = f"#seat={player.token}" if player.token else ""
    page.goto(f"{origin or player.server.url}/r/{player.room}{fragment}")
    expect(page.locator(".table, .lobby-table")).to_be_visible()
    return page


def player_of(page, server, index=0):
    """A client of the API that holds the page's own seat."""
    page.wait_for_url("**/r/*")
    room = page.url.rpartition("/")[2]
    seats = page.evaluate("room => JSON.parse(localStorage[`troyes.seats.${room}`])", room)
    return Player(server, room, seats["tokens"][index])


def mover_and_rival(server):
    """The two players of a new game: he who places first, and the other."""
    players = start_game(server)
    mover = to_move(players)
    return mover, next(player for player in players if player is not mover)


def make_a_move(player):
    """The first legal move, made through the API. Returns its `seq`."""
    return player.send(player.legal()[0])


def expect_move(page, seq):
    """Waits until the table shows the log's entry of this `seq` as its last."""
    expect(page.locator(".table")).to_have_attribute("data-seq", str(seq))


def expect_turn(page):
    expect(page.locator(".table")).to_have_attribute("data-mine", "true")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog")


def notices(page):
    return page.locator(".notices")


def from_menu(page, item):
    button(page, "Menu").click()
    button(dialog(page), item).click()


def open_tab(page, name):
    """On a phone the tabs are a sheet, which a button of the top bar opens."""
    page.locator(f'#tab-{name}, [data-open="{name}"]').first.click()
