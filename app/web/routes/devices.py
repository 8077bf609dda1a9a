"""A player's devices: signing another in by a code, and signing one out."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.leagues.leagues import Leagues
from app.players import devices
from app.players.tables import pass_seats
from app.rooms import is_room_id
from app.web.addresses import invitation_origin
from app.web.bodies import answer, read_body
from app.web.context import (
    client_of,
    player_jobs_of,
    registry_of,
    require_player,
    signed_in_by,
    token_of,
)
from app.web.cookie import clear_cookie, give_cookie
from app.web.messages import RetryKey
from app.web.openapi.schema import described
from app.web.routes.players import Done, PlayerCreated, changing_player

router = APIRouter(prefix="/api")


class MyDevice(Struct):
    device: str
    label: str | None
    """Its browser and system, if it is a browser."""
    created_at: float
    seen_at: float
    """To the hour."""
    current: bool
    """It is the one that asks."""


class MyDevices(Struct):
    devices: list[MyDevice]
    recovery_made_at: float | None
    """When the recovery code was made, if there is one."""


class ShortCode(Struct):
    code: str
    url: str
    """A page that offers to sign in with it."""
    expires_in: int


class RecoveryCode(Struct):
    code: str


class NewDevice(Struct):
    code: Annotated[str, Meta(max_length=100)]
    key: RetryKey | None = None
    bring_games: bool = False
    """The seats and finished games of the caller's present player pass to the code's."""


@router.get("/me/devices", **described(MyDevices, token=True))
async def list_my_devices(request: Request) -> Response:
    """The devices that are signed in as the caller's player, oldest first."""
    me, store = await require_player(request), registry_of(request).services.store
    listed = [
        MyDevice(each.id, each.label, each.created_at, each.seen_at, each.id == me.device)
        for each in await store.devices.of_player(me.player)
    ]
    return answer(MyDevices(listed, await store.devices.recovery_code_made_at(me.player)))


@router.delete("/me/devices/{device}", **described(Done, token=True))
async def sign_device_out(request: Request, device: str) -> Response:
    """Ends one of the caller's devices' secret, and closes its sockets."""
    me = await changing_player(request)
    if is_room_id(device):
        await player_jobs_of(request).sign_out(me.player, device)
    response = answer(Done())
    if device == me.device:
        clear_cookie(request, registry_of(request).services.settings, response)
    return response


@router.post("/me/codes", **described(ShortCode, status=201, token=True))
async def make_short_code(request: Request) -> Response:
    """A code that signs one more device in, within ten minutes. It ends the one before."""
    me, services = await changing_player(request), registry_of(request).services
    code = await devices.new_short_code(services, me.player)
    url = f"{invitation_origin(request, services.settings)}/me#code={code}"
    return answer(ShortCode(code, url, devices.SHORT_CODE_LIFETIME), 201)


@router.post("/me/recovery", **described(RecoveryCode, status=201, token=True))
async def make_recovery_code(request: Request) -> Response:
    """A code that signs any device in until another is made. It is shown only here."""
    me, services = await changing_player(request), registry_of(request).services
    return answer(RecoveryCode(await devices.new_recovery_code(services, me.player)), 201)


@router.post("/devices", **described(PlayerCreated, NewDevice, status=201, token=True))
async def sign_device_in(request: Request) -> Response:
    """Gives a secret for the player of a short code or a recovery code. The caller's own ends."""
    body, registry = await read_body(request, NewDevice), registry_of(request)
    client_of(request).admit_code()
    before = await signed_in_by(request, token_of(request))
    label = devices.label_of(request.headers.get("user-agent", ""))
    player, token = await devices.sign_in(registry.services, body.code, body.key, label)
    now = await signed_in_by(request, token)
    if before and now and before.device != now.device:
        if body.bring_games and before.player != player:
            # Leagues first, or a round that opens in between would seat the earlier player.
            changed = await Leagues(registry).pass_on(before.player, player)
            changed += await pass_seats(registry, before.player, player)
            client_of(request).charge(20 * changed)
        await player_jobs_of(request).sign_out(before.player, before.device)
    response = answer(PlayerCreated(player, token), 201)
    give_cookie(request, registry.services.settings, response, token)
    return response
