"""The list of open tables, finding a game, and waiting for it."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.open_tables.finding import find_game
from app.open_tables.listing import OpenTable, open_tables
from app.open_tables.waiting import note_waiting
from app.rooms import Pace, Status, invitation
from app.web.addresses import invitation_origin
from app.web.bodies import answer, read_body
from app.web.context import caller_of, client_of, player_of, registry_of, require_player
from app.web.messages import RoomCreated
from app.web.openapi.schema import described

_COST_OF_THE_LIST = 5

router = APIRouter(prefix="/api")


class OpenTables(Struct):
    tables: list[OpenTable]


class GameWish(Struct, forbid_unknown_fields=True):
    table_size: Annotated[int, Meta(ge=2, le=4)]
    pace: Pace = "live"


class WaitedFor(Struct):
    status: Status
    free_seats: int


@router.get("/tables", **described(OpenTables, token=True))
async def list_open_tables(request: Request) -> Response:
    """The listed tables that have a free seat, and the listed games that can be watched."""
    client_of(request).charge(_COST_OF_THE_LIST)
    tables = await open_tables(registry_of(request).services, await player_of(request))
    return answer(OpenTables(tables))


@router.post("/tables/find", **described(RoomCreated, GameWish, token=True))
async def find_a_game(request: Request) -> Response:
    """Seats the caller at a listed table that fits, or opens one. Asking again changes nothing."""
    body, me = await read_body(request, GameWish), await require_player(request)
    registry = registry_of(request)
    services, client = registry.services, client_of(request)
    client.admit_search(me.player)
    client.admit_new_room()
    origin = invitation_origin(request, services.settings)
    room = await find_game(registry, me, body.table_size, body.pace, origin)
    async with registry.visit(room, fresh=False) as found:
        url = invitation(services, room, found.state.table)
    return answer(RoomCreated(room, services.tokens.players_seat(room, me.player), url))


@router.post("/rooms/{room}/wait", **described(WaitedFor, token=True))
async def keep_waiting(request: Request, room: str) -> Response:
    """Says that the caller still waits for this table, with no socket open on it."""
    registry, caller = registry_of(request), await caller_of(request)
    client_of(request).admit_wait(caller.key)
    async with registry.visit(room) as here:
        await note_waiting(registry.services, here, caller)
        state = here.state
    return answer(WaitedFor(state.status, 0 if state.game else state.table.free_seats))
