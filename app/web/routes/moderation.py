"""Muting, blocking and reporting."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.players import moderation
from app.players.moderation import Avoidance, AvoidedPlayer, PersonAtTable
from app.rooms import is_room_id
from app.web.bodies import answer, read_body
from app.web.context import client_of, registry_of, require_player
from app.web.openapi.schema import described
from app.web.routes.players import Done, changing_player

_COST_OF_A_LIST = 5

router = APIRouter(prefix="/api")


class AvoidedPlayers(Struct):
    avoided: list[AvoidedPlayer]


class NewAvoidance(Struct):
    how: Avoidance


class OthersAtTable(Struct):
    people: list[PersonAtTable]


class NewReport(Struct):
    member: int
    text: str


@router.get("/me/avoided", **described(AvoidedPlayers, token=True))
async def list_avoided(request: Request) -> Response:
    """Those whom the caller has muted or blocked."""
    me, store = await require_player(request), registry_of(request).services.store
    client_of(request).charge(_COST_OF_A_LIST)
    return answer(AvoidedPlayers(await moderation.avoided_by(store, me.player)))


@router.put("/me/avoided/{player}", **described(Done, NewAvoidance, token=True))
async def avoid_player(request: Request, player: str) -> Response:
    """Mutes or blocks a player, who is not told."""
    body, me = await read_body(request, NewAvoidance), await changing_player(request)
    await moderation.avoid(registry_of(request), me.player, player, body.how)
    return answer(Done())


@router.delete("/me/avoided/{player}", **described(Done, token=True))
async def stop_avoiding_player(request: Request, player: str) -> Response:
    """Ends a mute or a block."""
    me = await changing_player(request)
    if is_room_id(player):
        await registry_of(request).services.store.moderation.stop_avoiding(me.player, player)
    return answer(Done())


@router.get("/rooms/{room}/people", **described(OthersAtTable, token=True))
async def list_people(request: Request, room: str) -> Response:
    """For a player who has a seat: the other people, and whether each is muted or blocked."""
    me, registry = await require_player(request), registry_of(request)
    client_of(request).charge(_COST_OF_A_LIST)
    async with registry.visit(room) as here:
        people = await moderation.others_at(registry.services.store, here, me.player)
    return answer(OthersAtTable(people))


@router.post("/rooms/{room}/reports", **described(Done, NewReport, status=201, token=True))
async def report_person(request: Request, room: str) -> Response:
    """Tells the server's host about someone who sits at the caller's table, or spoke there."""
    body, me = await read_body(request, NewReport), await require_player(request)
    client_of(request).admit_report()
    registry = registry_of(request)
    async with registry.visit(room) as here:
        await moderation.report(registry.services, here, me.player, body.member, body.text)
    return answer(Done(), 201)
