"""A player's finished games, their record, and inviting a past rival."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from msgspec import Meta, Struct

from app.players import history
from app.players.invitations import invite
from app.refusals import Code, Refusal
from app.web.bodies import answer, read_body
from app.web.context import client_of, registry_of, require_player
from app.web.openapi.schema import described
from app.web.routes.players import Done, changing_player

router = APIRouter(prefix="/api")

_Id = Annotated[str, Meta(pattern=r"^[a-z2-7]{16}$")]


class NewInvitation(Struct):
    player: _Id
    room: _Id


@router.get("/me/games", **described(history.MyGames, token=True))
async def list_my_games(request: Request) -> Response:
    """The caller's finished games, newest first. `?before=` takes a `next`, `?limit=` a size."""
    me, query = await require_player(request), request.query_params
    limit = query.get("limit", str(history.PAGE))
    if not (len(limit) <= 3 and limit.isdecimal() and 1 <= int(limit) <= history.LARGEST_PAGE):
        raise Refusal(Code.MALFORMED, f"`limit` is from 1 to {history.LARGEST_PAGE}.")
    store, before = registry_of(request).services.store, query.get("before") or query.get("next")
    return answer(await history.games_of(store, me.player, before, int(limit)))


@router.get("/me/record", **described(history.MyRecord, token=True))
async def read_my_record(request: Request) -> Response:
    """How the caller has fared against each rival, each computer level and the King."""
    me = await require_player(request)
    record = await history.record_of(registry_of(request).services.store, me.player)
    client_of(request).charge(5 + record.played // 20)
    return answer(record)


@router.post("/invitations", **described(Done, NewInvitation, status=201, token=True))
async def invite_rival(request: Request) -> Response:
    """Asks someone with whom the caller has finished a game to a lobby in which the caller sits."""
    body, me = await read_body(request, NewInvitation), await changing_player(request)
    await invite(registry_of(request), me, body.player, body.room)
    return answer(Done(), 201)
