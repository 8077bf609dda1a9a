"""Sockets that report their attention, as a page does."""

from tests.support.players import start_game


def page_of(player, visible=True, idle=0):
    return player.connect(attention={"visible": visible, "idle": idle})


def report(page, visible=True, idle=0):
    page.write({"type": "attention", "visible": visible, "idle": idle})
    caught_up(page)


def caught_up(page):
    page.write({"type": "ping"})
    page.next("pong")
    return page


def in_turn_order(server, count=2, **options):
    """The players of a new game, each with their `seat`. The first is to move."""
    players = start_game(server, count, options=options)
    for seat, player in enumerate(players):
        player.seat = seat
    turn = players[0].view["turn"]
    return players[turn:] + players[:turn]


def stand_in_of(player):
    return player.spectator().view["players"][player.seat]["stand_in"]
