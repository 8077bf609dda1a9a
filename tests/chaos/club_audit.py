"""Compares what the club did with the players' tables, read straight from the database."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select

from app.store import tables
from tests.chaos.club import ROUNDS

_AUDITED = (
    tables.players,
    tables.devices,
    tables.rooms,
    tables.seats,
    tables.results,
    tables.rated_results,
    tables.ratings,
)


@dataclass
class Evidence:
    leagues: list
    rows: dict
    """By table, without those of the guests' rooms."""
    histories: dict
    """The rooms in each member's history."""
    scores: dict
    """Of each finished game of guests, as its players were told them."""
    adopted: list
    """Those games, as histories give them once their seats are adopted."""


async def read_rows(database, guest_rooms):
    def room_of(table, row):
        return row.id if table is tables.rooms else getattr(row, "room", None)

    return {
        table.name: [
            row
            for row in await database.read(select(table))
            if room_of(table, row) not in guest_rooms
        ]
        for table in _AUDITED
    }


def faults_in(evidence):
    """What is lost or doubled. Every player is expected to have two devices, and no bye."""
    leagues, rows = evidence.leagues, evidence.rows
    everyone = Counter(player for league in leagues for player in _members(league))
    games = [table for league in leagues for each in league["rounds"] for table in each["tables"]]
    seated = Counter((game["room"], player) for game in games for player in game["players"])
    listed = Counter((room, who) for who, rooms in evidence.histories.items() for room in rooms)
    checks = {
        "players": Counter(row.id for row in rows["players"]) == everyone,
        "devices": Counter(row.player for row in rows["devices"]) == everyone + everyone,
        "rounds": all(len(league["rounds"]) == ROUNDS for league in leagues),
        "seating": all(
            Counter(player for table in each["tables"] for player in table["players"])
            == Counter(_members(league))
            for league in leagues
            for each in league["rounds"]
        ),
        "rooms": Counter(row.id for row in rows["rooms"]) == Counter(g["room"] for g in games),
        "seats": not rows["seats"],
        "results": Counter((row.room, row.player) for row in rows["results"]) == seated,
        "rated_results": Counter((r.room, r.player) for r in rows["rated_results"]) == seated,
        "order": {r.number for r in rows["rated_results"]} == set(range(1, len(games) + 1)),
        "ratings": {row.player: row.games for row in rows["ratings"]}
        == dict.fromkeys(everyone, ROUNDS),
        "histories": listed == seated,
        "adopted": sorted((game["room"], game["scores"]) for game in evidence.adopted)
        == sorted(evidence.scores.items()),
    }
    return [name for name, holds in checks.items() if not holds]


def _members(league):
    return [member["player"] for member in league["members"]]
