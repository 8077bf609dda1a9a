"""Holds each client to the limits, which are counted in each server process on its own."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic

from msgspec import Raw, json

from app import rules
from app.web import metrics
from app.web.limits import rates
from app.web.limits.rates import Bucket, Buckets
from app.workers import FairQueue

_LONGEST_SLICE = 0.001
"""The longest that a listing holds the event loop, in seconds."""


class Limiter:
    def __init__(self, enabled: bool) -> None:
        self.enabled = enabled
        self.requests = Buckets(rates.REQUESTS)
        self.rooms = Buckets(rates.ROOMS)
        self.players = Buckets(rates.PLAYERS)
        self.codes = Buckets(rates.CODES)
        self.own_changes = Buckets(rates.OWN_CHANGES)
        self.exports = Buckets(rates.EXPORTS)
        self.leagues = Buckets(rates.LEAGUES)
        self.league_commands = Buckets(rates.LEAGUE_COMMANDS)
        self.searches = Buckets(rates.SEARCHES)
        self.waits = Buckets(rates.WAITS)
        self.reports = Buckets(rates.REPORTS)
        self.hints = Buckets(rates.HINTS)
        self.records = Buckets(rates.RECORDS)
        self.new_reviews = Buckets(rates.NEW_REVIEWS)
        self.looks_at_reviews = Buckets(rates.LOOKS_AT_REVIEWS)
        self.commands = Buckets(rates.COMMANDS)
        self.commands_when_full = Buckets(rates.COMMANDS_WHEN_FULL)
        self.sockets: Counter[str] = Counter()
        self.uploading = 0
        """The bytes held of bodies that are still arriving."""
        self.long_listings = FairQueue(1)


class Client:
    """The sender of one request, or one socket. An `admit` method refuses past a limit."""

    __slots__ = ("_limiter", "_messages", "address")

    def __init__(self, limiter: Limiter, address: str) -> None:
        self._limiter = limiter
        self.address = counted_as(address)
        self._messages = Bucket(rates.MESSAGES)

    def admit_request(self) -> None:
        self._take(self._limiter.requests, self.address)

    def admit_new_room(self) -> None:
        self._take(self._limiter.rooms, self.address)

    def admit_new_player(self) -> None:
        self._take(self._limiter.players, self.address)

    def admit_code(self) -> None:
        self._take(self._limiter.codes, self.address)

    def admit_own_change(self, player: str) -> None:
        self._take(self._limiter.own_changes, player)

    def admit_export(self, player: str) -> None:
        self._take(self._limiter.exports, player)

    def admit_command(self, sender: str | None) -> None:
        self._take(self._limiter.commands, sender or self.address)

    def admit_command_when_full(self, sender: str | None) -> None:
        self._take(self._limiter.commands_when_full, sender or self.address)

    def admit_new_league(self) -> None:
        self._take(self._limiter.leagues, self.address)

    def admit_league_command(self, player: str) -> None:
        self._take(self._limiter.league_commands, player)

    def admit_search(self, player: str) -> None:
        self._take(self._limiter.searches, player)

    def admit_wait(self, sender: str | None) -> None:
        self._take(self._limiter.waits, sender or self.address)

    def admit_report(self) -> None:
        self._take(self._limiter.reports, self.address)

    def admit_hint(self) -> None:
        self._take(self._limiter.hints, self.address)

    def admit_record(self) -> None:
        self._take(self._limiter.records, self.address)

    def admit_new_review(self) -> None:
        self._take(self._limiter.new_reviews, self.address)

    def admit_look_at_review(self) -> None:
        self._take(self._limiter.looks_at_reviews, self.address)

    def admit_message(self, size: int) -> None:
        if self._limiter.enabled:
            # The socket's own first, so that one runaway tab cannot use up a club's share.
            self._messages.take(monotonic())
            self.admit_request()
            self.charge(size // rates.BYTES_PER_REQUEST)

    def charge(self, requests: int) -> None:
        if requests and self._limiter.enabled:
            self._limiter.requests[self.address].charge(monotonic(), requests)

    @contextmanager
    def holding_socket(self) -> Iterator[None]:
        self.admit_request()
        sockets, address = self._limiter.sockets, self.address
        if self._limiter.enabled and sockets[address] >= rates.SOCKETS_PER_ADDRESS:
            raise rates.too_many("sockets from this address", wait=10)
        sockets[address] += 1
        try:
            with metrics.SOCKETS.track_inprogress():
                yield
        finally:
            sockets[address] -= 1
            if not sockets[address]:
                del sockets[address]

    @contextmanager
    def uploading(self) -> Iterator[Callable[[int], None]]:
        """Gives a function to call with the body's size so far. A small one always gets in."""
        limiter, held = self._limiter, 0

        def admit_bytes(size: int) -> None:
            nonlocal held
            limiter.uploading += size - held
            held = size
            if limiter.uploading > rates.BYTES_IN_UPLOAD and size > rates.SMALL_BODY:
                raise rates.too_many("uploads under way", wait=5)

        try:
            yield admit_bytes
        finally:
            limiter.uploading -= held

    async def collect(self, legal: Iterator[rules.Move]) -> list[Raw]:
        """A rich position has tens of thousands of moves, and no other room waits for them."""
        moves: list[Raw] = []
        if _collect_some(legal, moves):
            async with self._limiter.long_listings.turn(self.address):
                self.admit_request()  # earlier listings may have spent this address's share
                await asyncio.sleep(0)
                while _collect_some(legal, moves):  # noqa: ASYNC110
                    await asyncio.sleep(0)
                self.charge(len(moves) // rates.LISTED_MOVES_PER_REQUEST)
        return moves

    def _take(self, buckets: Buckets, key: str) -> None:
        if self._limiter.enabled:
            buckets[key].take(monotonic())


@lru_cache(maxsize=4096)
def counted_as(host: str) -> str:
    """One IPv6 subscriber has a whole /64 to pick addresses from."""
    try:
        address = ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return host


def _collect_some(legal: Iterator[rules.Move], moves: list[Raw]) -> bool:
    """True if there may be more. Encoding them as they come leaves no long pause for the end."""
    until = monotonic() + _LONGEST_SLICE
    for move in legal:
        moves.append(Raw(json.encode(move)))
        if monotonic() > until:
            return True
    return False
