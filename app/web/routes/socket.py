"""What is said on a viewer's WebSocket: his hello, then an answer to each of his messages."""

import asyncio
import re
from dataclasses import dataclass
from typing import cast

import structlog

from app.refusals import Code, Refusal, no_such_room
from app.rooms import (
    ComeBack,
    Request,
    Room,
    RoomRegistry,
    Viewer,
    advice_for,
    as_text,
    hash_token,
    require_seat,
)
from app.store import Unavailable
from app.web import messages
from app.web.bodies import decode, id_in
from app.web.errors import STATUS, problem_of
from app.web.limits.limiter import Client, Limiter
from app.web.routes.commands import submit
from app.web.shutdown import Shutdown
from app.web.transport.websocket import Closed, Link

_PATH = re.compile(r"/api/rooms/([^/]+)/ws")
_CLIENT_MESSAGE = cast(type[messages.ClientMessage], messages.ClientMessage)

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Sockets:
    registry: RoomRegistry
    limiter: Limiter
    shutdown: Shutdown

    async def serve(self, link: Link) -> None:
        client = Client(self.limiter, link.address)
        try:
            with client.holding_socket():
                await self._attend(link, client)
        except Closed:
            pass
        except Exception as error:
            refusal = _error_message(error, None)
            link.send(as_text(refusal))
            link.close(4000 + STATUS[refusal.code])

    async def _attend(self, link: Link, client: Client) -> None:
        if not (path := _PATH.fullmatch(link.path)):
            raise no_such_room()
        hello = await self._read_hello(link)
        link.inflates_binary = hello.inflates
        token_hash = None if hello.token is None else hash_token(hello.token)
        viewer = Viewer(link, token_hash, wants_advice=hello.advice)
        async with self.registry.visit(path[1]) as room:
            if token_hash:
                await room.submit(Request(ComeBack(), token_hash))
            room.admit(viewer, hello.log_from)
            try:
                await self._converse(link, client, room, viewer)
            finally:
                room.dismiss(viewer)

    async def _read_hello(self, link: Link) -> messages.Hello:
        try:
            async with asyncio.timeout(self.registry.services.settings.client_timeout):
                hello = decode(await link.receive() or "", _CLIENT_MESSAGE)
        except TimeoutError:
            hello = None
        if not isinstance(hello, messages.Hello):
            raise Refusal(Code.MALFORMED, 'The first message is {"type": "hello"}.')
        return hello

    async def _converse(self, link: Link, client: Client, room: Room, viewer: Viewer) -> None:
        shutdown = self.shutdown
        while not room.is_deleted:
            if viewer.is_behind and viewer.keeps_up:
                room.send_snapshot(viewer)
            text = await link.receive()
            # When closing, he is about to be sent to another server, and will ask again there.
            if text is None or shutdown.has_begun:
                continue
            shutdown.in_flight += 1
            try:
                client.admit_message(len(text))
                reply = await self._reply(decode(text, _CLIENT_MESSAGE), client, room, viewer)
            except Exception as error:
                reply = _error_message(error, id_in(text), room=room.id)
            finally:
                shutdown.in_flight -= 1
            link.send(as_text(reply))
        raise no_such_room()

    async def _reply(
        self, message: messages.ClientMessage, client: Client, room: Room, viewer: Viewer
    ) -> object:
        match message:
            case messages.CommandMessage():
                return messages.Ack(
                    message.id, await submit(client, room, viewer.token_hash, message)
                )
            case messages.AdviceMessage():
                advice = advice_for(room.state, require_seat(viewer.seat), message.draft)
                return messages.AdviceAnswer(message.id, room.state.seq, advice)
            case messages.Ping():
                is_cut_off = not self.registry.services.is_database_up
                return messages.Pong(
                    room.state.seq, round(self.registry.services.clock.now(), 3), is_cut_off
                )
            case messages.Hello():
                raise Refusal(Code.MALFORMED, "A socket says hello once.")


def _error_message(error: Exception, message_id: str | None, **where: str) -> messages.ErrorMessage:
    if not isinstance(error, Refusal | Unavailable):
        log.exception("message_failed", **where)
    problem = problem_of(error)
    return messages.ErrorMessage(
        problem.code, problem.message, problem.reason, problem.details, id=message_id
    )
