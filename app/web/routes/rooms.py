"""Making a room, sitting down, looking and playing."""

from fastapi import APIRouter, Request, Response
from msgspec import Raw

from app import rooms, rules
from app.rooms import (
    Caller,
    Join,
    OpenClaim,
    advice_for,
    hash_token,
    invitation,
    new_secret,
    overview,
    pending_claim,
    require_seat,
)
from app.web import messages
from app.web.addresses import invitation_origin
from app.web.bodies import answer, read_body
from app.web.context import (
    admitted_seat_of,
    caller_of,
    client_of,
    optional_caller_of,
    player_of,
    registry_of,
    seat_of,
)
from app.web.openapi.schema import described
from app.web.routes.commands import submit, submit_for_new_token

router = APIRouter(prefix="/api")


@router.post("/rooms", **described(messages.RoomCreated, messages.NewRoom, status=201))
async def create_room(request: Request) -> Response:
    """Makes a room, with its creator seated as the host."""
    body, registry = await read_body(request, messages.NewRoom), registry_of(request)
    client = client_of(request)
    client.admit_new_room()
    origin = invitation_origin(request, registry.services.settings)
    room, token = await rooms.create_room(
        registry.services,
        origin,
        body.name,
        body.seed,
        body.options,
        body.cards,
        body.key,
        client.address,
        await player_of(request),
    )
    async with registry.visit(room, fresh=False) as made:
        url = invitation(registry.services, room, made.state.table)
    return answer(messages.RoomCreated(room, token, url), 201)


@router.post("/rooms/{room}/seats", **described(messages.SeatTaken, messages.NewSeat, status=201))
async def take_seat(request: Request, room: str) -> Response:
    """Sits down in the lobby. A player who has a seat already gets a token for that one."""
    body, registry = await read_body(request, messages.NewSeat), registry_of(request)
    tokens, key = registry.services.tokens, body.key
    player = None if body.guest else await player_of(request)
    if player:
        token = tokens.players_seat(room, player)
    else:
        token = tokens.token("seat", room, key or new_secret(), body.name)
    async with registry.visit(room) as here:
        caller, join = Caller(hash_token(token), player), Join(body.name)
        await submit_for_new_token(client_of(request), here, caller, join, key)
    return answer(messages.SeatTaken(token), 201)


@router.post(
    "/rooms/{room}/claims", **described(messages.ClaimOpened, messages.NewClaim, status=201)
)
async def claim_seat(request: Request, room: str) -> Response:
    """Asks for a seat whose token is lost. Another player must confirm, unless you held it."""
    body, registry = await read_body(request, messages.NewClaim), registry_of(request)
    token = registry.services.tokens.token("claim", room, body.key or new_secret(), body.seat)
    token_hash, asker = hash_token(token), await optional_caller_of(request)
    caller, claim = Caller(token_hash, asker.player), OpenClaim(body.seat, asker)
    async with registry.visit(room) as here:
        await submit_for_new_token(client_of(request), here, caller, claim)
        return answer(messages.ClaimOpened(token, pending_claim(here.state.table, token_hash)), 201)


@router.get("/rooms/{room}", **described(messages.Viewed, token=True))
async def view_room(request: Request, room: str) -> Response:
    """What this viewer may know."""
    async with registry_of(request).visit(room) as here:
        seat = await seat_of(request, here)
        return answer(messages.Viewed(here.state.seq, here.views.of(seat)))


@router.get("/rooms/{room}/log", **described(messages.Lines, token=True))
async def read_log(request: Request, room: str) -> Response:
    """All that has happened, and the latest chat."""
    async with registry_of(request).visit(room) as here:
        await admitted_seat_of(request, here)
        history = here.history
        return answer(messages.Lines(here.state.seq, list(history.log), list(history.chat)))


@router.get("/rooms/{room}/legal", **described(messages.LegalMoves, token=True))
async def list_legal_moves(request: Request, room: str) -> Response:
    """The moves that this seat may make now, each ready to send."""
    async with registry_of(request).visit(room) as here:
        seat, state = await seat_of(request, here), here.state
    moves: list[Raw] = []
    if state.game is not None and seat is not None and seat == state.turn:
        moves = await client_of(request).collect(rules.legal(state.game, seat))
    return answer({"seq": state.seq, "commands": moves})


@router.post(
    "/rooms/{room}/commands", **described(messages.Stored, messages.Submission, token=True)
)
async def send_command(request: Request, room: str) -> Response:
    """Makes a move or gives a room command, and answers once it is stored."""
    body = await read_body(request, messages.Submission)
    async with registry_of(request).visit(room, fresh=False) as here:
        seq = await submit(client_of(request), here, await caller_of(request), body)
    return answer(messages.Stored(seq))


@router.post("/rooms/{room}/advice", **described(messages.Advised, messages.Question, token=True))
async def ask_advice(request: Request, room: str) -> Response:
    """What a half-made move could become, with a preview of each outcome."""
    body = await read_body(request, messages.Question)
    async with registry_of(request).visit(room) as here:
        seat = require_seat(await seat_of(request, here))
        advice = advice_for(here.state, seat, body.draft)
        return answer(messages.Advised(here.state.seq, advice))


@router.get("/rooms/{room}/hint", **described(messages.Hint, token=True))
async def ask_hint(request: Request, room: str) -> Response:
    """The move that the strongest bot would make, and why, where the table allows hints."""
    registry = registry_of(request)
    async with registry.visit(room) as here:
        seat, seq = require_seat(await seat_of(request, here)), here.state.seq
        client = client_of(request)
        client.admit_hint()
        hint = await registry.scheduler.bots.hint(here, seat, client.address)
        return answer(messages.Hint(seq, hint.move, hint.why))


@router.post("/overview", **described(messages.Overview, messages.HeldSeats))
async def look_over_rooms(request: Request) -> Response:
    """Where each of these rooms stands, and whose turn it is."""
    body = await read_body(request, messages.HeldSeats)
    held: dict[str, list[str]] = {seat.room: [] for seat in body.seats}
    for seat in body.seats:
        if seat.token:
            held[seat.room].append(hash_token(seat.token))
    services, player = registry_of(request).services, await player_of(request)
    return answer(messages.Overview(await overview(services.store, held, player, services)))


@router.get("/push-key", **described(messages.PushKey))
async def read_push_key(request: Request) -> Response:
    """The key with which a browser subscribes to push messages."""
    return answer(messages.PushKey(registry_of(request).push_sender.public_key))
