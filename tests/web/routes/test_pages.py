from types import SimpleNamespace

import ifaddr
import pytest
from starlette.requests import Request

from app.settings import Settings
from app.web.addresses import invitation_origin
from tests.support.players import create_room


def test_every_page_is_served_with_its_blanks_filled(server):
    room = f"/r/{create_room(server).room}"

    for path in ("/", "/manual", "/cards", "/replay", room):
        page = server.http.get(path)
        assert page.headers["content-type"] == "text/html; charset=utf-8"
        assert (page.status_code, "{{" in page.text) == (200, False)
        assert page.text.startswith("<!doctype html>")
        assert page.text.count("<script") == page.text.count("<noscript>") == 1
        assert ("noindex" in page.text) == (path == room)


def test_a_rooms_link_unfurls_with_its_players_names_as_text(server):
    host = create_room(server, '"><b>{{lang}}')

    page = server.http.get(f"/r/{host.room}", headers={"accept-language": "de, fr-CH;q=0.9, en"})

    assert '<html lang="fr"' in page.text
    assert "une table avec &quot;&gt;&lt;b&gt;{{lang}}" in page.text


def test_an_unknown_page_or_room_gets_the_error_page_and_an_unknown_route_a_code(server):
    for path in ("/nothing", "/r/" + "a" * 16, "/static/lib", "/static/%2e%2e/pyproject.toml"):
        page = server.http.get(path)
        assert (page.status_code, page.headers["content-type"]) == (404, "text/html; charset=utf-8")

    assert server.http.get("/api/nothing").json()["error"]["code"] == "not_found"
    assert server.http.get("/api/rooms").json()["error"]["code"] == "method_not_allowed"


@pytest.mark.parametrize(("offered", "chosen"), [("gzip, deflate", "gzip"), ("gzip, br", "br")])
def test_a_script_is_compressed_and_not_sent_again_while_it_is_unchanged(server, offered, chosen):
    first = server.http.get("/static/lib/dom.js", headers={"accept-encoding": offered})
    again = server.http.get("/static/lib/dom.js", headers={"if-none-match": first.headers["etag"]})

    assert first.headers["content-type"].startswith("text/javascript")
    assert first.headers["content-encoding"] == chosen
    assert "export function" in first.text
    assert (again.status_code, again.content) == (304, b"")


def test_a_link_becomes_a_qr_code(server):
    host = create_room(server)
    rows = server.http.post("/api/qr", json={"text": host.view["url"]}).json()["rows"]

    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:7] for row in rows[:3]] == ["1111111", "1000001", "1011101"]
    assert server.http.post("/api/qr", json={"text": "😀" * 500}).is_success
    assert "<svg" in host.request("GET", "/qr.svg").text


@pytest.mark.parametrize(
    ("visited", "settings", "origin"),
    [
        ("localhost:8000", {}, "http://192.168.1.20:8000"),
        ("[::1]:8000", {}, "http://192.168.1.20:8000"),
        ('"><bad', {}, "http://192.168.1.20:8000"),
        ("laptop.lan:8000", {}, "http://laptop.lan:8000"),
        ("localhost:8000", {"host": "127.0.0.1"}, "http://localhost:8000"),
        ("localhost:8000", {"public_url": "https://troyes.example/"}, "https://troyes.example"),
    ],
)
def test_an_invitation_carries_an_address_that_a_friend_can_open(
    monkeypatch, visited, settings, origin
):
    interfaces = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "wlan0": "192.168.1.20"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address)])
        for name, address in interfaces.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setenv("TROYES_PORT", "8000")
    request = Request({"type": "http", "scheme": "http", "headers": [(b"host", visited.encode())]})

    assert invitation_origin(request, Settings(**settings)) == origin
