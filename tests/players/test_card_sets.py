"""A player's own card set, across devices and by its link."""

import asyncio

import pytest

from app import rules
from app.players import card_sets
from tests.support.in_process import InProcess
from tests.support.players import Refused, answer, start_game


@pytest.fixture
def server(database_url):
    with InProcess(database_url) as running:
        yield running


def new_player(server, name="Zoé"):
    made = answer(server.http.post("/api/players", json={"name": name}))
    return {"authorization": f"Bearer {made['token']}"}


def post(server, who, path="", **body):
    return answer(server.http.post(f"/api/cards/mine{path}", json=body, headers=who))


def fee(value, card="monk", **more):
    return {"card": card, "field": "hire", "value": value} | more


def changes(found):
    return {each["card"]: each["value"] for each in found["differences"]}


def test_a_set_is_kept_for_its_player_alone_and_shared_until_the_link_is_withdrawn(server):
    owner, other = new_player(server), new_player(server, "Bernard")
    post(server, owner, corrections=[fee(9)], name="La boîte de <b>Zoé")
    link = post(server, owner, "/link", shared=True)["link"]
    post(server, owner, corrections=[fee(11, "priest")])

    mine = answer(server.http.get("/api/cards/mine", headers=owner))
    shared = answer(server.http.get(f"/api/cards/shared/{link}"))

    assert changes(mine) == changes(shared) == {"monk": 9, "priest": 11}
    assert shared["cards"]["name"] == "La boîte de <b>Zoé"
    assert shared.keys() == {"cards", "differences", "text"}
    assert post(server, owner, "/link", shared=True)["link"] == link
    assert server.http.get("/api/cards/mine", headers=other).status_code == 204
    host, _ = start_game(server, cards=shared["text"])
    assert host.view["cards"]["activities"]["monk"]["hire"] == 9

    post(server, owner, "/link", shared=False)
    assert post(server, owner, "/link", shared=True)["link"] != link
    for wrong in (link, "%00", "é" * 300):
        assert server.http.get(f"/api/cards/shared/{wrong}").status_code == 404


def test_a_stranger_gets_the_result_and_a_wrong_file_replaces_nothing(server):
    found = post(server, {}, corrections=[fee(9)])
    assert (changes(found), found["player"], found["own"]) == ({"monk": 9}, None, [fee(9)])
    assert server.http.get("/api/cards/mine").status_code == 204
    with pytest.raises(Refused, match="unauthorized"):
        post(server, {}, "/link", shared=True)

    owner = new_player(server)
    post(server, owner, corrections=[fee(9)])
    with pytest.raises(Refused, match="bad_card_set"):
        post(server, owner, file="[activities.monk]\nhire = 99")
    with pytest.raises(Refused, match="malformed"):
        post(server, owner, corrections=[fee(5)] * 501)
    assert changes(post(server, owner)) == {"monk": 9}
    assert changes(post(server, owner, file="[activities.priest]\nhire = 1")) == {"priest": 1}
    assert post(server, owner, file="")["own"] == []


def test_a_set_keeps_its_player_from_expiring_and_is_in_their_data(server):
    owner = new_player(server)
    post(server, owner, corrections=[fee(9)], name="Ma boîte")
    server.skip(60 * 24 * 3600)

    server.call(server.app.state.player_jobs.expire)

    assert changes(answer(server.http.get("/api/cards/mine", headers=owner))) == {"monk": 9}
    assert "Ma boîte" in server.http.get("/api/me/data", headers=owner).text


def test_devices_that_save_at_once_lose_nothing(server):
    names = ("monk", "priest", "archer")

    async def all_at_once():
        edits = [card_sets.Edit(corrections=[rules.Correction(name, "hire", 20)]) for name in names]
        services = server.registry.services
        await asyncio.gather(*(card_sets.edit(services, "someone", each, "") for each in edits))
        return await card_sets.set_of(services, "someone", "")

    found = server.call(all_at_once)

    assert {each.card for each in rules.differences(found.cards)} == set(names)
