"""`troyes players`: list a database's players, rename one, or delete some. Servers may run."""

import asyncio
import json
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.failure import fail
from app.cli.hosting import DatabaseUrl, migrated_database, read_settings

if TYPE_CHECKING:
    from app.store import Store


def players(
    rename: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="PLAYER NAME", help="Give the player of this id another name."),
    ] = None,
    delete: Annotated[
        list[str] | None, typer.Option(metavar="PLAYER", help="Delete the player of this id.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """List the players, oldest first, rename one, or delete some."""
    from app.store import Store

    async def run(url: str) -> None:
        async with migrated_database(url, must_exist=True) as database:
            store = Store(database)
            await _require_all(store, [*(rename or ())[:1], *(delete or ())])
            if rename:
                await _rename(store, *rename)
            for player in delete or ():
                await store.personal_data.begin_deletion(player, time.time(), due_at=0)
                print(f"Deleted {player}")
            if delete:
                print("A running server now erases them from their games, or else the next to run.")
            if not (rename or delete):
                lines = await _list(store)
                print(json.dumps(lines) if as_json else _in_columns(lines))

    asyncio.run(run(read_settings(database_url=database_url).database_url))


async def _require_all(store: "Store", ids: list[str]) -> None:
    from app.rooms import is_room_id

    for player in ids:
        if not is_room_id(player) or await store.players.name_of(player) is None:
            fail(f"There is no player {player!r}, so nothing was changed.")


async def _rename(store: "Store", player: str, name: str) -> None:
    from app.refusals import Refusal
    from app.rooms import clean_name

    try:
        name = clean_name(name)
    except Refusal as refusal:
        fail(refusal.message)
    await store.players.rename(player, name)
    print(f"Renamed {player} to {name}")


async def _list(store: "Store") -> list[dict[str, object]]:
    from msgspec.structs import asdict

    def date(at: float | None) -> str | None:
        return None if at is None else f"{datetime.fromtimestamp(at, UTC):%Y-%m-%dT%H:%M:%SZ}"

    return [
        asdict(each) | {"created_at": date(each.created_at), "seen_at": date(each.seen_at)}
        for each in await store.players.listed()
    ]


def _in_columns(lines: list[dict[str, object]]) -> str:
    if not lines:
        return "There are no players."
    layout = "{:16}  {:20}  {:>7}  {:>6}  {:>5}  {}".format
    counts = ("devices", "tables", "games")
    rows = (
        layout(line["player"], line["seen_at"] or "-", *map(line.get, counts), line["name"])
        for line in lines
    )
    return "\n".join([layout("PLAYER", "LAST SEEN", "DEVICES", "TABLES", "GAMES", "NAME"), *rows])
