"""Becoming a player, one's own name, tables and data, and ceasing to be one."""

from typing import cast, get_args

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.languages import Language, best_language
from app.players import identity
from app.players.devices import label_of
from app.players.invitations import Invitation, invitations_to
from app.players.personal_data import MyData, data_of
from app.players.ratings import ratings_of
from app.players.tables import Intent, adopt_seats, remove_table, tables_of
from app.refusals import Code, Refusal
from app.rooms import RoomSummary, clean_name, hash_token, is_room_id
from app.store import SignedIn
from app.web.bodies import answer, read_body
from app.web.context import (
    client_of,
    player_jobs_of,
    registry_of,
    require_player,
    signed_in_by,
    token_of,
)
from app.web.cookie import clear_cookie, give_cookie, renew_cookie, secret_in_cookie
from app.web.errors import refuse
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
    invitations: list[Invitation]
    now: float
    """The server's time, against which to read a deadline."""


class NewName(Struct):
    name: str


class PublicPlayer(Struct):
    """All that anyone else can learn of a player."""

    name: str
    rating: float | None
    rated_games: int


class Done(Struct):
    """There is nothing more to say."""


class Adopted(Struct):
    """The rooms in which the seat that was handed in is now the caller's."""

    rooms: list[str]


async def changing_player(request: Request) -> SignedIn:
    """The caller of a route that writes to their own data."""
    me = await require_player(request)
    client_of(request).admit_own_change(me.player)
    return me


@router.post("/players", **described(PlayerCreated, NewPlayer, status=201))
async def create_player(request: Request) -> Response:
    """Makes a player. Our own pages also get the token as a cookie."""
    body, services = await read_body(request, NewPlayer), registry_of(request).services
    client_of(request).admit_new_player()
    language = body.language or best_language(request.headers.get("accept-language", ""))
    label = label_of(request.headers.get("user-agent", ""))
    player, token = await identity.create_player(services, body.name, language, body.key, label)
    response = answer(PlayerCreated(player, token), 201)
    give_cookie(request, services.settings, response, token)
    return response


@router.get("/players/{player}", **described(PublicPlayer))
async def read_player(request: Request, player: str) -> Response:
    """A player's name and rating."""
    store = registry_of(request).services.store
    name = await store.players.name_of(player) if is_room_id(player) else None
    if name is None:
        raise Refusal(Code.NOT_FOUND, "There is no such player.", "player")
    (rated,) = await ratings_of(store, [player])
    return answer(PublicPlayer(name, rated.rating, rated.rated_games))


@router.get("/me", **described(Me, token=True, other_status=204))
async def read_me(request: Request) -> Response:
    """The caller's player. It renews the cookie. With `?optional=true`, a stranger gets 204."""
    is_optional = request.query_params.get("optional") == "true"
    me = await (
        signed_in_by(request, token_of(request)) if is_optional else require_player(request)
    )
    if me is None:
        return await _stranger(request)
    response = answer(Me(me.player, me.name))
    renew_cookie(request, registry_of(request).services.settings, response)
    return response


async def _stranger(request: Request) -> Response:
    """A browser that was signed out is told so once, and then forgets its seats' tokens."""
    services = registry_of(request).services
    secret = None if token_of(request) else secret_in_cookie(request, services.settings)
    if secret and await services.store.devices.was_signed_out(hash_token(secret)):
        response = await refuse(request, identity.signed_out())
        clear_cookie(request, services.settings, response)
        return response
    return Response(status_code=204, headers={"cache-control": "no-store"})


@router.patch("/me", **described(Me, NewName, token=True))
async def rename_me(request: Request) -> Response:
    """Changes the caller's name. Seats keep the names under which they were taken."""
    body, me = await read_body(request, NewName), await changing_player(request)
    name = clean_name(body.name)
    await registry_of(request).services.store.players.rename(me.player, name)
    return answer(Me(me.player, name))


@router.delete("/me", **described(Done, token=True))
async def delete_me(request: Request) -> Response:
    """Deletes the caller's player for good. Their games stay for the others, with no name."""
    await player_jobs_of(request).delete((await require_player(request)).player)
    response = answer(Done())
    clear_cookie(request, registry_of(request).services.settings, response)
    return response


@router.get("/me/data", **described(MyData, token=True))
async def export_my_data(request: Request) -> Response:
    """All that is stored of the caller, as a file."""
    me = await require_player(request)
    client_of(request).admit_export(me.player)
    response = answer(await data_of(registry_of(request).services.store, me))
    response.headers["content-disposition"] = 'attachment; filename="troyes-my-data.json"'
    return response


@router.get("/me/tables", **described(MyTables, token=True))
async def list_my_tables(request: Request) -> Response:
    """The lobbies and running games in which the caller has a seat, those that wait first."""
    me, services = await require_player(request), registry_of(request).services
    tables = await tables_of(services.store, me.player, services)
    client_of(request).charge(len(tables) // 5)
    invitations = await invitations_to(services.store, me.player)
    return answer(MyTables(tables, invitations, round(services.clock.now(), 3)))


@router.delete("/me/tables/{room}", **described(Done, token=True))
async def remove_my_table(request: Request, room: str) -> Response:
    """Declines an invitation to this room, leaves its lobby, or resigns its game.

    With `?intent=decline` it only declines, and with `?intent=leave` it never resigns.
    """
    me, intent = await changing_player(request), request.query_params.get("intent", "resign")
    if intent not in get_args(Intent):
        raise Refusal(Code.MALFORMED, "`intent` is `decline`, `leave` or `resign`.")
    await remove_table(registry_of(request), me.player, room, cast(Intent, intent))
    return answer(Done())


@router.post("/me/seats", **described(Adopted, HeldSeats, token=True))
async def adopt_held_seats(request: Request) -> Response:
    """Ties seats whose tokens the caller holds to their player, finished games included."""
    body, me = await read_body(request, HeldSeats), await require_player(request)
    held = [(seat.room, seat.token) for seat in body.seats if seat.token]
    client = client_of(request)
    client.charge(20 * len(held))  # each loads a room
    return answer(Adopted(await adopt_seats(registry_of(request), me.player, held)))
