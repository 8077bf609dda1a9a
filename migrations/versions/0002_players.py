"""Players, their devices and seats, and the results of games, filled in from format 1.

It reads format 1 by itself, so that no later change to the application can break it. Old seats
belong to no player until a browser hands in their tokens, so `seats` starts empty.
"""

import zlib
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op
from msgspec import json, msgpack

revision = "0002"
down_revision = "0001"

_ROOMS_AT_A_TIME = 1000
_SIDES, _VP = 4, 2  # where a stored position has its sides, and a side its VP

_ENDS = sa.text("""
SELECT id,
    (SELECT entry FROM journal WHERE room = id ORDER BY seq DESC LIMIT 1),
    (SELECT table_state FROM journal WHERE room = id AND table_state IS NOT NULL
     ORDER BY seq DESC LIMIT 1)
FROM rooms WHERE id IN :ids
""").bindparams(sa.bindparam("ids", expanding=True))
_ROWS = sa.text("SELECT entry, position, packed FROM journal WHERE room = :room ORDER BY seq DESC")


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("player", sa.String, nullable=False),
        sa.Column("secret_hash", sa.String, nullable=False),
        sa.Column("created_at", sa.Double, nullable=False),
        sa.Column("seen_at", sa.Double, nullable=False),
    )
    op.create_index("devices_by_secret", "devices", ["secret_hash"], unique=True)
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_table(
        "seats",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("player", sa.String, primary_key=True),
    )
    op.create_index("seats_by_player", "seats", ["player"])
    results = op.create_table(
        "results",
        sa.Column("room", sa.String, primary_key=True),
        sa.Column("seat", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("player", sa.String),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("colour", sa.String, nullable=False),
        sa.Column("bot", sa.String),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("place", sa.SmallInteger),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("margin", sa.Integer),
        sa.Column("ended_at", sa.Double, nullable=False),
    )
    _fill(results)
    op.create_index("results_by_player", "results", ["player", "ended_at", "room"])


def _fill(results: sa.Table) -> None:
    connection = op.get_bind()
    finished = list(connection.scalars(sa.text("SELECT id FROM rooms WHERE status = 'finished'")))
    for start in range(0, len(finished), _ROOMS_AT_A_TIME):
        ends = connection.execute(_ENDS, {"ids": finished[start : start + _ROOMS_AT_A_TIME]})
        rows = [
            row
            for room, entry, table in ends.all()
            for row in _results_of(room, json.decode(entry), json.decode(table))
        ]
        if rows:
            connection.execute(results.insert(), rows)


def _results_of(room: str, last: Any, table: Any) -> Iterator[dict[str, object]]:
    ended_at, result = _ending(last) or _search_for_ending(room)
    scores, winners = result["scores"], result["winners"]
    for seat, member in enumerate(table["members"]):
        place = 1 + sum(score > scores[seat] for score in scores) + (not winners)
        yield {
            "room": room,
            "seat": seat,
            "name": member["name"],
            "colour": member["colour"],
            "bot": member.get("bot"),
            "score": scores[seat],
            "place": None if table.get("abandoned") else place,
            "won": seat in winners,
            "margin": result.get("margin"),
            "ended_at": ended_at,
        }


def _ending(entry: Any) -> tuple[float, Any] | None:
    ended = (fact for fact in entry.get("facts") or () if fact["type"] == "game_ended")
    return next(((entry["at"], fact["result"]) for fact in ended), None)


def _search_for_ending(room: str) -> tuple[float, Any]:
    """For a game that was abandoned, or followed by chat or a rematch."""
    ended_at = 0.0
    for stored, position in _rows_from_the_last(room):
        entry = json.decode(stored)
        if ending := _ending(entry):
            return ending
        if entry.get("status") == "finished":
            ended_at = entry["at"]
        if position:
            sides = msgpack.decode(position[1:])[_SIDES]
            return ended_at, {"scores": [side[_VP] for side in sides], "winners": []}
    raise ValueError(f"Room {room} is listed as finished, but holds no game.")


def _rows_from_the_last(room: str) -> Iterator[tuple[bytes, bytes | None]]:
    for entry, position, packed in op.get_bind().execute(_ROWS, {"room": room}).all():
        if packed is None:
            yield entry, position
        else:
            yield from ((row[2], row[5]) for row in msgpack.decode(zlib.decompress(packed))[::-1])
