"""What is said on a viewer's WebSocket: his hello, then an answer to each of his messages."""

import asyncio
import re
import time
from dataclasses import dataclass
from typing import cast

import structlog

from app.rooms.hall import Hall
from app.rooms.judge import require_seat
from app.rooms.leavers import welcome_back
from app.rooms.play import advice_for
from app.rooms.refusals import Code, Refusal, no_such_room
from app.rooms.room import Room
from app.rooms.tokens import hash_token
from app.rooms.viewer import Viewer, as_text
from app.store import Unavailable
from app.web import wire
from app.web.bodies import decode, id_in
from app.web.closing import Closing
from app.web.errors import STATUS, problem_of
from app.web.guard import Guard, Visitor
from app.web.link import Closed, Link

_PATH = re.compile(r"/api/rooms/([^/]+)/ws")
_CLIENT_MESSAGE = cast(type[wire.ClientMessage], wire.ClientMessage)

log = structlog.get_logger()


@dataclass(frozen=True, slots=True)
class Sockets:
    hall: Hall
    guard: Guard
    closing: Closing

    async def serve(self, link: Link) -> None:
        visitor = Visitor(self.guard, link.address)
        try:
            with visitor.holding_socket():
                await self._attend(link, visitor)
        except Closed:
            pass
        except Exception as error:
            refusal = _error_message(error, None)
            link.send(as_text(refusal))
            link.close(4000 + STATUS[refusal.code])

    async def _attend(self, link: Link, visitor: Visitor) -> None:
        if not (path := _PATH.fullmatch(link.path)):
            raise no_such_room()
        hello = await self._read_hello(link)
        link.inflates_binary = hello.inflates
        token_hash = None if hello.token is None else hash_token(hello.token)
        viewer = Viewer(link, token_hash, wants_advice=hello.advice)
        async with self.hall.visit(path[1]) as room:
            if token_hash:
                await room.change(lambda at: welcome_back(at, token_hash))
            room.admit(viewer, hello.log_from)
            try:
                await self._converse(link, visitor, room, viewer)
            finally:
                room.dismiss(viewer)

    async def _read_hello(self, link: Link) -> wire.Hello:
        try:
            async with asyncio.timeout(self.hall.house.settings.client_timeout):
                hello = decode(await link.receive() or "", _CLIENT_MESSAGE)
        except TimeoutError:
            hello = None
        if not isinstance(hello, wire.Hello):
            raise Refusal(Code.MALFORMED, 'The first message is {"type": "hello"}.')
        return hello

    async def _converse(self, link: Link, visitor: Visitor, room: Room, viewer: Viewer) -> None:
        closing = self.closing
        while not room.is_deleted:
            if viewer.is_behind and viewer.keeps_up:
                room.send_snapshot(viewer)
            text = await link.receive()
            # When closing, he is about to be sent to another server, and will ask again there.
            if text is None or closing.has_begun:
                continue
            closing.in_flight += 1
            try:
                visitor.admit_message(len(text))
                reply = await self._reply(decode(text, _CLIENT_MESSAGE), visitor, room, viewer)
            except Exception as error:
                reply = _error_message(error, id_in(text), room=room.id)
            finally:
                closing.in_flight -= 1
            link.send(as_text(reply))
        raise no_such_room()

    async def _reply(
        self, message: wire.ClientMessage, visitor: Visitor, room: Room, viewer: Viewer
    ) -> object:
        match message:
            case wire.CommandMessage():
                return wire.Ack(message.id, await visitor.submit(room, viewer.token_hash, message))
            case wire.AdviceMessage():
                advice = advice_for(room.state, require_seat(viewer.seat), message.draft)
                return wire.AdviceAnswer(message.id, room.state.seq, advice)
            case wire.Ping():
                is_cut_off = not self.hall.house.is_beating
                return wire.Pong(room.state.seq, round(time.time(), 3), is_cut_off)
            case wire.Hello():
                raise Refusal(Code.MALFORMED, "A socket says hello once.")


def _error_message(error: Exception, message_id: str | None, **where: str) -> wire.ErrorMessage:
    if not isinstance(error, Refusal | Unavailable):
        log.exception("message_failed", **where)
    problem = problem_of(error)
    return wire.ErrorMessage(
        problem.code, problem.message, problem.reason, problem.details, id=message_id
    )
