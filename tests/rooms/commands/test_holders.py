"""A seat knows its person: through claims, rematches, removals and retries."""

import pytest

from tests.rooms.scripts import abandon, logged
from tests.support.in_process import InProcess
from tests.support.players import (
    Player,
    Refused,
    answer,
    claim,
    create_room,
    seat_players,
    start_game,
)

KEY = "made-up-by-the-client"


@pytest.fixture(scope="module")
def server():
    with InProcess(veto_time=30, absent_after=120, slow_absent_after=3 * 86400) as running:
        yield running


def new_player(at, name="Bernard"):
    made = answer(at.server.http.post("/api/players", json={"name": name}))
    return Player(at.server, at.room, made["token"])


def game_with_player(server, **body):
    host = create_room(server, **body)
    player = new_player(host)
    player.post("/seats", name="Bernard")
    host.do("start")
    return host, player


def steal(rival, seat=1):
    thief, claim_id = claim(rival, seat)
    rival.do("confirm_claim", claim=claim_id)
    rival.server.skip(121)
    assert thief.view["you"] == seat
    return thief


def refusal_of(call):
    with pytest.raises(Refused) as refusal:
        call()
    return refusal.value.code, refusal.value.error.get("reason")


@pytest.mark.parametrize("begin", [start_game, game_with_player])
def test_the_earlier_holder_takes_the_seat_back_at_once_and_the_thief_cannot(server, begin):
    rival, holder = begin(server)
    thief = steal(rival)
    thief.do("vote_abandon")
    blocker, _ = claim(rival, 1)

    assert holder.post("/claims", seat=1)["claim"] is None

    view = holder.view
    assert (view["you"], view["claims"], view["abandon_votes"]) == (1, [], [])
    assert logged(rival, "seat_claimed")[-1]["taken_back"]
    assert refusal_of(thief.get) == ("unauthorized", "claimed")
    assert refusal_of(blocker.get) == ("unauthorized", "claim_refused")
    assert thief.post("/claims", seat=1)["claim"] is not None
    assert holder.view["you"] == 1


def test_no_number_of_claims_pushes_the_first_holder_out(server):
    rival, holder = start_game(server)
    thief = steal(rival)
    for _ in range(30):
        successor, claim_id = claim(rival, 1)
        thief.do("confirm_claim", claim=claim_id)
        thief = successor

    assert refusal_of(holder.get) == ("unauthorized", "claimed")
    holder.post("/claims", seat=1)
    assert holder.view["you"] == 1


@pytest.mark.parametrize(
    ("begin", "pace", "wait"),
    [
        (start_game, "live", 30),
        (game_with_player, "live", 120),
        (game_with_player, "slow", 3 * 86400),
    ],
)
def test_a_claim_waits_as_long_as_the_holder_may_need(server, begin, pace, wait):
    rival, holder = begin(server, options={"pace": pace})
    claimant, claim_id = claim(rival, 1)
    rival.do("confirm_claim", claim=claim_id)

    server.skip(wait - 15)
    assert (holder.view["you"], claimant.view["you"]) == (1, None)
    server.skip(16)
    assert claimant.wait_for(lambda view: view["you"] == 1)


def test_a_claimant_who_is_a_player_gets_the_seat_unless_they_have_one(server):
    host, holder = start_game(server)
    player = new_player(host)
    holder.do("confirm_claim", claim=player.post("/claims", seat=1)["claim"])
    assert player.view["you"] == 1

    second = player.post("/claims", seat=0)
    host.do("confirm_claim", claim=second["claim"])
    assert (player.view["you"], Player(server, host.room, second["token"]).view["you"]) == (1, 0)


def test_a_claim_is_withdrawn_by_its_token_or_its_player_and_by_nobody_else(server):
    host, _ = start_game(server)
    claimant, _ = claim(host, 0)
    player = new_player(host)
    player.post("/claims", seat=1)
    assert host.view["claimable"] == []
    for other in (host, host.spectator()):
        with pytest.raises(Refused, match="no_such_claim"):
            other.do("withdraw_claim")

    claimant.do("withdraw_claim")
    player.do("withdraw_claim")

    assert (host.view["claims"], host.view["claimable"]) == ([], [0, 1])


def test_no_seat_is_claimable_against_bots(server):
    host = create_room(server)
    host.do("add_bot", level="random")
    assert host.view["claimable"] == []


def rematch_of(players):
    abandon(players)
    players[0].do("rematch")
    room = players[0].view["rematch"]
    return lambda player: Player(player.server, room, player.token)


def test_a_seat_follows_its_person_through_the_rematches_and_back(server):
    rival, holder = start_game(server)
    second = rematch_of([rival, holder])
    second(rival).do("start")
    third = rematch_of([second(rival), second(holder)])

    thief = steal(rival)
    for there in (second, third):
        assert there(thief).view["you"] == 1
        assert refusal_of(there(holder).get) == ("unauthorized", "claimed")

    holder.post("/claims", seat=1)
    for there in (second, third):
        assert there(holder).view["you"] == 1
        assert refusal_of(there(thief).get) == ("unauthorized", "claimed")


def test_a_closed_tables_rematch_is_hidden_from_those_who_are_not_admitted(server):
    players = start_game(server, options={"spectators": False})
    with players[0].spectator().connect() as socket:
        room = rematch_of(players)(players[0]).room
        socket.reach(players[0].seq)
    assert room not in str([socket.messages, players[0].spectator().view])


@pytest.mark.parametrize("as_player", [False, True])
def test_a_join_that_is_retried_after_a_removal_has_no_second_effect(server, as_player):
    host = create_room(server)
    guest = new_player(host) if as_player else host.spectator()
    seated = guest.invite("Bernard", key=KEY)
    host.do("remove", seat=1)

    assert guest.invite("Bernard", key=KEY).token == seated.token
    assert len(host.view["players"]) == 1
    assert refusal_of(seated.get) == ("unauthorized", "removed")
    assert guest.invite("Bernard", key=KEY + "!").view["you"] == 1


def test_a_removed_player_is_told_at_once_and_on_returning(server):
    host = create_room(server)
    player = new_player(host)
    player.post("/seats", name="Bernard")
    with player.connect() as socket:
        host.do("remove", seat=1)
        assert socket.next("unseated")["reason"] == "removed"
    with player.connect(others=[]) as socket:
        assert socket.messages[0]["holdings"] == [{"ended": "removed"}]


def test_a_guests_seat_is_not_tied_to_the_devices_player(server):
    player = new_player(create_room(server))
    player.post("/seats", name="Bernard")
    assert player.invite("Denise", guest=True).view["you"] == 2


def test_one_socket_speaks_for_several_seats_and_shows_one(server):
    first, second, remote = seat_players(server, 3)
    first.do("start")
    with first.spectator().connect(others=["dead", first.token, second.token]) as socket:
        assert socket.messages[0]["holdings"] == [{}, {}, {"seat": 0}, {"seat": 1}]
        presence = socket.next("presence")
        assert (presence["online"], presence["spectators"]) == ([0, 1], 0)
        assert socket.view == first.view

        socket.write({"type": "show", "seat": 1})
        assert socket.next("snapshot")["view"] == second.view
        socket.write({"type": "show", "seat": 2})
        assert socket.next("snapshot")["view"] == first.view

        hello = {"type": "command", "id": "a", "seq": 0, "command": {"type": "chat", "text": "Hi"}}
        socket.write(hello | {"by": 3})
        socket.next("ack")
        assert socket.chat[-1]["seat"] == 1
        for place, code in [(1, "unauthorized"), (4, "malformed")]:
            socket.write(hello | {"by": place})
            assert socket.next("error")["code"] == code

        steal(remote, 0)
        assert socket.next("held")["holdings"][2] == {"ended": "claimed", "lost": 0}
        socket.reach(remote.seq)
        assert socket.view == second.view
