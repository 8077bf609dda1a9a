"""What a route needs to know of the server and of its caller."""

from starlette.requests import HTTPConnection

from app.refusals import Code, Refusal
from app.rooms import Room, RoomRegistry, hash_token
from app.web.limits.limiter import Client


def registry_of(connection: HTTPConnection) -> RoomRegistry:
    registry: RoomRegistry = connection.app.state.registry
    return registry


def client_of(connection: HTTPConnection) -> Client:
    return Client(connection.app.state.limiter, connection.client.host if connection.client else "")


def token_hash_of(request: HTTPConnection) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal(Code.UNAUTHORIZED, "Send a seat's token as `Authorization: Bearer TOKEN`.")
    return hash_token(token.strip())


def seat_of(request: HTTPConnection, room: Room) -> int | None:
    return room.state.table.seat_held_by(token_hash_of(request))


def admitted_seat_of(request: HTTPConnection, room: Room) -> int | None:
    """The same, for routes that show the game: a table may be closed to spectators."""
    seat = seat_of(request, room)
    if not room.state.admits(seat):
        raise Refusal(Code.NO_SPECTATORS, "This table is closed to spectators.")
    return seat
