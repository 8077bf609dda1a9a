"""What bots do at a table: play a seat, make a move whose time ran out, and give hints."""

import asyncio
import hmac
from functools import partial
from weakref import WeakKeyDictionary

import structlog

from app import rules
from app.bots.repeatable import choose_repeatably
from app.refusals import Code, Refusal
from app.rooms.commands import game
from app.rooms.commands.context import CommandContext
from app.rooms.model.notices import TimedOut
from app.rooms.model.state import Change, State
from app.rooms.room import Room
from app.workers import TaskSet, WorkerLost, WorkerPool

STAND_IN_LEVEL = "normal"
HINT_LEVEL = "hard"
_ATTEMPTS = 3

log = structlog.get_logger()


class BotMoves:
    def __init__(self, workers: WorkerPool, tasks: TaskSet) -> None:
        self._workers = workers
        self._tasks = tasks
        self._hints: WeakKeyDictionary[Room, tuple[int, asyncio.Task[rules.Move]]] = (
            WeakKeyDictionary()
        )

    async def move(self, room: Room, timed_out: bool = False) -> None:
        """Moves for the seat whose turn it is, unless that is no longer called for by then."""
        state = room.state
        seat = state.turn
        assert seat is not None
        level = state.table.members[seat].bot or STAND_IN_LEVEL
        move = await self._think(state, level, room.client_address)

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

    async def hint(self, room: Room, seat: int, client_address: str) -> rules.Move:
        """The strongest bot's move. However often it is asked for, it is worked out once."""
        state = room.state
        game.game_awaiting(state, seat)
        if not state.table.allows_hints:
            raise Refusal(Code.NO_HINTS, "Hints are off at this table.")
        game_seq, task = self._hints.get(room, (0, None))
        if task is None or game_seq != state.game_seq:
            if task is not None and not task.done():
                message = "An earlier hint is still being worked out."
                raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
            task = self._tasks.start(self._think(state, HINT_LEVEL, client_address))
            self._hints[room] = (state.game_seq, task)
        return await asyncio.shield(task)

    async def _think(self, state: State, level: str, client_address: str) -> rules.Move:
        """A legal move for the seat whose turn it is, whatever goes wrong with the bot."""
        game, seat = state.game, state.turn
        assert game is not None
        assert seat is not None
        # With a known salt, a rival could try each character until the bot chose the same.
        salt = hmac.new(state.table.seed.encode(), b"bots", "sha256").hexdigest()
        choice = partial(choose_repeatably, level, rules.view(game, seat), salt)
        for _ in range(_ATTEMPTS):
            try:
                move = await self._workers.run(choice, client_address)
                rules.apply(game, seat, move)
            except WorkerLost:
                log.warning("bot_worker_lost", level=level)
            except Exception:
                log.exception("bot_failed", level=level)
                break
            else:
                return move
        return next(rules.legal(game, seat))
