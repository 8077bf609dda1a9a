import pytest

from tests.rooms.scripts import logged
from tests.support.players import Refused, claim, create_room, seat_players, start_game


def test_a_confirmed_claim_moves_the_seat_tells_everyone_and_ends_the_old_token(pair):
    host, holder = start_game(pair.one)
    secrets = holder.view["players"][1]["characters"]
    claimant, claim_id = claim(host.on(pair.other), 1)
    with holder.connect() as old, claimant.connect() as new:
        assert new.view["you"] is new.view["players"][1]["characters"] is None

        host.do("confirm_claim", claim=claim_id)

        new.read_until(lambda socket: socket.view["you"] == 1)
        old.reach(new.seq)
        with pytest.raises(Refused, match="unauthorized"):
            old.send({"type": "hand_over"})

    assert new.view == claimant.view
    assert new.view["players"][1]["characters"] == secrets
    assert {"type": "unseated", "reason": "claimed"} in old.messages
    assert old.view == host.spectator().view
    assert [seat["claimed"] for seat in host.view["players"]] == [0, 1]
    assert logged(host, "seat_claimed") == [{"type": "seat_claimed", "seat": 1, "confirmed_by": 0}]
    with pytest.raises(Refused, match="unauthorized") as refusal:
        holder.get()
    assert refusal.value.error["reason"] == "claimed"


def test_until_it_is_granted_a_claim_shows_to_all_and_its_token_is_a_spectators(server):
    host, holder = start_game(server)
    claimant, claim_id = claim(host, 1)
    with pytest.raises(Refused, match="unauthorized"):
        claimant.do("confirm_claim", claim=claim_id)

    host.do("confirm_claim", claim=claim_id)

    [shown] = holder.view["claims"]
    assert (shown["id"], shown["seat"], shown["confirmed_by"]) == (claim_id, 1, 0)
    assert claimant.view == host.spectator().view
    assert claimant.legal() == []
    with pytest.raises(Refused, match="unauthorized"):
        claimant.post("/advice", draft={})


def test_the_holder_vetoes_a_claim_that_a_rival_confirmed(server):
    host, holder = start_game(server)
    claimant, claim_id = claim(host, 1)
    host.do("confirm_claim", claim=claim_id)

    holder.do("refuse_claim", claim=claim_id)

    assert (holder.view["you"], holder.view["claims"]) == (1, [])
    with pytest.raises(Refused, match="unauthorized") as refusal:
        claimant.get()
    assert refusal.value.error["reason"] == "claim_refused"
    with pytest.raises(Refused, match="no_such_claim"):
        host.do("confirm_claim", claim=claim_id)


def test_the_holder_grants_a_claim_on_his_own_seat_at_once(server):
    host, holder = start_game(server, options={"spectators": False})
    claimant, claim_id = claim(host, 1)
    with claimant.connect() as socket:
        assert socket.log == []

        holder.do("confirm_claim", claim=claim_id)

        socket.next("snapshot")
    assert socket.view == claimant.view
    assert (socket.view["you"], socket.log) == (1, host.get("/log")["log"])


def test_a_claim_is_retried_with_its_key_but_a_seat_has_one_at_a_time(server):
    host, _ = start_game(server)
    claimant, claim_id = claim(host, 1, key="made-up-by-the-client")

    again, same_id = claim(host, 1, key="made-up-by-the-client")

    assert (again.token, same_id) == (claimant.token, claim_id)
    with pytest.raises(Refused, match="claim_pending"):
        claim(host, 1)


def test_a_seat_cannot_be_claimed_with_nobody_to_vouch_or_from_a_bot(server):
    host = create_room(server)
    host.do("add_bot", level="random")

    for seat, code in [(0, "nobody_to_confirm"), (1, "no_such_seat"), (2, "no_such_seat")]:
        with pytest.raises(Refused, match=code):
            claim(host, seat)


def test_a_claim_in_the_lobby_follows_its_seat_and_ends_with_it(server):
    host, leaver, holder = seat_players(server, 3)
    claim(host, 2)

    leaver.do("leave")
    assert [shown["seat"] for shown in host.view["claims"]] == [1]

    holder.do("leave")
    assert host.view["claims"] == []
