"""What a server needs before it can start. Each failure is one sentence for the host."""

import os
import sys
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager

from pydantic import ValidationError
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app import rules
from app.rooms import LoadedCardSet, loaded
from app.settings import Settings
from app.store import Database, Unavailable, UnusableDatabase
from app.store.migrate import migrate


class CannotStart(Exception):
    """Its text is the whole explanation, and holds no password."""


def load_settings(flags: Collection[str] = ()) -> Settings:
    """`flags` names the settings that came from the command line, for the error's wording."""
    try:
        return Settings()
    except RuntimeError:  # from looking for the default data folder
        raise CannotStart(
            "This user has no home folder to keep games in: set XDG_DATA_HOME or DATABASE_URL."
        ) from None
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0]).lower().removeprefix("troyes_")
        name = f"TROYES_{field.upper()}"
        if field in flags:
            name = f"--{field.replace('_', '-')}"
        elif not os.environ.get(name):
            name = field.upper()
        cause = first["msg"].removeprefix("Value error, ").removeprefix("Input ")
        cause = cause.partition(", unable to ")[0]  # which only says the same again
        raise CannotStart(f"{name} is not valid: it {cause}.") from None


def default_card_set(settings: Settings) -> LoadedCardSet:
    file = settings.card_set
    try:
        return loaded(rules.read_card_set(file.read_bytes()) if file else rules.BUILT_IN)
    except OSError as error:
        raise CannotStart(f"Cannot read the card set {file}: {error.strerror}.") from None
    except rules.CardSetError as error:
        raise CannotStart(f"The card set {file} is not valid. {error}") from None


@asynccontextmanager
async def open_migrated(url: str, must_exist: bool = False) -> AsyncIterator[Database]:
    try:
        database = Database(url, patient=True, create=not must_exist)
    except UnusableDatabase as error:
        raise CannotStart(str(error)) from None
    try:
        await migrate(database)
        yield database
    except UnusableDatabase as error:
        raise CannotStart(str(error)) from None
    except Unavailable as error:
        cause = str(error).rstrip(".")
        raise CannotStart(f"Cannot use the database ({database.label}): {cause}.") from None
    finally:
        await database.close()


class StartupErrorMiddleware:
    """Gives the ASGI server the sentence of a `CannotStart`, in place of Starlette's traceback."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            return await self._app(scope, receive, send)

        async def send_briefly(message: Message) -> None:
            if isinstance(error := sys.exception(), CannotStart):
                message["message"] = str(error)
            await send(message)

        return await self._app(scope, receive, send_briefly)
