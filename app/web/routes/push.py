"""The push subscription of the caller's device, which serves all the player's tables."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct
from msgspec.structs import astuple

from app.languages import Language
from app.rooms import Subscription, checked_device
from app.web.bodies import answer, read_body
from app.web.context import registry_of, require_player
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")


class NewSubscription(Struct):
    """Without a `language`, the device keeps the one it had, or else takes the player's."""

    subscription: Subscription
    language: Language | None = None


class DeviceSubscription(Struct):
    """Both are null if the device has none, as after its push service has said that it is gone."""

    endpoint: str | None
    language: str | None


@router.get("/me/push", **described(DeviceSubscription, token=True))
async def read_subscription(request: Request) -> Response:
    """Where this device gets its push messages."""
    me = await require_player(request)
    found = await registry_of(request).services.store.subscriptions.of_device(me.device)
    return answer(DeviceSubscription(*(found or (None, None))))


@router.put("/me/push", **described(DeviceSubscription, NewSubscription, token=True))
async def put_subscription(request: Request) -> Response:
    """Asks for push messages on this device, in place of any subscription that it had."""
    body, me = await read_body(request, NewSubscription), await require_player(request)
    services = registry_of(request).services
    earlier = await services.store.subscriptions.of_device(me.device)
    language = body.language or (earlier[1] if earlier else me.language)
    device = checked_device(body.subscription, language, services.settings)
    await services.store.subscriptions.put(me.device, astuple(device))
    return answer(DeviceSubscription(device.endpoint, language))


@router.delete("/me/push", **described(DeviceSubscription, token=True))
async def delete_subscription(request: Request) -> Response:
    """Stops the push messages to this device."""
    me = await require_player(request)
    await registry_of(request).services.store.subscriptions.drop_device(me.device)
    return answer(DeviceSubscription(None, None))
