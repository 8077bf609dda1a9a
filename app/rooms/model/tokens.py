"""Room ids and seat tokens. Only a token's hash is ever stored."""

import hashlib
import hmac
import re
import secrets
from base64 import b32encode, urlsafe_b64encode

from msgspec import json

_ROOM_ID = re.compile(r"[a-z2-7]{16}")


def is_room_id(text: str) -> bool:
    return _ROOM_ID.fullmatch(text) is not None


def hash_token(token: str) -> str:
    """A token is long and random, so a fast hash protects it."""
    return hashlib.sha256(token.encode()).hexdigest()


def new_secret() -> str:
    return secrets.token_hex(16)


class TokenFactory:
    """Derives ids and tokens from a request, so that a retry gets the same ones on any server.

    A request must hold something that cannot be guessed: the client's key, or `new_secret()`.
    """

    def __init__(self, server_key: bytes) -> None:
        self._key = server_key

    def room_id(self, *request: object) -> str:
        return b32encode(self._derive("room", request)[:10]).decode().lower()

    def token(self, *request: object) -> str:
        return urlsafe_b64encode(self._derive("token", request)[:24]).decode()

    def players_seat(self, room: str, player: str) -> str:
        """The same however often, and on whichever device, the player asks for their seat."""
        return self.token("player's seat", room, player)

    def _derive(self, purpose: str, request: object) -> bytes:
        return hmac.digest(self._key, json.encode([purpose, request]), "sha256")
