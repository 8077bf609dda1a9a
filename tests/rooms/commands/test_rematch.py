from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.rooms.scripts import abandon
from tests.support.players import Player, Refused, create_room, start_game
from tests.support.stores import with_store

CARDS = "[activities.merchant]\nhire = 9"


def test_a_rematch_has_the_same_people_options_and_tokens_but_a_new_deal(pair):
    host, guest = start_game(pair.one, options={"bonus": True, "undo": False}, cards=CARDS)
    with pytest.raises(Refused, match="not_finished"):
        guest.do("rematch")
    abandon([host, guest])

    guest.on(pair.other).do("rematch")

    old = host.view
    new = Player(pair.one, old["rematch"], host.token).view
    assert (new["status"], new["you"], new["host"], new["fixed_deal"]) == ("lobby", 0, 1, False)
    assert [seat["name"] for seat in new["players"]] == ["Aliénor", "Bernard"]
    assert (new["options"], new["cards"]) == (old["options"], old["cards"])
    assert new["seed_hash"] != old["seed_hash"]


def test_two_who_ask_at_once_meet_in_one_room(pair):
    host, guest = start_game(pair.one)
    abandon([host, guest])

    def ask(player):
        player.do("rematch")
        return player.view["rematch"]

    with ThreadPoolExecutor(2) as threads:
        assert len(set(threads.map(ask, [host, guest.on(pair.other)]))) == 1


def test_asking_again_leads_to_the_same_rematch_until_it_expires(pair):
    host, guest = start_game(pair.one)
    abandon([host, guest])
    host.do("rematch")
    first = host.view["rematch"]
    guest.do("rematch")
    assert guest.view["rematch"] == first

    with_store(pair.one.database_url, lambda store: store.directory.delete(first))
    guest.on(pair.other).do("rematch")

    second = Player(pair.one, host.view["rematch"], host.token)
    assert second.room != first
    assert (second.view["status"], second.view["you"], second.view["host"]) == ("lobby", 0, 1)


def test_a_rematch_against_bots_begins_at_once(pair):
    host = create_room(pair.one)
    host.do("add_bot", level="random")
    host.do("start")
    abandon([host])

    host.do("rematch")

    again = Player(pair.other, host.view["rematch"], host.token)
    assert again.wait_for(lambda view: view["turn"] == 0)["players"][1]["bot"] == "random"
