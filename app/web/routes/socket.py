"""A room's WebSocket: the client's hello, then an answer to each of its messages."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import cast

import structlog
from fastapi import APIRouter, WebSocket
from starlette.status import WS_1000_NORMAL_CLOSURE

from app.players.identity import signed_out
from app.refusals import Code, Refusal, no_such_room
from app.rooms import (
    Attention,
    Caller,
    Room,
    Viewer,
    advice_for,
    as_text,
    hash_token,
    require_seat,
)
from app.store import Unavailable
from app.web import messages
from app.web.bodies import decode, id_in
from app.web.context import caller_by, client_of, player_jobs_of, registry_of
from app.web.errors import STATUS, problem_of
from app.web.limits.limiter import Client
from app.web.routes.commands import submit
from app.web.shutdown import Shutdown
from app.web.transport.buffered_socket import BufferedSocket
from app.web.transport.socket import HANDOVER, Socket, SocketClosed

Attend = Callable[[Socket, Client], Awaitable[None]]
_CLIENT_MESSAGE = cast(type[messages.ClientMessage], messages.ClientMessage)

log = structlog.get_logger()
router = APIRouter()


@router.websocket("/api/rooms/{room_id}/ws")
async def room_socket(websocket: WebSocket, room_id: str) -> None:
    await serve_socket(websocket, partial(_attend, room_id))


# It matches every path, so other socket routes must come before it.
@router.websocket("/{path:path}")
async def unknown_socket(websocket: WebSocket) -> None:
    async def refuse(socket: Socket, client: Client) -> None:
        raise no_such_room()

    await serve_socket(websocket, refuse)


async def serve_socket(websocket: WebSocket, attend: Attend) -> None:
    """The whole body of every socket route, which may return before `attend` runs.

    `attend` finds the headers in `socket.handshake`. What it raises becomes an error message and a
    close code.
    """
    conversation = partial(_with_limits_and_errors, attend)
    if hand_over := (websocket.scope.get("extensions") or {}).get(HANDOVER):
        hand_over(conversation)
    else:
        timeout = registry_of(websocket).services.settings.client_timeout
        async with BufferedSocket(websocket, timeout) as socket:
            await conversation(socket)


async def _with_limits_and_errors(attend: Attend, socket: Socket) -> None:
    client = client_of(socket.handshake)
    try:
        with client.holding_socket():
            await attend(socket, client)
        socket.close(WS_1000_NORMAL_CLOSURE)
    except SocketClosed:
        pass
    except Exception as error:
        _close_with(socket, error)


def _close_with(socket: Socket, error: Exception) -> None:
    refusal = _error_message(error, None)
    socket.send(as_text(refusal))
    socket.close(4000 + STATUS[refusal.code])


def _until_signed_out(socket: Socket, device: str | None) -> AbstractContextManager[None]:
    if device is None:
        return nullcontext()

    def close() -> None:
        _close_with(socket, signed_out())
        socket.wake()

    return player_jobs_of(socket.handshake).until_signed_out(device, close)


async def _attend(room_id: str, socket: Socket, client: Client) -> None:
    hello = await _read_hello(socket)
    socket.inflates_binary = hello.inflates
    caller = await caller_by(socket.handshake, hello.token)
    if hello.only_others:
        caller = Caller(device=caller.device)
    others = None if hello.others is None else [Caller(hash_token(each)) for each in hello.others]
    viewer = Viewer(socket, caller, hello.advice, others)
    async with registry_of(socket.handshake).visit(room_id) as room:
        await room.note_attention(viewer, hello.attention)
        room.admit(viewer, hello.log_from, hello.show)
        try:
            with _until_signed_out(socket, caller.device):
                await _converse(socket, client, room, viewer)
        finally:
            room.dismiss(viewer)


async def _read_hello(socket: Socket) -> messages.Hello:
    timeout = registry_of(socket.handshake).services.settings.client_timeout
    try:
        async with asyncio.timeout(timeout):
            hello = decode(await socket.receive() or "", _CLIENT_MESSAGE)
    except TimeoutError:
        hello = None
    if not isinstance(hello, messages.Hello):
        raise Refusal(Code.MALFORMED, 'The first message is {"type": "hello"}.')
    return hello


async def _converse(socket: Socket, client: Client, room: Room, viewer: Viewer) -> None:
    shutdown: Shutdown = socket.handshake.app.state.shutdown
    while not room.is_deleted:
        if viewer.is_behind and viewer.keeps_up:
            room.send_snapshot(viewer)
        text = await socket.receive()
        # In a shutdown the socket is about to close, and the client will ask again elsewhere.
        if text is None or shutdown.has_begun:
            continue
        shutdown.in_flight += 1
        try:
            client.admit_message(len(text))
            reply = await _reply(socket, decode(text, _CLIENT_MESSAGE), client, room, viewer)
        except Exception as error:
            reply = _error_message(error, id_in(text), room=room.id)
        finally:
            shutdown.in_flight -= 1
        if reply is not None:
            socket.send(as_text(reply))
    raise no_such_room()


async def _reply(
    socket: Socket,
    message: messages.ClientMessage,
    client: Client,
    room: Room,
    viewer: Viewer,
) -> object:
    match message:
        case messages.CommandMessage():
            sender = _sender(viewer, message.by)
            return messages.Ack(message.id, await submit(client, room, sender, message))
        case messages.Show():
            client.admit_command(viewer.caller.key)
            room.broadcast.show(viewer, room.state.table, message.seat)
            room.send_snapshot(viewer, message.log_from)
            return None
        case messages.AdviceMessage():
            advice = advice_for(room.state, require_seat(viewer.seat), message.draft)
            return messages.AdviceAnswer(message.id, room.state.seq, advice)
        case Attention():
            await room.note_attention(viewer, message)
            return None
        case messages.Ping():
            services = registry_of(socket.handshake).services
            is_cut_off = not services.is_database_up
            return messages.Pong(room.state.seq, round(services.clock.now(), 3), is_cut_off)
        case messages.Hello():
            raise Refusal(Code.MALFORMED, "A socket says hello once.")


def _sender(viewer: Viewer, place: int | None) -> Caller:
    if place is None:
        return viewer.caller
    if place >= len(viewer.callers):
        raise Refusal(Code.MALFORMED, "`by` names none of the hello's tokens.")
    return viewer.callers[place]


def _error_message(error: Exception, message_id: str | None, **where: str) -> messages.ErrorMessage:
    if not isinstance(error, Refusal | Unavailable):
        log.exception("message_failed", **where)
    problem = problem_of(error)
    return messages.ErrorMessage(
        problem.code, problem.message, problem.reason, problem.details, id=message_id
    )
