"""What the host's commands share: the settings and the database, or one sentence on what fails.

The server's libraries are imported late, so that other commands start fast.
"""

import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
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


@contextmanager
def failing_in_one_sentence() -> Iterator[None]:
    from app.web.startup import CannotStart

    try:
        yield
    except CannotStart as error:
        fail(str(error))


def read_settings(**flags: object) -> "Settings":
    """Flags go through the environment, which is how worker processes get their settings too."""
    from app.web.startup import load_settings

    given = {name: value for name, value in flags.items() if value is not None}
    os.environ.update({f"TROYES_{name.upper()}": str(value) for name, value in given.items()})
    with failing_in_one_sentence():
        return load_settings(given)


@asynccontextmanager
async def migrated_database(url: str, must_exist: bool = False) -> AsyncIterator["Database"]:
    from app.web.startup import open_migrated

    with failing_in_one_sentence():
        async with open_migrated(url, must_exist) as database:
            yield database
