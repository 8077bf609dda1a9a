"""Web Push: "it is your turn", for those who asked for it and have no page open."""

import asyncio
from base64 import urlsafe_b64encode
from functools import lru_cache

import structlog
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import json

from app.clock import Clock
from app.rooms.model.push_services import is_push_service
from app.rooms.model.table import Device
from app.settings import Settings

_TIME_TO_LIVE = 24 * 3600
_TIMEOUT = 10
_AT_ONCE = 4
_PAUSES_BEFORE_ATTEMPTS = (0, 1, 60)
_SIGNATURE_LIFETIME = 12 * 3600  # services refuse one that lasts over a day by their own clock
_SIGNATURE_RENEWAL = 6 * 3600  # Apple asks not to get a new one with each message

log = structlog.get_logger()


def new_signing_key() -> bytes:
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


class PushSender:
    """Posts the messages, signed with the key that all servers share."""

    def __init__(self, signing_key: bytes, settings: Settings, clock: Clock) -> None:
        self._key = serialization.load_der_private_key(signing_key, password=None)
        self._settings = settings
        self._clock = clock
        self._slots = asyncio.Semaphore(_AT_ONCE)
        self._signature = lru_cache(maxsize=64)(self._sign)
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()

    async def announce_turn(self, room: str, origin: str, device: Device) -> bool:
        """False if the push service says that the subscription is gone."""
        if not is_push_service(device.endpoint, self._settings):
            return True
        for pause in _PAUSES_BEFORE_ATTEMPTS:
            await asyncio.sleep(pause)
            try:
                async with self._slots:
                    status = await asyncio.to_thread(self._post, room, origin, device)
            except OSError as error:
                # Its message would name the endpoint, which is a secret.
                log.warning("push_failed", cause=type(error).__name__)
                continue
            if status in (404, 410):
                return False
            if status >= 300:
                log.warning("push_refused", status=status)
            if status < 500 and status != 429:
                break
        return True

    def _sign(self, service: str, contact: str, period: int) -> dict[str, str]:
        from py_vapid import Vapid02  # type: ignore[import-untyped]

        expiry = period * _SIGNATURE_RENEWAL + _SIGNATURE_LIFETIME
        claims = {"aud": service, "sub": contact, "exp": expiry}
        return dict(Vapid02(self._key, conf={"no-strict": True}).sign(claims))

    def _post(self, room: str, origin: str, device: Device) -> int:
        # These take a third of a second to import, and most servers never push.
        import requests
        from pywebpush import WebPusher  # type: ignore[import-untyped]

        service = "/".join(device.endpoint.split("/")[:3])
        contact = self._settings.push_contact or f"https://{origin.partition('//')[2]}"
        signature = self._signature(service, contact, int(self._clock.now()) // _SIGNATURE_RENEWAL)
        # A topic replaces an undelivered message.
        headers = signature | {"topic": room, "urgency": "high"}
        message = json.encode({"type": "your_turn", "room": room, "language": device.language})
        keys = {"p256dh": device.p256dh, "auth": device.auth}
        with requests.Session() as session:
            session.max_redirects = 0  # a redirect could lead anywhere
            pusher = WebPusher({"endpoint": device.endpoint, "keys": keys}, session)
            response = pusher.send(message, headers, ttl=_TIME_TO_LIVE, timeout=_TIMEOUT)
        return int(response.status_code)
