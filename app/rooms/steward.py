"""Keeps a timer for each room's next chore, and has it done when it falls due."""

import asyncio
import time

import structlog

from app.rooms import claims
from app.rooms.bot_moves import BotMoves
from app.rooms.chores import Chore, chores_of, pause_after
from app.rooms.clocks import keep_time, time_owed
from app.rooms.errands import Errands
from app.rooms.house import House
from app.rooms.push import Herald
from app.rooms.refusals import Refusal
from app.rooms.reminders import Reminders
from app.rooms.room import Room
from app.rooms.thinkers import Thinkers
from app.rooms.uptime import beat
from app.store import Unavailable

log = structlog.get_logger()


class Steward:
    def __init__(self, house: House, herald: Herald) -> None:
        self._house = house
        self._errands = Errands()
        self._thinkers = Thinkers(house.settings.bot_workers)
        self.bots = BotMoves(self._thinkers, self._errands)
        self._reminders = Reminders(house, herald, self._errands)
        self._timers: dict[Room, asyncio.TimerHandle] = {}
        self._at_work: set[Room] = set()
        self._led_here: set[Room] = set()
        self._is_closed = False

    def note_change(self, room: Room, made_here: bool) -> None:
        """The server that made a room's last change has the first go at what follows from it."""
        (self._led_here.add if made_here else self._led_here.discard)(room)
        self.plan(room)

    def plan(self, room: Room) -> None:
        if timer := self._timers.pop(room, None):
            timer.cancel()
        if self._is_closed or room in self._at_work or not (chore := self._next_chore(room)):
            return
        delay = chore.due - time.time()
        if room not in self._led_here and self._house.store.hints.has_peers:
            delay += self._house.settings.poll_interval
        loop = asyncio.get_running_loop()
        self._timers[room] = loop.call_later(max(delay, 0.001), self._begin_work, room)

    def release(self, room: Room) -> bool:
        """Forgets a room that leaves the cache, unless it is in the middle of a chore."""
        if room in self._at_work:
            return False
        if timer := self._timers.pop(room, None):
            timer.cancel()
        self._led_here.discard(room)
        return True

    async def close(self) -> None:
        self._is_closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self._errands.cancel()
        await self._thinkers.close()

    def _next_chore(self, room: Room) -> Chore | None:
        if room.is_deleted:
            return None
        state, chores = room.state, []
        for chore in chores_of(state, pause_after(state, self._house.settings)):
            if chore.kind == "clock" and time_owed(state, self._house.downtime):
                chores.append(chore._replace(due=0))
            elif chore.kind != "reminder":
                chores.append(chore)
            elif (earliest := self._reminders.earliest(room)) is not None:
                chores.append(chore._replace(due=max(chore.due, earliest)))
        return min(chores, default=None)

    def _begin_work(self, room: Room) -> None:
        del self._timers[room]
        self._at_work.add(room)
        self._errands.start(self._work(room))

    async def _work(self, room: Room) -> None:
        try:
            await self._do_next_chore(room)
        except Exception as error:
            if not isinstance(error, Unavailable | Refusal):
                log.exception("chore_failed")
            await asyncio.sleep(self._house.settings.poll_interval)
        finally:
            self._at_work.discard(room)
        self.plan(room)

    async def _do_next_chore(self, room: Room) -> None:
        if room not in self._led_here:
            await room.refresh()
        chore = self._next_chore(room)
        if chore is None or chore.due > time.time():
            return
        match chore.kind:
            case "bot_move":
                await self.bots.move(room)
            case "clock":
                await keep_time(self._house, room, self.bots)
            case "reminder":
                await self._reminders.remind(room)
            case "claim":
                await beat(self._house)  # an outage lengthens the time for a veto
                await room.change(claims.settle)
