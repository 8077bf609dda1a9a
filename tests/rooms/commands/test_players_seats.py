"""A seat that belongs to a player, and the rows of `seats` and `results` that follow from it."""

import pytest

from app.store import Unavailable, writer
from tests.rooms.scripts import abandon, make_a_move
from tests.support.players import Player, Refused, answer, start_game, to_move
from tests.support.prompts import finish
from tests.support.stores import stored_results


def new_player(server, name, **body):
    made = answer(server.http.post("/api/players", json={"name": name, **body}))
    return made["player"], {"Authorization": f"Bearer {made['token']}"}, made["token"]


def two_players_at_a_table(server):
    (first, headers, token), (second, _, other) = (new_player(server, name) for name in "AB")
    room = answer(server.http.post("/api/rooms", json={"name": "A"}, headers=headers))["room"]
    seated = [Player(server, room, token), Player(server, room, other)]
    seated[1].post("/seats", name="B")
    return [first, second], seated


def tables_of(player):
    headers = {"Authorization": f"Bearer {player.token}"}
    return answer(player.server.http.get("/api/me/tables", headers=headers))["tables"]


def test_a_players_token_works_wherever_the_seats_does(server):
    _, seated = two_players_at_a_table(server)
    seated[0].do("start")
    mover = to_move(seated)

    with mover.connect() as socket:
        socket.send(mover.legal()[0])

    assert [player.view["you"] for player in seated] == [0, 1]
    assert socket.view == mover.view
    assert mover.view["players"][mover.view["you"]]["characters"]


def test_asking_for_a_seat_again_gives_a_token_for_the_same_one(server):
    _, seated = two_players_at_a_table(server)
    seated[0].do("start")
    seq = seated[0].seq

    again = [player.invite("Another name") for player in seated]

    assert [player.view["you"] for player in again] == [0, 1]
    assert seated[0].seq == seq


def test_a_player_with_no_seat_watches_but_an_unknown_token_is_refused(server):
    _, (host, _) = two_players_at_a_table(server)
    stranger = Player(server, host.room, new_player(server, "C")[2])

    assert stranger.view == host.spectator().view
    with pytest.raises(Refused, match="unauthorized"):
        stranger.do("start")
    with pytest.raises(Refused, match="unauthorized"):
        Player(server, host.room, stranger.token + "x").get()


def test_making_a_player_again_with_the_same_key_makes_no_second(server):
    key = "made-up-by-the-client"

    assert new_player(server, "A", key=key) == new_player(server, "A", key=key)


def test_a_table_is_listed_from_the_lobby_until_its_results_take_over(server):
    ids, seated = two_players_at_a_table(server)
    assert [(t["room"], t["status"], t["you"]) for t in tables_of(seated[1])] == [
        (seated[0].room, "lobby", 1)
    ]
    seated[0].do("start")
    assert stored_results(seated[0]) == []

    result = finish(seated)["result"]
    seated[0].do("chat", text="Well played.")

    rows = stored_results(seated[0])
    assert [(row.player, row.score) for row in rows] == [*zip(ids, result["scores"], strict=True)]
    assert [row.seat for row in rows if row.won] == result["winners"]
    assert [row.seat for row in rows if row.place == 1] == result["winners"]
    assert tables_of(seated[1]) == []


def test_a_seat_that_is_left_is_no_longer_listed(server):
    _, (host, guest) = two_players_at_a_table(server)

    guest.do("leave")

    assert (len(tables_of(host)), tables_of(guest)) == (1, [])


def test_a_game_does_not_end_unless_its_results_are_stored_with_it(server, monkeypatch):
    async def fail(*_):
        raise Unavailable("the link broke")

    _, seated = two_players_at_a_table(server)
    seated[0].do("start")
    seated[0].do("vote_abandon")
    with monkeypatch.context() as patch:
        patch.setattr(writer, "write_seatings", fail)
        with pytest.raises(Refused, match="unavailable"):
            seated[1].do("vote_abandon")
    make_a_move(to_move(seated))
    assert stored_results(seated[0]) == []

    seated[1].do("vote_abandon")

    assert [(row.place, row.won) for row in stored_results(seated[0])] == [(None, False)] * 2


def test_a_tokens_seat_is_adopted_with_its_result_and_its_rematch_but_only_once(server):
    old = start_game(server)
    abandon(old)
    old[0].do("rematch")
    (player, headers, token), (_, thief, _) = new_player(server, "A"), new_player(server, "B")

    def adopt(headers, *holders):
        seats = [{"room": holder.room, "token": holder.token} for holder in holders]
        return answer(server.http.post("/api/me/seats", json={"seats": seats}, headers=headers))

    assert adopt(headers, *old)["rooms"] == [old[0].room, old[0].view["rematch"]]
    assert adopt(thief, old[0], Player(server, old[0].room, "wrong"))["rooms"] == []
    assert [row.player for row in stored_results(old[0])] == [player, None]
    adopter = Player(server, old[0].room, token)
    assert [table["room"] for table in tables_of(adopter)] == [old[0].view["rematch"]]
    assert adopter.invite("A").view["you"] == old[0].view["you"] == 0
