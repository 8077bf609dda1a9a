"""Clients at the level of bytes, for what a well-made library refuses to do."""

import json
import socket
from contextlib import suppress

from websockets.frames import Frame, Opcode

from tests.support.programs import PATIENCE


def frame(message):
    payload = message if isinstance(message, bytes) else json.dumps(message).encode()
    return Frame(Opcode.TEXT, payload).serialize(mask=True)


def handshake(path, headers=None):
    lines = [
        f"GET {path} HTTP/1.1",
        "host: 127.0.0.1",
        "connection: upgrade",
        "upgrade: websocket",
        "sec-websocket-version: 13",
        "sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==",
        *(f"{name}: {value}" for name, value in (headers or {}).items()),
    ]
    return "\r\n".join([*lines, "", ""]).encode()


def open_raw_socket(player, headers=None, hello=True):
    """A viewer's socket that is read only by whoever chooses to, and that costs no thread."""
    link = socket.socket()
    link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    link.settimeout(PATIENCE)
    link.connect(("127.0.0.1", player.server.port))
    link.sendall(handshake(f"/api/rooms/{player.room}/ws", headers))
    assert link.recv(4096).startswith(b"HTTP/1.1 101")
    if hello:
        link.sendall(frame({"type": "hello", "token": player.token}))
    return link


def read_to_the_end(link):
    received = b""
    with suppress(ConnectionResetError):
        while data := link.recv(65536):
            received += data
    return received
