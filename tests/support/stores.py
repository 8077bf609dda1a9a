"""The store itself, for tests that look behind the API."""

import asyncio
import base64
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import select

from app import rules
from app.rooms.model.entries import read_entry
from app.store import Listing, open_store
from app.store.migrate import migrate
from app.store.tables import results
from tests.support.players import Player


@asynccontextmanager
async def migrated_store(database_url):
    async with open_store(database_url) as store:
        await migrate(store.database)
        yield store


def with_store(database_url, work):
    """`await work(store)`, for a test that is not async."""

    async def run():
        async with open_store(database_url) as store:
            return await work(store)

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


def stored_rows(player):
    return with_store(player.server.database_url, lambda store: store.journal.rows(player.room))


def stored_results(player):
    """The room's rows in `results`, by seat."""
    query = select(results).where(results.c.room == player.room).order_by(results.c.seat)
    return with_store(player.server.database_url, lambda store: store.database.read(query))


def forge(players, game=None, age=0):
    """The same players at a copy of their room, which no server has yet read.

    `game` alters its last position in place, and `age` makes it older by that many seconds.
    """
    room = base64.b32encode(os.urandom(10)).decode().lower()
    rows = [replace(row, entry=_aged(row, age)) for row in stored_rows(players[0])]
    if game:
        position = rules.load_position(rows[-1].position, rules.BUILT_IN)
        game(position)
        rows[-1] = replace(rows[-1], position=rules.save_position(position))
    last = read_entry(rows[-1])
    listing = Listing(last.status, last.at)

    async def write(store):
        await store.journal.begin(room, rows[0], listing)
        for row in rows[1:]:
            await store.writer.append(room, row)

    with_store(players[0].server.database_url, write)
    return [Player(player.server, room, player.token) for player in players]


def _aged(row, age):
    entry = read_entry(row)
    return json.encode(replace(entry, at=entry.at - age))
