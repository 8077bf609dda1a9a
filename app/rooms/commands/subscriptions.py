"""Asking for push messages, and stopping them."""

from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec

from app.refusals import Code, Refusal
from app.rooms.commands import types
from app.rooms.commands.context import CommandContext
from app.rooms.model.push_services import is_push_service
from app.rooms.model.state import Change
from app.rooms.model.table import Device
from app.settings import Settings

DEVICES_PER_SEAT = 4


def checked_device(subscription: types.Subscription, language: str, settings: Settings) -> Device:
    endpoint, keys = subscription.endpoint, subscription.keys
    if not is_push_service(endpoint, settings):
        raise Refusal(
            Code.BAD_SUBSCRIPTION, "This server does not post to that push service.", "host"
        )
    if not _are_browser_keys(keys):
        raise Refusal(Code.BAD_SUBSCRIPTION, "The subscription's keys are not valid.", "keys")
    return Device(endpoint, keys.p256dh, keys.auth, language)


def subscribe(context: CommandContext, seat: int, command: types.Subscribe) -> Change:
    device = checked_device(command.subscription, command.language, context.services.settings)
    endpoint = device.endpoint
    others = [known for known in context.table.members[seat].devices if known.endpoint != endpoint]
    devices = (*others, device)[-DEVICES_PER_SEAT:]
    return Change(table=context.table.with_member(seat, devices=devices))


def unsubscribe(context: CommandContext, seat: int, command: types.Unsubscribe) -> Change:
    return Change(table=context.table.without_device(seat, command.endpoint))


def _are_browser_keys(keys: types.SubscriptionKeys) -> bool:
    try:
        point = urlsafe_b64decode(keys.p256dh + "==")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        return len(point) == 65 and len(urlsafe_b64decode(keys.auth + "==")) == 16
    except ValueError:
        return False
