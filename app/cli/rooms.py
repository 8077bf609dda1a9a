"""`troyes rooms`: list the rooms of a database, or delete some. Servers may be running."""

import asyncio
import json
import re
from datetime import UTC, datetime
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from app.cli.failure import fail
from app.cli.hosting import DatabaseUrl, migrated_database, read_settings

if TYPE_CHECKING:
    from app.store import Store

_ROOMS_PER_QUERY = 500


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


class _Line(TypedDict):
    room: str
    status: str
    changed_at: str
    players: list[str]


def rooms(
    status: Annotated[Status | None, typer.Option(help="List only these.")] = None,
    delete: Annotated[
        list[str] | None,
        typer.Option(metavar="ROOM", help="Delete this room for good: its id or its link."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """List the rooms, oldest first, or delete some."""
    from app.store import Store

    async def run(url: str) -> None:
        async with migrated_database(url, must_exist=True) as database:
            if delete:
                await _delete(Store(database), [_room_in(link) for link in delete])
            else:
                lines = await _list(Store(database), status)
                print(json.dumps(lines) if as_json else _in_columns(lines))

    asyncio.run(run(read_settings(database_url=database_url).database_url))


def _room_in(link: str) -> str:
    """The id in an invitation, a seat's link or a replay's, whatever a messenger added to it."""
    found = re.search(r"(?:/r/|[?&]room=)(\w+)", link)
    return found[1] if found else link.strip()


async def _delete(store: "Store", room_ids: list[str]) -> None:
    from app.rooms import is_room_id

    for room in room_ids:
        if not is_room_id(room) or await store.journal.head(room) is None:
            fail(f"There is no room {room!r}, so nothing was deleted.")
    for room in room_ids:
        if await store.directory.delete(room):
            print(f"Deleted {room}")


async def _list(store: "Store", status: Status | None) -> list[_Line]:
    from app.rooms import overview

    room_ids = await store.directory.listed(status)
    return [
        _Line(
            room=summary.room,
            status=summary.status,
            changed_at=f"{datetime.fromtimestamp(summary.changed_at, UTC):%Y-%m-%dT%H:%M:%SZ}",
            players=[player.name for player in summary.players],
        )
        for start in range(0, len(room_ids), _ROOMS_PER_QUERY)
        for summary in await overview(
            store, dict.fromkeys(room_ids[start : start + _ROOMS_PER_QUERY], ())
        )
    ]


def _in_columns(lines: list[_Line]) -> str:
    if not lines:
        return "There are no rooms."
    layout = "{:16}  {:8}  {:20}  {}".format
    rows = (
        layout(line["room"], line["status"], line["changed_at"], ", ".join(line["players"]))
        for line in lines
    )
    return "\n".join([layout("ROOM", "STATUS", "LAST CHANGE", "PLAYERS"), *rows])
