import pytest

from tests.support.players import Refused, create_room, seat_players, start_game


def see(socket, **expected):
    socket.read_until(lambda s: s.presence and expected.items() <= s.presence.items())


def test_chat_reaches_everyone_on_every_server_as_the_text_it_is(pair):
    host, guest = seat_players(pair.one)
    text = "<script>alert('à vous')</script>"
    with guest.on(pair.other).connect() as socket:
        host.do("chat", text=text)
        socket.reach(host.spectator().do("chat", text="Bravo", name="Zoé"))

    said = [(line["seat"], line["name"], line["colour"], line["text"]) for line in socket.chat]
    assert said == [(0, "Aliénor", "blue", text), (None, "Zoé", None, "Bravo")]
    assert socket.chat == guest.get("/log")["chat"]


def test_a_message_is_refused_if_blank_too_long_or_from_a_nameless_spectator(server):
    host = create_room(server)

    for sender, text, code in [
        (host, "  ", "bad_text"),
        (host, "x" * 501, "bad_text"),
        (host, "\x1b[2J", "bad_text"),
        (host.spectator(), "Hello", "unauthorized"),
    ]:
        with pytest.raises(Refused, match=code):
            sender.do("chat", text=text)
    assert host.seq == 1


def test_the_host_mutes_spectators_during_the_game(server):
    host, guest = start_game(server)

    host.do("set_options", options={"spectator_chat": False})

    guest.do("chat", text="Thank you.")
    with pytest.raises(Refused, match="chat_muted"):
        host.spectator().do("chat", text="Take the Miller!", name="Zoé")


def test_seats_show_as_online_and_spectators_are_counted_across_servers(pair):
    host, guest = seat_players(pair.one)
    host.do("add_bot", level="random")
    seq = host.seq
    with host.connect() as socket:
        see(socket, online=[0, 2], spectators=0)
        far = guest.on(pair.other)
        with far.connect(), far.spectator().connect(), guest.spectator().connect():
            see(socket, online=[0, 1, 2], spectators=2)
        see(socket, online=[0, 2], spectators=0)

    assert host.seq == seq


def test_closing_one_of_two_tabs_leaves_the_seat_online(server):
    host, guest = seat_players(server)
    with host.connect() as socket, guest.connect():
        guest.connect().close()
        with host.spectator().connect():
            see(socket, spectators=1)

        assert socket.presence["online"] == [0, 1]
