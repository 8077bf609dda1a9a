"""Costly inputs, sent with no token to a real server, get a refusal that names the limit."""

import pytest

from tests.support.players import Refused, create_room

DOTTED_KEY = "a." * 30_000 + "a=1"


def test_a_dotted_key_of_60_kb_gets_a_422_that_names_the_depth_limit(server):
    for response in (
        server.http.post("/api/cards/check", content=DOTTED_KEY),
        server.http.post("/api/rooms", json={"name": "Anne", "cards": DOTTED_KEY}),
    ):
        error = response.json()["error"]
        assert response.status_code == 422
        assert (error["reason"], error["details"]) == ("too_deep", {"line": 1, "limit": 8})
        assert "more than 8 deep" in error["message"]

    with pytest.raises(Refused, match="bad_card_set") as refusal:
        create_room(server).do("set_cards", cards=DOTTED_KEY)
    assert refusal.value.error["reason"] == "too_deep"


def test_a_name_of_240_kb_of_accents_gets_a_422_that_names_the_length_limit(server):
    body = '{"name": "a' + "\u0301" * 60_000 + "\u0316" * 60_000 + '"}'

    response = server.http.post("/api/rooms", content=body)

    assert (response.status_code, response.json()["error"]["details"]) == (422, {"limit": 24})
