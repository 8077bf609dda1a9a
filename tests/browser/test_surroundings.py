"""What the page takes from the server and not from its device, and a proxy that drops upgrades."""

import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.browser.room_page import button, dialog, from_menu, notices, open_room
from tests.support.players import create_room, start_game
from tests.support.server import Server


@contextmanager
def proxy_without_upgrades(port):
    """As nginx is until told otherwise: it passes no hop-by-hop header on."""

    class Forward(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_GET(self):
            kept = {k: v for k, v in self.headers.items() if k not in ("Upgrade", "Connection")}
            with closing(HTTPConnection("127.0.0.1", port)) as upstream:
                upstream.request("GET", self.path, headers=kept)
                answer = upstream.getresponse()
                self.send_response_only(answer.status)
                for header in answer.getheaders():
                    self.send_header(*header)
                self.end_headers()
                self.wfile.write(answer.read())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Forward) as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()


def test_the_page_and_the_log_name_a_proxy_that_drops_upgrades(visitors, server):
    visitors.tolerate_network_errors()
    page = visitors.new()
    with proxy_without_upgrades(server.port) as origin:
        page.goto(f"{origin}/r/{create_room(server).room}")
        expect(notices(page)).to_contain_text("let your proxy pass WebSocket upgrades on")
        page.close()
    assert "websocket_upgrade_missing" in server.output


def test_links_and_times_are_the_servers_on_a_device_whose_clock_is_wrong(visitors):
    friends = "https://troyes.example.org"
    with Server(public_url=friends) as server:
        host, _ = start_game(server, options={"move_time": 3 * 86400})
        page = visitors.new()
        page.clock.set_system_time("2001-01-01")
        open_room(page, host)
        expect(page.get_by_role("timer").first).to_have_text("2d 23h")

        from_menu(page, "Move to another device")
        private = dialog(page).get_by_role("textbox")
        expect(private).to_have_value(f"{friends}/r/{host.room}#seat={host.token}")
        page.goto(f"{server.url}/replay?room={host.room}")
        button(page, "Link to this move").click()
        link = dialog(page).get_by_role("textbox")
        expect(link).to_have_value(f"{friends}/replay?room={host.room}#move=0")
        page.close()
