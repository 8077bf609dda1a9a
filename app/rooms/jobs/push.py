"""Web Push: "it is your turn", for those who asked for it and have no page open."""

import asyncio
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from fnmatch import fnmatchcase
from functools import lru_cache
from re import fullmatch

import structlog
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from msgspec import json

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.model.state import Change
from app.rooms.model.table import Device
from app.rooms.services import CommandContext
from app.settings import Settings

DEVICES_PER_SEAT = 4
_TIME_TO_LIVE = 24 * 3600
_TIMEOUT = 10
_AT_ONCE = 4
_PAUSES_BEFORE_ATTEMPTS = (0, 1, 60)
_SIGNATURE_LIFETIME = 12 * 3600  # services refuse one that lasts over a day by their own clock
_SIGNATURE_RENEWAL = 6 * 3600  # Apple asks not to get a new one with each message

log = structlog.get_logger()


def subscribe(context: CommandContext, seat: int, command: types.Subscribe) -> Change:
    endpoint, keys = command.subscription.endpoint, command.subscription.keys
    if not is_push_service(endpoint, context.services.settings):
        raise Refusal(
            Code.BAD_SUBSCRIPTION, "This server does not post to that push service.", "host"
        )
    if not _are_browser_keys(keys):
        raise Refusal(Code.BAD_SUBSCRIPTION, "The subscription's keys are not valid.", "keys")
    device = Device(endpoint, keys.p256dh, keys.auth, command.language)
    others = [known for known in context.table.members[seat].devices if known.endpoint != endpoint]
    devices = (*others, device)[-DEVICES_PER_SEAT:]
    return Change(table=context.table.with_member(seat, devices=devices))


def unsubscribe(context: CommandContext, seat: int, command: types.Unsubscribe) -> Change:
    return Change(table=context.table.without_device(seat, command.endpoint))


def is_push_service(endpoint: str, settings: Settings) -> bool:
    """A listed host over HTTPS, or a listed origin such as `http://relay.lan:8080`.

    The pattern is stricter than any URL parser, so that none can read another host in it.
    """
    parts = fullmatch(r"(https?://([a-z0-9.-]+(?::[0-9]{1,5})?))/[!-\[\]-~]*", endpoint)
    if parts is None:
        return False
    origin, host = parts.groups()
    return any(
        origin == allowed or (origin.startswith("https:") and fnmatchcase(host, allowed))
        for allowed in settings.push_hosts
    )


def _are_browser_keys(keys: types.SubscriptionKeys) -> bool:
    try:
        point = urlsafe_b64decode(keys.p256dh + "==")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return len(point) == 65 and len(urlsafe_b64decode(keys.auth + "==")) == 16
    except ValueError:
        return False


def new_signing_key() -> bytes:
    return ec.generate_private_key(ec.SECP256R1()).private_bytes(
        serialization.Encoding.DER, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


class PushSender:
    """Posts the messages, signed with the key that all servers share."""

    def __init__(self, signing_key: bytes, settings: Settings) -> None:
        self._key = serialization.load_der_private_key(signing_key, password=None)
        self._settings = settings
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
        signature = self._signature(service, contact, int(time.time()) // _SIGNATURE_RENEWAL)
        # A topic replaces an undelivered message.
        headers = signature | {"topic": room, "urgency": "high"}
        message = json.encode({"type": "your_turn", "room": room, "language": device.language})
        keys = {"p256dh": device.p256dh, "auth": device.auth}
        with requests.Session() as session:
            session.max_redirects = 0  # a redirect could lead anywhere
            pusher = WebPusher({"endpoint": device.endpoint, "keys": keys}, session)
            response = pusher.send(message, headers, ttl=_TIME_TO_LIVE, timeout=_TIMEOUT)
        return int(response.status_code)
