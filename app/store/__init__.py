"""Keeps rooms in Postgres or SQLite. It stores bytes, and knows nothing of the game."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.store.card_sets import CardSets, KeptCardSet
from app.store.cluster import NOBODY, Attendance, Cluster
from app.store.database import Database, Unavailable, UnusableDatabase
from app.store.devices import Devices, StoredDevice
from app.store.directory import Directory
from app.store.heirs import Heirs
from app.store.invitations import Invitations
from app.store.journal import Journal
from app.store.leagues import LeagueRows, StoredLeagues
from app.store.lessons import FinishedLessons
from app.store.moderation import Moderation, Report
from app.store.notify import Notifier
from app.store.open_tables import OpenTables, Search, Wish
from app.store.past_games import PastGames
from app.store.personal_data import PersonalData
from app.store.players import Players, SignedIn
from app.store.ratings import Rating, RatingModel, Ratings, Skill
from app.store.reviews import StoredReview, StoredReviews
from app.store.rows import Listing, NewRoom, Opening, Row, Seating, SeatResult
from app.store.subscriptions import Subscriptions
from app.store.writer import Writer

__all__ = [
    "NOBODY",
    "Attendance",
    "Database",
    "KeptCardSet",
    "LeagueRows",
    "Listing",
    "NewRoom",
    "Opening",
    "Rating",
    "RatingModel",
    "Report",
    "Row",
    "Search",
    "SeatResult",
    "Seating",
    "SignedIn",
    "Skill",
    "Store",
    "StoredDevice",
    "StoredReview",
    "Unavailable",
    "UnusableDatabase",
    "Wish",
    "open_store",
]


class Store:
    """One server's access to the database."""

    def __init__(self, database: Database) -> None:
        server = secrets.token_hex(6)
        self.database = database
        self.journal = Journal(database)
        self.directory = Directory(database)
        self.players = Players(database)
        self.subscriptions = Subscriptions(database)
        self.devices = Devices(database)
        self.past_games = PastGames(database)
        self.invitations = Invitations(database)
        self.personal_data = PersonalData(database)
        self.heirs = Heirs(database)
        self.card_sets = CardSets(database)
        self.finished_lessons = FinishedLessons(database)
        self.ratings = Ratings(database)
        self.leagues = StoredLeagues(database)
        self.open_tables = OpenTables(database)
        self.moderation = Moderation(database)
        self.reviews = StoredReviews(database)
        self.cluster = Cluster(database, server)
        self.notifier = Notifier(database, server)
        self.writer = Writer(database, self.notifier)


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[Store]:
    """The store of a database that is already migrated, with its tasks running."""
    store = Store(Database(url))
    tasks = [asyncio.create_task(store.writer.run()), asyncio.create_task(store.notifier.listen())]
    try:
        yield store
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await store.database.close()
