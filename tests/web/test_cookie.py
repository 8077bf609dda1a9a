import pytest

from tests.support.in_process import InProcess
from tests.support.players import create_room

OWN = {"Origin": "http://testserver"}


@pytest.fixture
def server():
    with InProcess() as running:
        yield running


def test_a_scripts_cookie_jar_stays_empty_so_each_join_takes_a_new_seat(server):
    server.http.post("/api/players", json={"name": "A"})
    host = create_room(server)
    for name in "BC":
        server.http.post(f"/api/rooms/{host.room}/seats", json={"name": name}, headers=OWN)

    assert not server.http.cookies
    assert len(host.view["players"]) == 3


def test_the_cookie_is_renewed_uncached_and_ignored_beside_a_token(server):
    host = create_room(server)
    made = server.http.post("/api/players", json={"name": "B"}, headers=OWN)
    server.http.post(f"/api/rooms/{host.room}/seats", json={"name": "B"}, headers=OWN)

    me = server.http.get("/api/me")

    assert me.json()["player"] == made.json()["player"]
    assert me.headers["set-cookie"] == made.headers["set-cookie"]
    assert "Secure" not in me.headers["set-cookie"]
    assert me.headers["cache-control"] == "no-store"
    assert (host.spectator().view["you"], host.view["you"]) == (1, 0)
    foreign = server.http.get("/api/me", headers={"Origin": "http://testserver:81"})
    assert foreign.status_code == 401


def test_the_cookie_is_secure_for_a_page_that_came_by_https(server):
    made = server.http.post(
        "/api/players", json={"name": "A"}, headers={"Origin": "https://testserver"}
    )

    assert "Secure" in made.headers["set-cookie"]
