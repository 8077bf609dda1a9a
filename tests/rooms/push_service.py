"""A push service on loopback, and the browsers behind it, which decrypt what it is sent."""

import json
import os
import threading
import uuid
from base64 import urlsafe_b64decode, urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils

from tests.support.programs import PATIENCE, wait_until


def _encoded(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()


def _decoded(text):
    return urlsafe_b64decode(text + "==")


class Browser:
    def __init__(self, origin):
        self.path = f"/push/{uuid.uuid4().hex}"
        self.messages = []
        self.headers = []
        self.answered = 0
        self.answers = []
        """The statuses to answer with before the usual 201."""
        self.redirect_to = "/"
        self.retry_after = None
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": _encoded(point), "auth": _encoded(self._auth)},
        }

    def receive(self, headers, body):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.headers.append(headers)
        self.messages.append(json.loads(plain))
        self.may_answer.wait(PATIENCE)
        self.answered += 1
        return self.answers.pop(0) if self.answers else 201

    def wait_for(self, count):
        wait_until(lambda: len(self.messages) >= count, f"push message {count}")

    def claims_signed_by(self, public_key):
        """The first message's VAPID claims. Raises unless this key signed them."""
        token = self.headers[0]["authorization"].removeprefix("vapid t=").partition(",")[0]
        signed, _, signature = token.rpartition(".")
        r, s = (
            int.from_bytes(half) for half in (_decoded(signature)[:32], _decoded(signature)[32:])
        )
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(public_key))
        key.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
        return json.loads(_decoded(signed.partition(".")[2]))


class PushService:
    def __init__(self):
        browsers = self._browsers = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                browser = browsers[self.path]
                body = self.rfile.read(int(self.headers["content-length"]))
                self.send_response(browser.receive(self.headers, body))
                self.send_header("location", browser.redirect_to)
                if browser.retry_after:
                    self.send_header("retry-after", browser.retry_after)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def new_browser(self):
        browser = Browser(self.origin)
        self._browsers[browser.path] = browser
        return browser
