"""What a page must not take from its own device: the time, and the address to share."""

import structlog
from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.refusals import Code, Refusal
from app.web.addresses import invitation_origin
from app.web.bodies import answer
from app.web.context import registry_of
from app.web.openapi.schema import described

_WARN_EVERY = 60

log = structlog.get_logger()
router = APIRouter(prefix="/api")


class ServerFacts(Struct):
    origin: str
    """The address at which friends reach this server."""
    now: float
    """Its clock, in seconds since 1970."""


@router.get("/server", **described(ServerFacts))
async def describe_server(request: Request) -> Response:
    """The server's address for friends, and its time."""
    services = registry_of(request).services
    origin = invitation_origin(request, services.settings)
    return answer(ServerFacts(origin, round(services.clock.now(), 3)))


@router.get("/rooms/{room}/ws", include_in_schema=False)
async def refuse_plain_request(request: Request, room: str) -> Response:
    """A socket's handshake arrives here when a proxy has removed its `Upgrade` header."""
    cause = "A socket was asked for without an upgrade. A proxy must pass WebSocket upgrades on."
    state, now = request.app.state, registry_of(request).services.clock.now()
    if abs(now - getattr(state, "warned_of_upgrades_at", 0)) >= _WARN_EVERY:
        state.warned_of_upgrades_at = now
        log.warning("websocket_upgrade_missing", cause=cause)
    raise Refusal(Code.MALFORMED, cause, "no_upgrade")
