"""Keeps a timer for each room's next job, and runs the job when it is due."""

from functools import partial

import structlog

from app.clock import Timer
from app.refusals import Refusal
from app.rooms.cluster.heartbeat import beat
from app.rooms.commands import claims
from app.rooms.jobs import attendance
from app.rooms.jobs.bot_moves import BotMoves
from app.rooms.jobs.clocks import keep_time, time_owed
from app.rooms.jobs.notifications import Notifications
from app.rooms.jobs.reminders import Reminders
from app.rooms.model.due_jobs import DueJob, due_jobs, pause_after
from app.rooms.room import Room
from app.rooms.services import Services
from app.store import Unavailable
from app.workers import TaskSet

log = structlog.get_logger()


class Scheduler:
    def __init__(self, services: Services, notifications: Notifications) -> None:
        self._services = services
        self._tasks = TaskSet()
        self.bots = BotMoves(services.workers, self._tasks)
        self._reminders = Reminders(services, notifications)
        self._timers: dict[Room, Timer] = {}
        self._running: set[Room] = set()
        self._retry_at: dict[Room, float] = {}
        """For the rooms whose last job failed."""
        self._changed_here: set[Room] = set()
        self._is_closed = False

    def note_change(self, room: Room, made_here: bool) -> None:
        """The server that made a room's last change runs what follows. Others wait a poll."""
        (self._changed_here.add if made_here else self._changed_here.discard)(room)
        self.plan(room)

    def plan(self, room: Room) -> None:
        if timer := self._timers.pop(room, None):
            timer.cancel()
        if self._is_closed or room in self._running or not (job := self._next_job(room)):
            return
        due = job.due
        if room not in self._changed_here and self._services.store.notifier.has_peers:
            due += self._services.settings.poll_interval
        delay = max(due, self._retry_at.get(room, 0)) - self._services.clock.now()
        start = partial(self._start, room)
        self._timers[room] = self._services.clock.call_later(max(delay, 0.001), start)

    def release(self, room: Room) -> bool:
        """Forgets a room that leaves the cache, unless it is in the middle of a job."""
        if room in self._running:
            return False
        if timer := self._timers.pop(room, None):
            timer.cancel()
        self._retry_at.pop(room, None)
        self._changed_here.discard(room)
        return True

    async def close(self) -> None:
        self._is_closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self._tasks.cancel()

    def _next_job(self, room: Room) -> DueJob | None:
        if room.is_deleted:
            return None
        state, jobs = room.state, []
        pause = pause_after(state, self._services.settings)
        for job in due_jobs(state, pause):
            if job.kind == "clock" and time_owed(state, self._services.downtime):
                jobs.append(job._replace(due=0))
            elif job.kind != "reminder":
                jobs.append(job)
        if (due := self._reminders.due(room, pause)) is not None:
            jobs.append(DueJob(due, "reminder"))
        if (due := attendance.recount_due(room, self._services)) is not None:
            jobs.append(DueJob(due, "recount"))
        if (due := attendance.new_host_due(room, self._services)) is not None:
            jobs.append(DueJob(due, "new_host"))
        return min(jobs, default=None)

    def _start(self, room: Room) -> None:
        del self._timers[room]
        self._retry_at.pop(room, None)
        self._running.add(room)
        self._tasks.start(self._run(room))

    async def _run(self, room: Room) -> None:
        try:
            await self._run_next_job(room)
        except Exception as error:
            if not isinstance(error, Unavailable | Refusal):
                log.exception("job_failed")
            services = self._services
            self._retry_at[room] = services.clock.now() + services.settings.poll_interval
        finally:
            self._running.discard(room)
        self.plan(room)

    async def _run_next_job(self, room: Room) -> None:
        if room not in self._changed_here:
            await room.refresh()
        job = self._next_job(room)
        if job is None or job.due > self._services.clock.now():
            return
        match job.kind:
            case "bot_move":
                await self.bots.move(room)
            case "clock":
                await keep_time(self._services, room, self.bots)
            case "reminder":
                await self._reminders.remind(room)
            case "recount":
                await attendance.recount(room, self._services)
            case "new_host":
                await attendance.pass_host_on(room, self._services)
            case "claim":
                await beat(self._services)  # an outage lengthens the time for a veto
                await room.change(claims.settle)
