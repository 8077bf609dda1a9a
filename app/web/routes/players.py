"""Becoming a player, and one's own name and tables."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.languages import Language, best_language
from app.players import identity
from app.players.tables import adopt_seats, tables_of
from app.rooms import RoomSummary
from app.web.bodies import answer, read_body
from app.web.context import client_of, registry_of, require_player, signed_in_by, token_of
from app.web.cookie import give_cookie, renew_cookie
from app.web.messages import HeldSeats, RetryKey
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")


class NewPlayer(Struct):
    name: str
    language: Language | None = None
    key: RetryKey | None = None


class PlayerCreated(Struct):
    """`player` is a public id, and `token` this device's secret."""

    player: str
    token: str


class Me(Struct):
    player: str
    name: str


class MyTables(Struct):
    tables: list[RoomSummary]


class Adopted(Struct):
    """The rooms in which the seat that was handed in is now the caller's."""

    rooms: list[str]


@router.post("/players", **described(PlayerCreated, NewPlayer, status=201))
async def create_player(request: Request) -> Response:
    """Makes a player. Our own pages also get the token as a cookie."""
    body, services = await read_body(request, NewPlayer), registry_of(request).services
    client_of(request).admit_new_player()
    language = body.language or best_language(request.headers.get("accept-language", ""))
    player, token = await identity.create_player(services, body.name, language, body.key)
    response = answer(PlayerCreated(player, token), 201)
    give_cookie(request, services.settings, response, token)
    return response


@router.get("/me", **described(Me, token=True))
async def read_me(request: Request) -> Response:
    """The caller's player. It renews the cookie. With `?optional=true`, a stranger gets 204."""
    is_optional = request.query_params.get("optional") == "true"
    me = await (
        signed_in_by(request, token_of(request)) if is_optional else require_player(request)
    )
    if me is None:
        return Response(status_code=204, headers={"cache-control": "no-store"})
    response = answer(Me(me.player, me.name))
    renew_cookie(request, registry_of(request).services.settings, response)
    return response


@router.get("/me/tables", **described(MyTables, token=True))
async def list_my_tables(request: Request) -> Response:
    """The lobbies and running games in which the caller has a seat, those that wait first."""
    me = await require_player(request)
    return answer(MyTables(await tables_of(registry_of(request).services.store, me.player)))


@router.post("/me/seats", **described(Adopted, HeldSeats, token=True))
async def adopt_held_seats(request: Request) -> Response:
    """Ties seats whose tokens the caller holds to their player, finished games included."""
    body, me = await read_body(request, HeldSeats), await require_player(request)
    held = [(seat.room, seat.token) for seat in body.seats if seat.token]
    client = client_of(request)
    client.charge(20 * len(held))  # each loads a room
    return answer(Adopted(await adopt_seats(registry_of(request), me.player, held)))
