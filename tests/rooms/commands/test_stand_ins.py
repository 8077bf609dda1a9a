import hashlib

import pytest

from tests.rooms.scripts import abandon, logged, make_a_move
from tests.support.players import Refused, start_game, to_move


def test_a_bot_plays_a_seat_that_was_handed_over_until_it_is_taken_back(pair):
    players = start_game(pair.one)
    leaver = to_move(players)
    seat = players.index(leaver)

    leaver.on(pair.other).do("hand_over")

    view = leaver.wait_for(lambda view: view["turn"] != seat)
    assert (view["players"][seat]["stand_in"], view["undo"]) == ("asked", None)
    leaver.connect().close()
    assert leaver.view["players"][seat]["stand_in"] == "asked"

    leaver.do("take_back")

    assert leaver.view["players"][seat]["stand_in"] is None
    assert logged(leaver, "stand_in_ended") == [{"type": "stand_in_ended", "seat": seat}]


def test_all_who_are_present_vote_in_a_bot_and_the_absent_one_ends_that_by_returning(pair):
    players = start_game(pair.one, 3)
    absentee = to_move(players)
    seat = players.index(absentee)
    first, second = (player for player in players if player is not absentee)
    with first.connect() as socket, second.on(pair.other).connect() as other:
        socket.read_until(lambda s: s.presence and len(s.presence["online"]) == 2)
        assert socket.presence["absent"] == [seat]

        socket.send({"type": "vote_bot", "seat": seat})
        assert socket.view["bot_vote"] == {"seat": seat, "voters": [socket.view["you"]]}
        assert socket.view["players"][seat]["stand_in"] is None
        other.send({"type": "vote_bot", "seat": seat})

        socket.read_until(lambda s: s.view["turn"] != seat)
        assert socket.view["players"][seat]["stand_in"] == "voted"

    with absentee.connect() as back:
        assert back.view["players"][seat]["stand_in"] is None


def test_nobody_who_is_connected_or_not_awaited_can_be_voted_out(pair):
    players = start_game(pair.one)
    mover = to_move(players)
    seat = players.index(mover)
    rival = players[1 - seat]
    with mover.on(pair.other).connect(), rival.connect() as socket:
        socket.read_until(lambda s: s.presence and s.presence["online"] == [0, 1])

        with pytest.raises(Refused, match="not_absent"):
            rival.do("vote_bot", seat=seat)
    with pytest.raises(Refused, match="not_absent"):
        mover.do("vote_bot", seat=1 - seat)


def test_the_game_waits_a_while_for_someone_before_he_is_absent(server):
    players = start_game(server)
    seat = players[0].view["turn"]

    with pytest.raises(Refused, match="not_absent"):
        players[1 - seat].do("vote_bot", seat=seat)


def test_a_game_is_abandoned_only_when_everyone_agrees(server):
    players = start_game(server, 3)
    abandon(players[:2])
    assert players[2].view["abandon_votes"] == [0, 1]
    players[2].do("vote_abandon", agree=False)
    assert players[2].view["abandon_votes"] == []
    mover = to_move(players)
    make_a_move(mover)

    with players[0].connect() as socket:
        abandon(players)
        view = socket.reach(players[0].seq).view

    assert view == players[0].view
    assert (view["status"], view["abandoned"], view["turn"]) == ("finished", True, None)
    assert (view["result"]["scores"], view["result"]["winners"]) == ([0, 0, 0], [])
    assert all(seat["characters"] for seat in view["players"])
    with pytest.raises(Refused, match="cannot_undo"):
        mover.do("undo")
    assert [player.legal() for player in players] == [[], [], []]


def test_voting_a_rival_out_does_not_let_one_abandon_the_game_alone(pair):
    players = start_game(pair.one)
    seat = players[0].view["turn"]
    rival = players[1 - seat]
    rival.do("vote_bot", seat=seat)

    rival.do("vote_abandon")

    assert rival.view["status"] == "playing"


def test_the_seeds_hash_shows_from_the_lobby_on_and_the_seed_at_the_end(server):
    players = start_game(server, seed=None)
    promised = players[0].view["seed_hash"]
    assert players[0].view["seed"] is None

    abandon(players)

    assert hashlib.sha256(players[0].spectator().view["seed"].encode()).hexdigest() == promised
