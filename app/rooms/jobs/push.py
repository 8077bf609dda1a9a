"""Web Push: posts one notification to one browser."""

import asyncio
from base64 import urlsafe_b64encode
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import lru_cache

import structlog
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import json, to_builtins

from app.clock import Clock
from app.rooms.model.notifications import Notification
from app.rooms.model.push_services import is_push_service
from app.rooms.model.table import Device
from app.settings import Settings

_TIME_TO_LIVE = 24 * 3600
_TIMEOUT = 10
_AT_ONCE = 4
_PAUSES_BEFORE_ATTEMPTS = (0, 1, 60)
_LONGEST_RETRY_AFTER = 3600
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
        self._not_before: dict[str, float] = {}
        """By endpoint, as its service's `Retry-After` has asked."""
        self._signature = lru_cache(maxsize=64)(self._sign)
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.public_key = urlsafe_b64encode(point).rstrip(b"=").decode()

    async def send(self, notification: Notification, origin: str, device: Device) -> bool:
        """False if the push service says that the subscription is gone."""
        if not is_push_service(device.endpoint, self._settings):
            return True
        for pause in _PAUSES_BEFORE_ATTEMPTS:
            await self._sleep(max(pause, self._time_to_hold(device.endpoint)))
            try:
                async with self._slots:
                    status, retry_after = await asyncio.to_thread(
                        self._post, notification, origin, device
                    )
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
            self._hold(device.endpoint, retry_after)
        return True

    def _hold(self, endpoint: str, retry_after: str) -> None:
        """`retry_after` is a number of seconds, or a date."""
        now = self._clock.now()
        self._not_before = {held: end for held, end in self._not_before.items() if end > now}
        with suppress(ValueError, OverflowError):
            if retry_after.strip().isdecimal():
                end = now + int(retry_after)
            else:
                end = parsedate_to_datetime(retry_after).timestamp()
            self._not_before[endpoint] = min(end, now + _LONGEST_RETRY_AFTER)

    def _time_to_hold(self, endpoint: str) -> float:
        return self._not_before.get(endpoint, 0) - self._clock.now()

    async def _sleep(self, seconds: float) -> None:
        if seconds > 0:
            is_over = asyncio.Event()
            timer = self._clock.call_later(seconds, is_over.set)
            try:
                await is_over.wait()
            finally:
                timer.cancel()

    def _sign(self, service: str, contact: str, period: int) -> dict[str, str]:
        from py_vapid import Vapid02  # type: ignore[import-untyped]

        expiry = period * _SIGNATURE_RENEWAL + _SIGNATURE_LIFETIME
        claims = {"aud": service, "sub": contact, "exp": expiry}
        return dict(Vapid02(self._key, conf={"no-strict": True}).sign(claims))

    def _post(self, notification: Notification, origin: str, device: Device) -> tuple[int, str]:
        # These take a third of a second to import, and most servers never push.
        import requests
        from pywebpush import WebPusher  # type: ignore[import-untyped]

        service = "/".join(device.endpoint.split("/")[:3])
        contact = self._settings.push_contact or f"https://{origin.partition('//')[2]}"
        period = int(self._clock.system_time()) // _SIGNATURE_RENEWAL
        signature = self._signature(service, contact, period)
        # A topic replaces an undelivered message.
        headers = signature | {"topic": notification.room, "urgency": "high"}
        message = json.encode(to_builtins(notification) | {"language": device.language})
        keys = {"p256dh": device.p256dh, "auth": device.auth}
        with requests.Session() as session:
            session.max_redirects = 0  # a redirect could lead anywhere
            pusher = WebPusher({"endpoint": device.endpoint, "keys": keys}, session)
            response = pusher.send(message, headers, ttl=_TIME_TO_LIVE, timeout=_TIMEOUT)
        return int(response.status_code), response.headers.get("retry-after", "")
