"""What bots do at a table: play a seat, make a move whose time ran out, and give hints."""

import asyncio
import hmac
from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar
from weakref import WeakKeyDictionary

import structlog
from msgspec import convert, json

from app import rules
from app.bots import master
from app.bots.repeatable import advise_repeatably, choose_repeatably
from app.refusals import Code, Refusal
from app.rooms.commands import game
from app.rooms.commands.context import CommandContext
from app.rooms.model.history import LogLine
from app.rooms.model.notices import TimedOut
from app.rooms.model.state import Change, State
from app.rooms.room import Room
from app.rules.facts import Changed
from app.workers import TaskSet, WorkerLost, WorkerPool

STAND_IN_LEVEL = "normal"
_ATTEMPTS = 3

T = TypeVar("T")

log = structlog.get_logger()


class BotMoves:
    def __init__(self, workers: WorkerPool, tasks: TaskSet) -> None:
        self._workers = workers
        self._tasks = tasks
        self._hints: WeakKeyDictionary[Room, tuple[int, asyncio.Task[master.Hint]]] = (
            WeakKeyDictionary()
        )

    async def move(self, room: Room, timed_out: bool = False) -> None:
        """Moves for the seat whose turn it is, unless that is no longer called for by then."""
        state = room.state
        seat = state.turn
        assert seat is not None
        level = state.table.members[seat].bot or STAND_IN_LEVEL
        counted = vp_changes(room.history.log) if level == "master" else []
        work = partial(choose_repeatably, level, _view(state), _salt(state), counted)
        chosen = await self._think(state, level, work, lambda move: move, room.client_address)
        move = chosen or next(rules.legal(_game(state), seat))

        async def decide(context: CommandContext) -> Change | None:
            is_late = timed_out and context.state.clock == state.clock
            if context.state.game_seq != state.game_seq or context.state.turn != seat:
                return None
            if context.table.members[seat].plays_in_person and not is_late:
                return None
            change = game.make_move(context, seat, move, undoable=False)
            change.by_bot = context.table.members[seat].is_person
            if timed_out:
                change.facts = [TimedOut(seat), *change.facts]
            return change

        await room.change(decide)

    async def hint(self, room: Room, seat: int, client_address: str) -> master.Hint:
        """`master`'s move, and why. However often it is asked for, it is worked out once."""
        state = room.state
        game.game_awaiting(state, seat)
        if not state.table.allows_hints:
            raise Refusal(Code.NO_HINTS, "Hints are off at this table.")
        game_seq, task = self._hints.get(room, (0, None))
        if task is None or game_seq != state.game_seq or (task.done() and task.exception()):
            if task is not None and not task.done():
                message = "An earlier hint is still being worked out."
                raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
            counted = vp_changes(room.history.log)
            task = self._tasks.start(self._advise(state, counted, client_address))
            self._hints[room] = (state.game_seq, task)
        return await asyncio.shield(task)

    async def _advise(
        self, state: State, counted: list[Changed], client_address: str
    ) -> master.Hint:
        work = partial(advise_repeatably, _view(state), _salt(state), counted)
        hint = await self._think(state, "master", work, lambda hint: hint.move, client_address)
        if hint is None:
            raise Refusal(Code.UNAVAILABLE, "No hint could be worked out.")
        return hint

    async def _think(
        self,
        state: State,
        level: str,
        work: Callable[[], T],
        move_of: Callable[[T], rules.Move],
        client_address: str,
    ) -> T | None:
        """A worker's answer if its move is legal, or None whatever goes wrong with the bot."""
        game = _game(state)
        for _ in range(_ATTEMPTS):
            try:
                answer = await self._workers.run(work, client_address)
                rules.apply(game, game.turn, move_of(answer))
            except WorkerLost:
                log.warning("bot_worker_lost", level=level)
            except Exception:
                log.exception("bot_failed", level=level)
                break
            else:
                return answer
        return None


def _game(state: State) -> rules.Game:
    assert state.game is not None
    return state.game


def _view(state: State) -> rules.View:
    return rules.view(_game(state), state.turn)


def _salt(state: State) -> str:
    """With a known salt, a rival could try each character until the bot chose the same."""
    return hmac.new(state.table.seed.encode(), b"bots", "sha256").hexdigest()


def vp_changes(lines: Iterable[LogLine]) -> list[Changed]:
    """What the public log says of VP, without the moves that were taken back."""
    changes: dict[int, list[Changed]] = {}
    for line in lines:
        for fact in json.decode(line.facts):
            if fact["type"] == "undone":
                changes.pop(fact["move"], None)
            elif fact["type"] == "changed" and fact["resource"] == "vp":
                changes.setdefault(line.seq, []).append(convert(fact, Changed))
    return [change for each in changes.values() for change in each]
