"""The device's cookie, as a browser treats it."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.players import Player

POST = """async ([path, body]) =>
    (await fetch(path, { method: "POST", body: JSON.stringify(body) })).json()"""
SEAT_BY_SOCKET = """(url) => new Promise((resolve) => {
    const socket = new WebSocket(url);
    socket.onopen = () => socket.send('{"type": "hello"}');
    socket.onmessage = ({ data }) => resolve(JSON.parse(data).view?.you);
})"""
# A plain-text form sends "name=value", which can be made to read as JSON.
SEND_FORM = """([action, body]) => {
    const form = Object.assign(document.createElement("form"), { action, method: "post" });
    const name = `${JSON.stringify(body).slice(0, -1)},"rest":"`;
    form.enctype = "text/plain";
    form.append(Object.assign(document.createElement("input"), { name, value: '"}' }));
    document.body.append(form);
    form.submit();
}"""


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("content-type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def other_port():
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        yield site.server_port
        site.shutdown()


# SameSite keeps the cookie from the first. The second is sent it, and only its Origin tells.
@pytest.mark.parametrize("host", ["localhost", "127.0.0.1"], ids=["other site", "other port"])
def test_another_sites_form_and_socket_get_nothing(server, visitors, other_port, host):
    visitors.tolerate_network_errors()
    page = visitors.new()
    page.goto(f"{server.url}/")
    page.evaluate(POST, ["/api/players", {"name": "Aliénor"}])
    room = page.evaluate(POST, ["/api/rooms", {"name": "Aliénor"}])["room"]
    socket_url = f"ws://127.0.0.1:{server.port}/api/rooms/{room}/ws"
    [cookie] = page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")
    assert page.evaluate(SEAT_BY_SOCKET, socket_url) == 0

    def send_form(path, body):
        page.goto(f"http://{host}:{other_port}/")
        with page.expect_navigation() as sent:
            page.evaluate(SEND_FORM, [server.url + path, body])
        return sent.value.status

    page.goto(f"http://{host}:{other_port}/")
    assert page.evaluate(SEAT_BY_SOCKET, socket_url) is None
    leave = {"id": "a", "seq": 1, "command": {"type": "leave"}}
    assert send_form(f"/api/rooms/{room}/commands", leave) == 401
    assert send_form("/api/players", {"name": "Somebody else"}) == 201

    assert [each["value"] for each in page.context.cookies()] == [cookie["value"]]
    assert len(Player(server, room).view["players"]) == 1
