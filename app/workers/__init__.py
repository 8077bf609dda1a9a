"""Slow work away from the event loop: the process pool, its queue, and background tasks."""
