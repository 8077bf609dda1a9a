"""`troyes reports` and `troyes ban`. Servers may be running."""

import asyncio
import json
import time
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.failure import fail
from app.cli.hosting import DatabaseUrl, migrated_database, read_settings

if TYPE_CHECKING:
    from app.store import Report


def reports(
    clear: Annotated[bool, typer.Option("--clear", help="Delete them once printed.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Print what players have reported, oldest first."""
    from msgspec.structs import asdict

    from app.store import Store

    async def run(url: str) -> None:
        async with migrated_database(url, must_exist=True) as database:
            moderation = Store(database).moderation
            found = await moderation.reports()
            if as_json:
                print(json.dumps([asdict(each) | {"at": _date(each.at)} for each in found]))
            else:
                print("\n\n".join(map(_in_words, found)) or "There are no reports.")
            if clear and found:
                await moderation.clear_reports(until=found[-1].at)

    asyncio.run(run(read_settings(database_url=database_url).database_url))


def ban(
    player: Annotated[
        str | None, typer.Argument(help="A player's id. Without one, the bans are listed.")
    ] = None,
    lift: Annotated[bool, typer.Option("--lift", help="End this player's ban.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Keep a player out of everything public. They can still play with friends, by link."""
    from app.rooms import is_room_id
    from app.store import Store

    async def run(url: str) -> None:
        async with migrated_database(url, must_exist=True) as database:
            store = Store(database)
            if player is None:
                found = await store.moderation.banned()
                lines = (f"{each}  {_date(at)}  {name}" for each, name, at in found)
                print("\n".join(lines) or "Nobody is banned.")
            elif not is_room_id(player) or (name := await store.players.name_of(player)) is None:
                fail(f"There is no player {player!r}, so nothing was changed.")
            elif lift:
                await store.moderation.lift_ban(player)
                print(f"Lifted the ban on {player} ({name})")
            else:
                await store.moderation.ban(player, time.time())
                print(f"Banned {player} ({name})")

    if lift and player is None:
        fail("--lift needs a player's id.")
    asyncio.run(run(read_settings(database_url=database_url).database_url))


def _date(at: float) -> str:
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%dT%H:%M:%SZ}"


def _in_words(report: "Report") -> str:
    lines = [
        f"{_date(report.at)}  in room {report.room}, from {report.player}",
        f"  About: {report.reported_player or 'a guest'} ({report.name})",
        f"  Why:   {report.text}",
        *(f"  Chat:  {line}" for line in report.chat),
    ]
    return "\n".join(lines)
