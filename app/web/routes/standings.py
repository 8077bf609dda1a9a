"""Who is winning. It is worked out on request, so that no move pays for it."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app import rules
from app.refusals import Code, Refusal
from app.web.bodies import answer
from app.web.context import admitted_seat_of, registry_of
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")


class StandingsNow(Struct):
    """The standings after the room's change number `seq`."""

    seq: int
    standings: rules.Standings
    """From what the caller's seat may know."""
    public: rules.Standings
    """From what a spectator may know, for a screen that several players look at."""


@router.get("/rooms/{room}/standings", **described(StandingsNow, token=True))
async def read_standings(request: Request, room: str) -> Response:
    """What each character would give each side, and the count if the game ended now."""
    async with registry_of(request).visit(room) as here:
        seat, state = await admitted_seat_of(request, here), here.state
    if state.game is None:
        raise Refusal(Code.NOT_PLAYING, "The game has not begun.")
    public = rules.standings(rules.view(state.game))
    own = public if seat is None else rules.standings(rules.view(state.game, seat))
    return answer(StandingsNow(state.seq, own, public))
