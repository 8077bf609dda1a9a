import pytest

from tests.support.players import Refused, answer, create_room, seat_players

DEAR_MERCHANT = "[activities.merchant]\nhire = 29\n"


def merchants_fee(holder):
    return holder["cards"]["activities"]["merchant"]["hire"]


def test_an_uploaded_file_is_read_compared_and_written_back(server):
    checked = answer(server.http.post("/api/cards/check", content=DEAR_MERCHANT.encode("utf-16")))

    assert [(d["card"], d["field"], d["value"]) for d in checked["differences"]] == [
        ("merchant", "hire", 29)
    ]
    assert answer(server.http.post("/api/cards/check", content=checked["text"])) == checked


def test_a_wrong_file_is_refused_with_its_cause_wherever_it_is_sent(server):
    misspelt = "[activities.merchnat]\nhire = 3"

    for send in (
        lambda: answer(server.http.post("/api/cards/check", content=misspelt)),
        lambda: create_room(server, cards=misspelt),
        lambda: create_room(server).do("set_cards", cards=misspelt),
    ):
        with pytest.raises(Refused, match="bad_card_set") as refusal:
            send()
        assert refusal.value.error["reason"] == "unknown_card"
        assert refusal.value.error["details"]["suggestion"] == "merchant"


def test_the_lobby_shows_the_hosts_set_and_the_game_is_played_with_it(server):
    host, guest = seat_players(server)
    with guest.connect() as socket:
        socket.reach(host.do("set_cards", cards=DEAR_MERCHANT))
        assert socket.view == guest.view
    assert [difference["value"] for difference in socket.view["card_differences"]] == [29]

    host.do("start")

    assert merchants_fee(guest.view) == 29
    with pytest.raises(Refused, match="already_started"):
        host.do("set_cards", cards=None)
