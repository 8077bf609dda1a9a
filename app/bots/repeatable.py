"""A bot's choice as a server asks for it, in a worker process."""

import time
from collections.abc import Sequence
from random import Random

from msgspec import json

from app import bots, rules
from app.bots import master

THINKING_TIME = 2.0
"""A safety net: a bot counts its effort in steps, and normally ends well before."""


def choose_repeatably(
    level: str, view: rules.View, salt: str, log: Sequence[rules.Fact] = ()
) -> rules.Move:
    return bots.choose(level, view, _rng(view, salt), time.monotonic() + THINKING_TIME, log)


def advise_repeatably(view: rules.View, salt: str, log: Sequence[rules.Fact]) -> master.Hint:
    deadline = time.monotonic() + THINKING_TIME
    return master.advise(master.counted(view, log), _rng(view, salt), deadline)


def _rng(view: rules.View, salt: str) -> Random:
    """The same view gets the same answer, so an undo cannot fish for another."""
    return Random(salt.encode() + json.encode(view))
