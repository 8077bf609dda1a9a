"""A game's past: its replay, its luck, its file, and opening such a file."""

from datetime import UTC, datetime

from fastapi import APIRouter, Request, Response
from msgspec import Raw, Struct

from app.records.errors import RecordError
from app.records.luck import Luck
from app.records.parsing import MOST_BYTES
from app.records.recalling import luck_at, record_of, replay_of
from app.records.record import Record, write_record
from app.records.replay import Replay
from app.records.uploads import check_upload
from app.refusals import Code, Refusal
from app.web.bodies import answer, read_bytes
from app.web.context import admitted_seat_of, client_of, registry_of
from app.web.openapi.schema import described

router = APIRouter(prefix="/api")


class LuckSoFar(Struct):
    """For each seat, and for the King in a solo game."""

    luck: list[Luck]


@router.get("/rooms/{room}/record", **described(Record, token=True))
async def export_record(request: Request, room: str) -> Response:
    """The whole game as a file, once it is finished."""
    client_of(request).admit_record()
    registry = registry_of(request)
    async with registry.visit(room) as here:
        await admitted_seat_of(request, here)
        record = await record_of(registry.services.store, here)
    response = answer(Raw(write_record(record)))
    name = f"troyes-{datetime.fromtimestamp(record.ended_at, UTC):%Y-%m-%d-%H%M}.json"
    response.headers["content-disposition"] = f'attachment; filename="{name}"'
    return response


@router.get("/rooms/{room}/replay", **described(Replay, token=True))
async def read_replay(request: Request, room: str) -> Response:
    """Every position so far: with the caller's secrets during a game, and with all after it."""
    client_of(request).admit_record()
    registry = registry_of(request)
    async with registry.visit(room) as here:
        return answer(
            await replay_of(registry.services.store, here, await admitted_seat_of(request, here))
        )


@router.get("/rooms/{room}/luck", **described(LuckSoFar, token=True))
async def read_luck(request: Request, room: str) -> Response:
    """How each side's dice have fallen, beside what is expected."""
    async with registry_of(request).visit(room) as here:
        await admitted_seat_of(request, here)
        return answer(LuckSoFar(luck_at(here)))


@router.post("/records/check", **described(Replay, body="application/octet-stream"))
async def check_record(request: Request) -> Response:
    """Verifies an exported game, sent as it is, and gives its replay. Nothing is stored."""
    client, workers = client_of(request), registry_of(request).services.workers
    client.admit_record()
    file = await read_bytes(request, MOST_BYTES)
    try:
        return answer(Raw(await check_upload(workers, file, client.address)))
    except RecordError as error:
        raise refusal_of(error) from None


def refusal_of(error: RecordError) -> Refusal:
    code = Code.TOO_LARGE if error.reason == "too_large" else Code.BAD_RECORD
    return Refusal(code, str(error), error.reason, **error.details)
