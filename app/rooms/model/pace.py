"""How long a table waits for someone, which follows from the pace that its host chose."""

from app.rooms.model.table import Options
from app.settings import Settings

VOTE_TIME = 60
"""Someone who is at the table and lets a vote for a bot stand this long has agreed."""
NUDGES_PER_MOVE = 3
"""Only a move answers the last, so that answers cannot hold a table up for ever."""


def patience(options: Options, settings: Settings) -> float:
    """The seconds without a sign of life after which a person counts as away."""
    return settings.slow_absent_after if options.pace == "slow" else settings.absent_after


def gone_after(settings: Settings) -> float:
    """The seconds after which a listed live table gives up on someone who is not connected.

    Pages and servers tell of those who are there only every few seconds.
    """
    return max(settings.absent_after, 20, 5 * settings.poll_interval)


def grace(patience: float) -> float:
    """The least that a move is waited for. Without it, a rival who took days over their own move
    could have a bot put in before the notification has arrived."""
    return patience / 3


def respite(patience: float) -> float:
    """From a nudge that was answered to the next."""
    return patience * 2
