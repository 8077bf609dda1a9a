"""The leaderboard, a player's curve, and the ratings at a table."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.open_tables.listing import require_public
from app.players import ratings
from app.players.ratings import Leader, PlayerRating, RatingChange
from app.web.bodies import answer
from app.web.context import admitted_seat_of, client_of, registry_of, require_player
from app.web.openapi.schema import described

_COST_OF_A_LIST = 10

router = APIRouter(prefix="/api")


class Leaderboard(Struct):
    leaders: list[Leader]


class MyRating(Struct):
    """`curve` has the latest 500 games, oldest first."""

    now: PlayerRating
    curve: list[RatingChange]


class TableRatings(Struct):
    """Each list is by seat. `changes` is empty until a rated game has ended and counted."""

    ratings: list[PlayerRating]
    changes: list[RatingChange]


@router.get("/leaderboard", **described(Leaderboard))
async def read_leaderboard(request: Request) -> Response:
    """The best hundred of those whose rating is settled, and who have played lately."""
    services = registry_of(request).services
    require_public(services.settings)
    client_of(request).charge(_COST_OF_A_LIST)
    return answer(Leaderboard(await ratings.leaderboard(services.store, services.clock.now())))


@router.get("/me/rating", **described(MyRating, token=True))
async def read_my_rating(request: Request) -> Response:
    """The caller's rating, and what each game did to it."""
    me, store = await require_player(request), registry_of(request).services.store
    client_of(request).charge(_COST_OF_A_LIST)
    (now,) = await ratings.ratings_of(store, [me.player])
    return answer(MyRating(now, await ratings.curve_of(store, me.player)))


@router.get("/rooms/{room}/ratings", **described(TableRatings, token=True))
async def read_table_ratings(request: Request, room: str) -> Response:
    """At a rated table, its players' ratings. At any other, two empty lists."""
    registry = registry_of(request)
    async with registry.visit(room) as here:
        await admitted_seat_of(request, here)
        table, store = here.state.table, registry.services.store
    if not table.options.rated:
        return answer(TableRatings([], []))
    seated = await ratings.ratings_of(store, [member.player for member in table.members])
    return answer(TableRatings(seated, await ratings.changes_in(store, room)))
