"""The servers, their database and the links between, with the ways in which they can fail."""

import asyncio
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, suppress

from tests.support.postgres import Postgres
from tests.support.proxy import Proxy
from tests.support.server import Server

POSTGRES_SHARE = 0.25
LINK_SHARE = 0.5
MIXED_SECONDS = 5  # for which both releases serve the same rooms


class Site(ExitStack):
    """Two servers on a Postgres that syncs its commits, or one server on SQLite."""

    def __init__(self, sqlite, careless, upgrade_from, rng):
        super().__init__()
        self._sqlite, self._upgrade_from, self._rng = sqlite, upgrade_from, rng
        self.is_old = upgrade_from is not None
        self._settings = {"poll_interval": 1, "pack_after": 5}
        if careless:
            self._settings["command"] = [sys.executable, "-m", "tests.chaos.careless_server"]
        self.faults = Counter()

    def open(self):
        self._postgres, self._database_links, urls = None, [], [None]
        if not self._sqlite:
            self._postgres = self.enter_context(Postgres(durable=True))
            url, port = self._postgres.new_database(), self._postgres.port
            self._database_links = [self.enter_context(Proxy(port)) for _ in range(2)]
            urls = [url.replace(f":{port}/", f":{link.port}/") for link in self._database_links]
        settings = self._settings | (self._old_release() if self.is_old else {})
        self.servers = [self.enter_context(Server(each, **settings)) for each in urls]
        self.database_url = self.servers[0].database_url
        self._links = [self.enter_context(Proxy(server.port)) for server in self.servers]
        self.ports = [link.port for link in self._links]
        return self

    def _old_release(self):
        folder = self.enter_context(tempfile.TemporaryDirectory(prefix="troyes-release-"))
        files = subprocess.check_output(["git", "archive", self._upgrade_from])
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        return {"command": [sys.executable, "-m", "app.cli"], "cwd": folder}

    async def upgrade(self):
        """One server at a time, as a host would."""
        for server in self.servers:
            self.faults["server upgraded"] += 1
            await asyncio.to_thread(server.upgrade, self._settings.get("command"))
            if server is not self.servers[-1]:
                await asyncio.sleep(MIXED_SECONDS)
        self.is_old = False

    async def kill_something(self):
        """`kill -9`, and a new start. Returns once all is running again."""
        kills = self.faults["server killed"] + self.faults["Postgres killed"]
        if self._postgres and self.faults["Postgres killed"] < POSTGRES_SHARE * kills:
            self.faults["Postgres killed"] += 1
            await asyncio.to_thread(self._postgres.kill)
            await asyncio.to_thread(self._postgres.start)
            for server in self.servers:
                await asyncio.to_thread(server.wait_until_ready)
        else:
            self.faults["server killed"] += 1
            await asyncio.to_thread(_restart, self._rng.choice(self.servers))

    async def maybe_break_a_link(self):
        if self._rng.random() >= LINK_SHARE:
            return
        link = self._rng.choice(self._links)
        kinds = ["clients' links reset", "clients' links stranded", "answers swallowed"]
        kind = self._rng.choice(kinds + ["commits' answers lost"] * bool(self._postgres))
        self.faults[kind] += 1
        if kind == "clients' links reset":
            link.reset()
        elif kind == "clients' links stranded":
            link.strand()
        else:
            if kind == "commits' answers lost":
                link = self._rng.choice(self._database_links)
            link.swallow(to_server=False)
            await asyncio.sleep(0.1)
            link.restore()
            if kind == "commits' answers lost":
                link.reset()


def _restart(server):
    """As a supervisor would: a server exits if its database is out of reach when it starts."""
    for _ in range(3):
        with suppress(RuntimeError):
            return server.restart()
    return server.restart()
