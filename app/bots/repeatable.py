"""A bot's choice as a server asks for it, in a worker process."""

import random
import time

from msgspec import json

from app import bots, rules

THINKING_TIME = 2.0
"""A safety net: a bot counts its effort in steps, and normally ends well before."""


def choose_repeatably(level: str, view: rules.View, salt: str) -> rules.Move:
    """The same view gets the same answer, so an undo cannot fish for another."""
    rng = random.Random(salt.encode() + json.encode(view))
    return bots.choose(level, view, rng, time.monotonic() + THINKING_TIME)
