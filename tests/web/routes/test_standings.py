import pytest

from tests.support.players import Refused, seat_players

pytestmark = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


def test_standings_hold_the_callers_secrets_and_come_without_them_too(server):
    host, _ = seat_players(server)
    with pytest.raises(Refused, match="not_playing"):
        host.get("/standings")
    host.do("start")

    answer = host.get("/standings")

    own, public = answer["standings"], answer["public"]
    assert answer["seq"] == host.seq
    assert (own["known"], own["hidden"]) == (host.view["players"][0]["characters"], 2)
    assert [line["during_game"] for line in own["lines"]] == [0, None]
    assert (public["known"], public["hidden"]) == ([], 4)
    assert [line["during_game"] for line in public["lines"]] == [None, None]
