"""A tap on a page's sockets."""

import json

from tests.support.programs import wait_until


class Wire:
    """Stands between a page and its sockets, to read, lose or forge messages."""

    def __init__(self, page):
        self.sent, self.received = [], []
        self.to_server = self.to_page = lambda message: message
        self._page = page
        page.route_web_socket("**/ws", self._connect)

    def _connect(self, socket):
        self.socket = socket
        server = socket.connect_to_server()
        socket.on_message(lambda text: self._pass(text, self.sent, self.to_server, server))
        server.on_message(lambda text: self._pass(text, self.received, self.to_page, socket))

    @staticmethod
    def _pass(text, record, change, onward):
        record.append(message := json.loads(text))
        if changed := change(message):
            onward.send(json.dumps(changed))

    def ids(self, kind):
        return [message["id"] for message in self.sent if message["type"] == kind]

    def of_type(self, kind):
        return [message for message in self.received if message["type"] == kind]

    def wait_until(self, condition):
        # Playwright delivers events only during one of its own calls.
        wait_until(lambda: self._page.evaluate("true") and condition())
