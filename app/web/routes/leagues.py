"""Making a league, joining it, running it, and its standings."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.leagues.commands import LeagueCommand, OpenRound
from app.leagues.creating import NewLeague, new_league
from app.leagues.league import read_league
from app.leagues.leagues import Current, Leagues
from app.leagues.spreadsheet import standings_csv
from app.leagues.views import LeagueSummary, LeagueView, league_url, summary_of, view_of
from app.web.addresses import request_origin
from app.web.bodies import answer, read_body
from app.web.context import client_of, registry_of, require_player
from app.web.openapi.schema import described

_LEAGUES_LISTED = 30
_COST_OF_A_READ = 5
"""In requests: the standings are worked out each time."""

router = APIRouter(prefix="/api")


class LeagueCreated(Struct):
    """`url` is the one link for everybody."""

    league: str
    url: str


class LeagueRequest(Struct, forbid_unknown_fields=True):
    command: LeagueCommand


class MyLeagues(Struct):
    leagues: list[LeagueSummary]


@router.post("/leagues", **described(LeagueCreated, NewLeague, status=201, token=True))
async def create_league(request: Request) -> Response:
    """The caller becomes its organiser, and has no seat until they join it."""
    body, me = await read_body(request, NewLeague), await require_player(request)
    client_of(request).admit_new_league()
    services = registry_of(request).services
    league = new_league(services, request_origin(request, services.settings), me.player, body)
    await _leagues(request).create(league)
    return answer(LeagueCreated(league.id, league_url(league, services.settings)), 201)


@router.get("/leagues/{league}", **described(LeagueView))
async def read_league_view(request: Request, league: str) -> Response:
    """Its members, rounds and standings, for anyone who has its link."""
    return answer(_view(request, await _leagues(request).read(league)))


@router.get("/leagues/{league}/standings.csv", **described("text/csv"))
async def download_standings(request: Request, league: str) -> Response:
    """The standings for a spreadsheet, in UTF-8."""
    view = _view(request, await _leagues(request).read(league))
    headers = {
        "cache-control": "no-store",
        "content-disposition": f'attachment; filename="troyes-league-{view.league}.csv"',
    }
    return Response(standings_csv(view), headers=headers, media_type="text/csv")


@router.post(
    "/leagues/{league}/members", **described(LeagueView, status=201, token=True, other_status=202)
)
async def join_league(request: Request, league: str) -> Response:
    """The caller joins. A latecomer gets 202, and waits for the organiser to admit them."""
    player = await _sender(request)
    current = await _leagues(request).join(league, player)
    waits = current.league.members.get(player) == "waiting"
    return answer(_view(request, current), 202 if waits else 201)


@router.post("/leagues/{league}/start", **described(LeagueView, token=True))
async def start_league(request: Request, league: str) -> Response:
    """The organiser opens round 1. Asking again opens no other."""
    current = await _leagues(request).run(league, await _sender(request), OpenRound(1))
    return answer(_view(request, current))


@router.post("/leagues/{league}/commands", **described(LeagueView, LeagueRequest, token=True))
async def send_league_command(request: Request, league: str) -> Response:
    """`leave` is any member's, and the rest are the organiser's."""
    body = await read_body(request, LeagueRequest)
    current = await _leagues(request).run(league, await _sender(request), body.command)
    return answer(_view(request, current))


@router.get("/me/leagues", **described(MyLeagues, token=True))
async def list_my_leagues(request: Request) -> Response:
    """The leagues that the caller plays in or organises, the unfinished ones first."""
    me = await require_player(request)
    stored = await registry_of(request).services.store.leagues.of_player(me.player, _LEAGUES_LISTED)
    client_of(request).charge(_COST_OF_A_READ * len(stored))
    own = (each for each in map(read_league, stored) if each.concerns(me.player))
    return answer(MyLeagues([summary_of(each, me.player) for each in own]))


def _leagues(request: Request) -> Leagues:
    return Leagues(registry_of(request))


async def _sender(request: Request) -> str:
    player = (await require_player(request)).player
    client_of(request).admit_league_command(player)
    return player


def _view(request: Request, current: Current) -> LeagueView:
    client_of(request).charge(_COST_OF_A_READ)
    return view_of(current, registry_of(request).services.settings)
