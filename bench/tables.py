"""A table's four clients, for Troyes and for the peer. One loop drives both kinds."""

import asyncio
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from msgspec import json

from bench.games import SEATS, Script, Step
from bench.websocket import ANDROID, WebSocket

PATIENCE = 60
_HEAD = re.compile(rb'\{"type":"(\w+)"(?:,"seq":(\d+))?')


@dataclass(frozen=True)
class StoredRoom:
    """A room in the database, in which the first `played` steps of a script have been made."""

    id: str
    tokens: tuple[str, ...]
    script: Script
    played: int = 0


class Table(ABC):
    def __init__(self, port: int, script: Script, played: int = 0) -> None:
        self.port = port
        self.script = script
        self.played = played
        self.sockets: dict[int, WebSocket] = {}
        self._missing = 0
        self._answered: asyncio.Future[None] | None = None

    @abstractmethod
    async def join(self, seat: int) -> None:
        """Returns once this seat's client has the game."""

    @abstractmethod
    async def move(self) -> None:
        """Sends the script's next move, and returns once all four clients have it."""

    @property
    def step(self) -> Step:
        return self.script.steps[self.played]

    async def open(self) -> None:
        async with asyncio.timeout(PATIENCE):
            for seat in range(SEATS):
                await self.join(seat)

    def close(self) -> None:
        for socket in self.sockets.values():
            socket.close()

    async def _ask(self, seat: int, message: bytes, answers: int) -> None:
        self._missing, self._answered = answers, asyncio.get_running_loop().create_future()
        self.sockets[seat].send(message)
        async with asyncio.timeout(PATIENCE):
            await self._answered

    def _count_answer(self) -> None:
        self._missing -= 1
        if self._missing == 0 and self._answered and not self._answered.done():
            self._answered.set_result(None)


class TroyesTable(Table):
    def __init__(self, port: int, room: StoredRoom) -> None:
        super().__init__(port, room.script, room.played)
        self.room = room
        self.seqs = [0] * SEATS
        """The `seq` that each client has seen."""
        self.errors: list[str] = []
        self.wants_advice = False
        self.browser = ANDROID

    async def join(self, seat: int) -> None:
        has_snapshot = asyncio.Event()
        socket = self.sockets[seat] = WebSocket(partial(self._receive, seat, has_snapshot))
        await socket.open(self.port, f"/api/rooms/{self.room.id}/ws", self.browser)
        hello = {"type": "hello", "token": self.room.tokens[seat], "advice": self.wants_advice}
        # In these games every change after the lobby has a line in the log.
        socket.send(json.encode(hello | {"inflates": True, "log_from": self.seqs[seat] or None}))
        await has_snapshot.wait()

    async def move(self) -> None:
        step = self.step
        fields = (self.played, self.seqs[step.seat], step.move)
        # The id is as long as the page's.
        message = b'{"type":"command","id":"%032d","seq":%d,"command":%s}' % fields
        await self._ask(step.seat, message, SEATS + 1)  # the patches and the ack
        self.played += 1

    async def preview(self, draft: bytes) -> None:
        await self._ask(self.step.seat, b'{"type":"advice","id":"1","draft":%s}' % draft, 1)

    def _receive(self, seat: int, has_snapshot: asyncio.Event, message: bytes) -> None:
        head = _HEAD.match(message)
        assert head, message
        kind, seq = head.groups()
        if kind in (b"snapshot", b"patch"):
            self.seqs[seat] = int(seq)
            has_snapshot.set()
        if kind in (b"patch", b"ack", b"advice"):
            self._count_answer()
        elif kind == b"error":
            self.errors.append(message.decode())
            if self._answered and not self._answered.done():
                self._answered.set_exception(RuntimeError(self.errors[-1]))


class PeerTable(Table):
    """Speaks socket.io's wire format. Of the script it takes only the number of moves."""

    def __init__(self, port: int, script: Script) -> None:
        super().__init__(port, script)
        self._match = str(uuid4())

    async def join(self, seat: int) -> None:
        has_state = asyncio.Event()
        socket = self.sockets[seat] = WebSocket(partial(self._receive, seat, has_state))
        await socket.open(self.port, "/socket.io/?EIO=4&transport=websocket")
        await has_state.wait()

    async def move(self) -> None:
        number, seat = self.played, self.played % SEATS
        play = {"type": "play", "args": [1 + number * 7 % 11], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": play}
        await self._ask(seat, _event("update", action, number, self._match, str(seat)), SEATS)
        self.played += 1

    def _receive(self, seat: int, has_state: asyncio.Event, message: bytes) -> None:
        socket = self.sockets[seat]
        if message.startswith((b'42/standin,["update"', b'42/standin,["patch"')):
            self._count_answer()
        elif message.startswith(b'42/standin,["sync"'):
            has_state.set()
        elif message.startswith(b"40"):  # the namespace is joined
            socket.send(_event("sync", self._match, str(seat), None, SEATS))
        elif message.startswith(b"0"):  # the session is open
            socket.send(b"40/standin,")
        elif message == b"2":  # a ping
            socket.send(b"3")


def _event(*arguments: object) -> bytes:
    return b"42/standin," + json.encode(arguments)
