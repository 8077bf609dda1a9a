"""One run: rounds of play with a kill in each, a last move at every table, then the audit."""

import asyncio
import itertools
import operator
import random
import time
from contextlib import suppress
from dataclasses import dataclass, field

import httpx

from app.store import Database
from app.store.journal import Journal
from tests.chaos.audit import audit
from tests.chaos.club import Club
from tests.chaos.club_audit import Evidence, faults_in, read_rows
from tests.chaos.site import Site
from tests.chaos.tables import Pace, Table
from tests.support.players import Player, Refused
from tests.support.programs import PATIENCE


@dataclass
class Report:
    moves: int = 0
    rooms: int = 0
    games_finished: int = 0
    leagues: int = 0
    commands_resent: int = 0
    faults: dict = field(default_factory=dict)
    lost: int = 0
    doubled: int = 0
    stuck: int = 0
    club_faults: list = field(default_factory=list)
    refused: list = field(default_factory=list)
    tracebacks: int = 0
    seconds: int = 0
    evidence: Evidence = field(default=None, repr=False)

    @property
    def is_clean(self):
        wrong = self.lost, self.doubled, self.stuck, self.club_faults, self.refused, self.tracebacks
        return not any(wrong)


def run_chaos(
    moves, kills, tables, seed="0", sqlite=False, careless=False, upgrade_from=None, progress=None
):
    began, rng = time.monotonic(), random.Random(seed)
    with Site(sqlite, careless, upgrade_from, rng) as site:
        run = _Run(site.open(), seed, rng, progress)
        report = asyncio.run(run.play(moves, kills, tables))
        report.faults = dict(site.faults)
        report.tracebacks = sum(server.output.count("Traceback") for server in site.servers)
    report.seconds = round(time.monotonic() - began)
    return report


class _Run:
    def __init__(self, site, seed, rng, progress):
        self._site, self._rng, self._progress = site, rng, progress
        self._seeds = (f"chaos {seed} {number}" for number in itertools.count())
        self._pace = Pace()
        self._tables = []
        self._of_old_release = set()
        self._is_ending = False
        self._kill_is_near = asyncio.Event()

    async def play(self, moves, kills, tables):
        async with httpx.AsyncClient(trust_env=False) as http:
            club = Club(http, self._site.ports, self._rng, self._kill_is_near.wait)
            stuck = await self._play(http, club, moves, kills, tables)
            return await self._audit(club, stuck)

    async def _play(self, http, club, moves, kills, tables):
        upgrade_at = kills // 10 if self._site.is_old else 0
        async with asyncio.TaskGroup() as group:
            corners = [group.create_task(self._play_game_after_game(http)) for _ in range(tables)]
            for done in range(kills):
                if done == upgrade_at:
                    await self._upgrade(moves * (done + 1) // kills)
                    group.create_task(self._play_league_after_league(club))
                if not await self._play_round(moves * done // kills, moves * (done + 1) // kills):
                    break
                if self._progress:
                    self._progress(done + 1, self._pace.acknowledged)
            stuck = await self._count_stuck()
            for corner in corners:
                corner.cancel()
        return stuck

    async def _upgrade(self, moves):
        """In mid-play. The club waits for it, since the first release has no players."""
        if self._site.is_old:
            self._pace.allow_up_to(moves)
            await self._site.upgrade()
            self._of_old_release = set(self._tables)

    async def _play_league_after_league(self, club):
        while not self._is_ending:
            await club.play_a_league()

    async def _kill(self):
        self._kill_is_near.set()
        self._kill_is_near.clear()
        await asyncio.sleep(self._rng.uniform(0, 0.1))
        await self._site.kill_something()

    async def _play_game_after_game(self, http):
        while not self._is_ending:
            self._tables.append(table := Table(next(self._seeds), self._site.ports, self._pace))
            await table.play(http)

    async def _play_round(self, first, last):
        """False if play has come to a halt."""
        self._pace.allow_up_to(last)
        for share, fault in (
            (self._rng.uniform(0.1, 0.3), self._site.maybe_break_a_link),
            (self._rng.uniform(0.4, 0.8), self._kill),
        ):
            if not await self._reach(first + share * (last - first)):
                return False
            await fault()
        return await self._reach(last)

    async def _reach(self, moves):
        with suppress(TimeoutError):
            await asyncio.wait_for(self._pace.reach(moves), PATIENCE)
        return self._pace.acknowledged >= moves

    async def _count_stuck(self):
        """With the faults over, each open table must play on and end in step with the server."""
        self._is_ending = True
        self._kill_is_near.set()
        for table in self._tables:
            table.stops_after = min(table.acks + 3, len(table.script))
        self._pace.allow_up_to(float("inf"))
        unsettled, deadline = self._tables, time.monotonic() + PATIENCE
        while unsettled and time.monotonic() < deadline:
            await asyncio.sleep(0.2)
            before = len(unsettled)
            unsettled = [t for t in unsettled if not await asyncio.to_thread(self._has_settled, t)]
            if len(unsettled) < before:
                deadline = time.monotonic() + PATIENCE
        return len(unsettled)

    def _has_settled(self, table):
        if table.acks < table.stops_after or not table.clients:
            return False
        server = self._rng.choice(self._site.servers)
        # A game that ended before the upgrade was last seen without the fields that are new.
        agrees = _extends if table in self._of_old_release else operator.eq
        try:
            return all(
                agrees(
                    Player(server, table.ledger.room, client.token).get(),
                    {"seq": client.seq, "view": client.view},
                )
                for client in table.clients
            )
        except Refused:
            return False

    async def _audit(self, club, stuck):
        report = Report(moves=self._pace.acknowledged, leagues=len(club.leagues), stuck=stuck)
        database = Database(self._site.database_url)
        tables = [table for table in self._tables if table.ledger]
        for table in tables:
            rows = await Journal(database).rows(table.ledger.room)
            findings = audit(table.ledger, table.script, rows)
            report.rooms += 1
            report.games_finished += table.is_over
            report.commands_resent += table.ledger.resent
            report.lost += findings.lost
            report.doubled += findings.doubled
            report.refused += table.ledger.refusals
        rows = await read_rows(database, {table.ledger.room for table in tables})
        await database.close()
        hosts = {table.ledger.room: table.clients[0] for table in tables if table.is_over}
        report.evidence = Evidence(
            club.leagues,
            rows,
            await club.histories(),
            {room: host.view["result"]["scores"] for room, host in hosts.items()},
            await club.adopt({"room": room, "token": host.token} for room, host in hosts.items()),
        )
        report.club_faults = faults_in(report.evidence)
        return report


def _extends(new, old):
    if isinstance(new, dict) and isinstance(old, dict):
        return all(key in new and _extends(new[key], value) for key, value in old.items())
    if isinstance(new, list) and isinstance(old, list):
        return len(new) == len(old) and all(map(_extends, new, old))
    return new == old
