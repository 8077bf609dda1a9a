"""Slow work away from the event loop: the process pool, its queue, and background tasks."""

from app.workers.fair_queue import FairQueue
from app.workers.pool import WorkerLost, WorkerPool
from app.workers.repeating import attempt, repeat
from app.workers.tasks import TaskSet

__all__ = ["FairQueue", "TaskSet", "WorkerLost", "WorkerPool", "attempt", "repeat"]
