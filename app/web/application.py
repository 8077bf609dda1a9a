"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

import structlog
from fastapi import FastAPI
from starlette.exceptions import HTTPException

from app import rules
from app.resources import resource_folder
from app.rooms.card_sets import Box, box_of, read_box
from app.rooms.refusals import Refusal
from app.rooms.upkeep import open_hall
from app.settings import Settings
from app.store import Unavailable, open_store
from app.web import (
    card_routes,
    health,
    link,
    metrics,
    pages,
    qr_routes,
    record_routes,
    room_routes,
)
from app.web.assets import Assets
from app.web.closing import Closing
from app.web.errors import refuse
from app.web.gate import Gate
from app.web.guard import Guard
from app.web.logs import configure_logs
from app.web.schema import openapi_of
from app.web.socket import Sockets

_DESCRIPTION = """\
Play Troyes over HTTP. The WebSocket at `/api/rooms/{room}/ws` carries the same commands and views:
its messages are the schemas `ClientMessage` and `ServerMessage`."""

log = structlog.get_logger()


def default_box(settings: Settings) -> Box:
    return read_box(settings.card_set.read_bytes()) if settings.card_set else box_of(rules.BUILT_IN)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The application, for a database that is already migrated."""
    settings = settings or Settings()
    configure_logs(settings.log_level)
    assets, box = Assets(resource_folder("frontend")), default_box(settings)
    guard, closing = Guard(enabled=settings.rate_limits), Closing()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with (
            open_store(settings.database_url) as store,
            open_hall(store, settings, box, assets.release) as hall,
            metrics.measuring(hall),
        ):
            app.state.hall = hall
            log.info("server_started", release=assets.release)
            with closing.before_sigterm():
                yield {link.SERVE: Sockets(hall, guard, closing).serve}
        log.info("server_stopped")

    app = FastAPI(
        title="Troyes",
        version=version("troyes"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
        exception_handlers=dict.fromkeys((Refusal, Unavailable, HTTPException, Exception), refuse),
    )
    app.state.assets = assets
    app.state.guard = guard
    app.add_middleware(Gate)
    for routes in (room_routes, record_routes, card_routes, qr_routes, health, pages):
        app.include_router(routes.router)
    app.openapi = cache(lambda: openapi_of(app))  # type: ignore[method-assign]
    return app
