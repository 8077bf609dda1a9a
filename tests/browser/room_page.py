"""Ways into the site and a room's page, and the parts of that page that surround the table."""

from playwright.sync_api import expect

from tests.support.players import Player, start_game, to_move


def open_room(page, player, origin=None):
    """Opens the room as this player, by his seat link. With no token, as a visitor."""
    fragment = f"#seat={player.token}" if player.token else ""
    page.goto(f"{origin or player.server.url}/r/{player.room}{fragment}")
    expect(page.locator(".table, .lobby-table")).to_be_visible()
    return page


def signed_in(visitors, person, **options):
    page = visitors.new(**options)
    page.context.add_cookies(
        [{"name": "troyes_device", "value": person.token, "url": person.server.url}]
    )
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


def link(page, name):
    return page.get_by_role("link", name=name)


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


def sit_down(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect_seat(page, name)


def expect_seat(page, name):
    expect(page.locator(".lobby-seats li", has_text=name)).to_contain_text("you")


def claim(page, name):
    button(page, "Get my seat back").click()
    button(dialog(page), f"I am {name}").click()
    expect(notices(page)).to_contain_text(f"You have asked for the seat of {name}")
