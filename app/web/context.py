"""What a route needs to know of the server and of its caller."""

from starlette.requests import HTTPConnection

from app.players.background import PlayerJobs
from app.players.identity import DEVICE_PREFIX, recognise
from app.refusals import Code, Refusal
from app.rooms import SPECTATOR, Caller, Room, RoomRegistry, hash_token
from app.store import SignedIn
from app.web.cookie import secret_in_cookie
from app.web.limits.limiter import Client


def registry_of(connection: HTTPConnection) -> RoomRegistry:
    registry: RoomRegistry = connection.app.state.registry
    return registry


def player_jobs_of(connection: HTTPConnection) -> PlayerJobs:
    jobs: PlayerJobs = connection.app.state.player_jobs
    return jobs


def client_of(connection: HTTPConnection) -> Client:
    return Client(connection.app.state.limiter, connection.client.host if connection.client else "")


def token_of(request: HTTPConnection) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(Code.UNAUTHORIZED, "Send a token as `Authorization: Bearer TOKEN`.")
    return token.strip()


async def signed_in_by(connection: HTTPConnection, token: str | None) -> SignedIn | None:
    """The player whose token this is. With no token at all, the one whose cookie came."""
    services = registry_of(connection).services
    if token is None:
        secret = secret_in_cookie(connection, services.settings)
        return await recognise(services, secret) if secret else None
    if not token.startswith(DEVICE_PREFIX):
        return None
    if (found := await recognise(services, token)) is None:
        raise Refusal(Code.UNAUTHORIZED, "This token is no player's.", "signed_out")
    return found


async def optional_caller_of(request: HTTPConnection) -> Caller:
    """For routes that need no token: any other `Authorization`, such as a proxy's, is ignored."""
    header = request.headers.get("authorization")
    if header is not None and not header.lower().startswith("bearer "):
        return SPECTATOR
    return await caller_by(request, header and header[len("bearer ") :].strip())


async def player_of(request: HTTPConnection) -> str | None:
    return (await optional_caller_of(request)).player


async def require_player(request: HTTPConnection) -> SignedIn:
    if (found := await signed_in_by(request, token_of(request))) is None:
        raise Refusal(Code.UNAUTHORIZED, "This needs a player's token.", "no_player")
    return found


async def caller_by(connection: HTTPConnection, token: str | None) -> Caller:
    if found := await signed_in_by(connection, token):
        return Caller(player=found.player, device=found.device)
    return SPECTATOR if token is None else Caller(hash_token(token))


async def caller_of(request: HTTPConnection) -> Caller:
    return await caller_by(request, token_of(request))


async def seat_of(request: HTTPConnection, room: Room) -> int | None:
    caller = await caller_of(request)
    return room.state.table.seat_held_by(caller)


async def admitted_seat_of(request: HTTPConnection, room: Room) -> int | None:
    """The same, for routes that show the game: a table may be closed to spectators."""
    seat = await seat_of(request, room)
    if not room.state.admits(seat):
        raise Refusal(Code.NO_SPECTATORS, "This table is closed to spectators.")
    return seat
