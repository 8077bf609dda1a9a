"""Reads what a client sent, and writes JSON answers."""

import asyncio
from functools import cache
from itertools import accumulate
from typing import Any, TypeVar, cast

from msgspec import DecodeError, Struct, json
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from app.refusals import Code, Refusal
from app.web.context import client_of, registry_of
from app.web.limits.rates import BYTES_PER_REQUEST, DEEPEST_NESTING, LARGEST_BODY, MOST_CONTAINERS
from app.web.messages import RequestId

_ALL_BUT_MARKS = bytes(byte for byte in range(256) if byte not in b'[]{}"')

T = TypeVar("T")


class _Identified(Struct):
    id: RequestId | None = None


@cache
def _decoder(kind: Any) -> json.Decoder[Any]:
    return json.Decoder(kind)


def decode(data: bytes | str, kind: type[T]) -> T:
    try:
        if len(data) > 2 * DEEPEST_NESTING:
            _check_nesting(data.encode() if isinstance(data, str) else data)
        decoded: T = _decoder(cast(Any, kind)).decode(data)
        return decoded
    except (DecodeError, UnicodeError) as error:
        raise Refusal(Code.MALFORMED, str(error)[:300]) from None


def _check_nesting(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= DEEPEST_NESTING:
        return
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    marks = unescaped.translate(None, _ALL_BUT_MARKS).replace(b'""', b"").decode()
    brackets = "".join(marks.split('"')[::2])
    # Past this many, one of the limits is broken, or the text is no JSON.
    steps = [1 if bracket in "[{" else -1 for bracket in brackets[: 2 * MOST_CONTAINERS + 1]]
    if any(depth > DEEPEST_NESTING for depth in accumulate(steps)):
        raise Refusal(Code.MALFORMED, f"JSON is nested at most {DEEPEST_NESTING} deep.")
    if steps.count(1) > MOST_CONTAINERS:
        raise Refusal(Code.MALFORMED, f"JSON has at most {MOST_CONTAINERS} arrays and objects.")


def id_in(data: bytes | str) -> str | None:
    """The `id` of a message that may be malformed in every other way."""
    try:
        return decode(data, _Identified).id
    except Refusal:
        return None


async def read_bytes(request: Request, limit: int = LARGEST_BODY) -> bytes:
    body, client = bytearray(), client_of(request)
    _check_size(int(request.headers.get("content-length", 0)), limit)
    try:
        with client.uploading() as admit_bytes:
            async with asyncio.timeout(registry_of(request).services.settings.client_timeout):
                async for chunk in request.stream():
                    body += chunk
                    _check_size(len(body), limit)
                    admit_bytes(len(body))
    except (ClientDisconnect, TimeoutError):
        raise Refusal(Code.MALFORMED, "The body was cut short.") from None
    client.charge(min(len(body), LARGEST_BODY) // BYTES_PER_REQUEST)
    return bytes(body)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(Code.TOO_LARGE, f"A body has at most {limit} bytes.")


async def read_body(request: Request, kind: type[T]) -> T:
    return decode(await read_bytes(request), kind)


def answer(body: object, status: int = 200) -> Response:
    headers = {"cache-control": "no-store"}
    return Response(json.encode(body), status, headers, "application/json")
