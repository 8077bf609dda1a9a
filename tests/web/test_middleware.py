import pytest

from tests.support.players import create_room

pytestmark = pytest.mark.parametrize("server", ["sqlite"], indirect=True)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/r/{room}",
        "/sw.js",
        "/static/index.html",
        "/static/missing.js",
        "/api/rooms/{room}",
        "/api/rooms/{room}/qr.svg",
        "/api/missing",
    ],
)
def test_whatever_a_browser_could_show_has_the_strict_headers(server, path):
    headers = server.http.get(path.format(room=create_room(server).room)).headers

    policy = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert set(policy.values()) == {"'self'", "'none'"}
    assert policy["default-src"] == "'self'"
    assert policy["object-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["x-content-type-options"] == "nosniff"


def test_metrics_count_answers_refusals_and_changes_without_naming_a_room(server):
    names = (
        'troyes_http_responses_total{status="404"}',
        'troyes_refusals_total{code="not_found"}',
        "troyes_command_seconds_count",
    )
    host, before = create_room(server), list(map(server.metric, names))

    host.do("chat", text="Hello")
    host.request("GET", "/nothing")

    assert list(map(server.metric, names)) == [count + 1 for count in before]
    assert host.room not in server.http.get("/metrics").text
