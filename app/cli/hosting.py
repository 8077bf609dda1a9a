"""What the host's commands share: the settings and the database, or one sentence on what fails.

The server's libraries are imported late, so that other commands start fast.
"""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.failure import fail

if TYPE_CHECKING:
    from app.settings import Settings
    from app.store import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(help="postgresql://… or sqlite:///… Default: a file in your data folder."),
]


def read_settings(**flags: object) -> "Settings":
    """Flags go through the environment, which is how worker processes get their settings too."""
    from pydantic import ValidationError

    from app.settings import Settings

    given = {name: value for name, value in flags.items() if value is not None}
    os.environ.update({f"TROYES_{name.upper()}": str(value) for name, value in given.items()})
    try:
        return Settings()
    except RuntimeError:  # from looking for the default data folder
        fail("This user has no home folder to keep games in: set XDG_DATA_HOME or DATABASE_URL.")
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0]).lower().removeprefix("troyes_")
        name = f"TROYES_{field.upper()}"
        if field in given:
            name = f"--{field.replace('_', '-')}"
        elif not os.environ.get(name):
            name = field.upper()
        cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        cause = cause.partition(", unable to ")[0]  # which only says the same again
        fail(f"{name} is not valid: it {cause}.")


@asynccontextmanager
async def migrated_database(url: str, must_exist: bool = False) -> AsyncIterator["Database"]:
    from app.store import Database, Unavailable, UnusableDatabase
    from app.store.migrate import migrate

    try:
        database = Database(url, patient=True, create=not must_exist)
    except UnusableDatabase as error:
        fail(str(error))
    try:
        await migrate(database)
        yield database
    except UnusableDatabase as error:
        fail(str(error))
    except Unavailable as error:
        fail(f"Cannot use the database ({database.label}): {str(error).rstrip('.')}.")
    finally:
        await database.close()
