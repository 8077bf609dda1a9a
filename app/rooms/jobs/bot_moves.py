"""What bots do at a table: play a seat, make a move whose time ran out, and give hints."""

import asyncio
import hmac
from concurrent.futures.process import BrokenProcessPool
from weakref import WeakKeyDictionary

import structlog

from app import rules
from app.refusals import Code, Refusal
from app.rooms.commands import game
from app.rooms.model.notices import TimedOut
from app.rooms.model.state import Change, State
from app.rooms.room import Room
from app.rooms.services import CommandContext
from app.workers.pool import WorkerPool
from app.workers.tasks import TaskSet

STAND_IN_LEVEL = "normal"
HINT_LEVEL = "hard"
_ATTEMPTS_TO_THINK = 3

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
        move = await self._think(room, state, state.table.members[seat].bot or STAND_IN_LEVEL)

        def decide(context: CommandContext) -> Change | None:
            is_late = timed_out and context.state.clock == state.clock
            if context.state.game_seq != state.game_seq or context.state.turn != seat:
                return None
            if context.table.members[seat].plays_in_person and not is_late:
                return None
            change = game.make_move(context, seat, move, undoable=False)
            if timed_out:
                change.facts = [TimedOut(seat), *change.facts]
            return change

        await room.change(decide)

    async def hint(self, room: Room, seat: int) -> rules.Move:
        """The strongest bot's move. However often it is asked for, it is worked out once."""
        state = room.state
        game.game_awaiting(state, seat)
        if not state.table.allows_hints:
            raise Refusal(Code.NO_HINTS, "Hints are off at this table.")
        game_seq, thought = self._hints.get(room, (0, None))
        if thought is None or game_seq != state.game_seq:
            if thought is not None and not thought.done():
                message = "An earlier hint is still being worked out."
                raise Refusal(Code.RATE_LIMITED, message, retry_after=1)
            thought = self._tasks.start(self._think(room, state, HINT_LEVEL))
            self._hints[room] = (state.game_seq, thought)
        return await asyncio.shield(thought)

    async def _think(self, room: Room, state: State, level: str) -> rules.Move:
        """A legal move for the seat whose turn it is, whatever goes wrong with the bot."""
        game, seat = state.game, state.turn
        assert game is not None
        assert seat is not None
        # With a salt that he knew, a rival could try each character until the bot chose the same.
        salt = hmac.new(state.table.seed.encode(), b"bots", "sha256").hexdigest()
        view = rules.view(game, seat)
        for _ in range(_ATTEMPTS_TO_THINK):
            try:
                move = await self._workers.choose(level, view, salt, room.client_address)
                rules.apply(game, seat, move)
            except (BrokenProcessPool, TimeoutError):
                log.warning("bot_worker_lost", level=level)
            except Exception:
                log.exception("bot_failed", level=level)
                break
            else:
                return move
        return next(rules.legal(game, seat))
