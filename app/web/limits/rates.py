"""How much one client may ask for. All of it is far above what a table, or a club, ever needs."""

import math
import time
from typing import NamedTuple

from app.refusals import Code, Refusal

LARGEST_BODY = 256 * 1024  # also of a socket's message
LARGEST_INFLATED_READ = 4 * LARGEST_BODY  # one read could hold hundreds of deflated messages
FRAMES_IN_A_READ = 1000  # or tens of thousands of empty ones, which take a second to parse
LARGEST_NEGOTIATION = 1024  # the headers of a handshake that are parsed, in quadratic time
PIPELINED_REQUESTS = 100
LARGEST_HEAD = 64 * 1024
BYTES_IN_UPLOAD = 64 * 1024 * 1024  # over all bodies that are still arriving
SMALL_BODY = 8 * 1024
DEEPEST_NESTING = 32
MOST_CONTAINERS = 1000  # arrays and objects in one message
SOCKETS_PER_ADDRESS = 500

# Heavy requests count as several.
BYTES_PER_REQUEST = 512
LISTED_MOVES_PER_REQUEST = 200


class Rate(NamedTuple):
    of_what: str
    per_second: float
    burst: int


REQUESTS = Rate("requests from this address", 200, 4000)
ROOMS = Rate("new rooms from this address", 1 / 10, 200)
PLAYERS = Rate("new players from this address", 1 / 10, 200)
CODES = Rate("sign-in codes tried from this address", 1 / 30, 20)
OWN_CHANGES = Rate("changes to this player", 1 / 5, 60)
EXPORTS = Rate("downloads of this player's data", 1 / 60, 5)
LEAGUES = Rate("new leagues from this address", 1 / 60, 20)
LEAGUE_COMMANDS = Rate("league commands from this player", 1, 100)
SEARCHES = Rate("searches for a game by this player", 1 / 5, 30)
WAITS = Rate("signs of waiting from this seat", 2, 60)
REPORTS = Rate("reports from this address", 1 / 60, 10)
HINTS = Rate("hints from this address", 1, 100)
RECORDS = Rate("replays and game files for this address", 1, 100)
NEW_REVIEWS = Rate("new reviews from this address", 1 / 30, 30)
LOOKS_AT_REVIEWS = Rate("requests about reviews from this address", 30, 600)
COMMANDS = Rate("commands from this seat", 20, 200)
COMMANDS_WHEN_FULL = Rate("commands from this seat in a full room", 1 / 60, 30)
MESSAGES = Rate("messages on this socket", 50, 400)


class Bucket:
    """A token bucket: it holds up to a burst, and refills at a steady rate."""

    __slots__ = ("_full_at", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at = 0.0

    def is_full(self, now: float) -> bool:
        return self._full_at <= now

    def take(self, now: float) -> None:
        wait = self._full_at - now - (self._rate.burst - 1) / self._rate.per_second
        if wait > 1e-6:
            raise too_many(self._rate.of_what, wait)
        self.charge(now, 1)

    def charge(self, now: float, tokens: int) -> None:
        """For work that is already done. It may leave a debt."""
        self._full_at = max(self._full_at, now) + tokens / self._rate.per_second


class Buckets(dict[str, Bucket]):
    """A bucket for each key. Full ones are dropped, since a new one is the same."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._sweep_at = 1000

    def __missing__(self, key: str) -> Bucket:
        if len(self) >= self._sweep_at:
            now = time.monotonic()
            for full in [known for known, bucket in self.items() if bucket.is_full(now)]:
                del self[full]
            self._sweep_at = 1000 + 2 * len(self)
        bucket = self[key] = Bucket(self._rate)
        return bucket


def too_many(of_what: str, wait: float) -> Refusal:
    seconds = math.ceil(wait)
    message = f"There are too many {of_what}. Try again in {seconds} s."
    return Refusal(Code.RATE_LIMITED, message, retry_after=seconds)
