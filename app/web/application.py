"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

import structlog
from fastapi import FastAPI
from starlette.exceptions import HTTPException
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from app.clock import Clock
from app.leagues.background import following_results
from app.open_tables.waiting import noting_attendance
from app.players.background import PlayerJobs
from app.records.review.jobs import Reviews
from app.refusals import Refusal
from app.resources import resource_folder
from app.rooms import open_registry
from app.settings import Settings
from app.store import Unavailable, open_store
from app.web import metrics
from app.web.assets import Assets
from app.web.errors import refuse
from app.web.limits.limiter import Limiter
from app.web.logs import configure_logs
from app.web.middleware import RequestMiddleware
from app.web.openapi.schema import openapi_of
from app.web.routes import (
    cards,
    devices,
    health,
    history,
    leagues,
    lessons,
    moderation,
    open_tables,
    pages,
    players,
    push,
    qr,
    ratings,
    records,
    reviews,
    rooms,
    server,
    socket,
    standings,
)
from app.web.shutdown import Shutdown
from app.web.startup import StartupErrorMiddleware, default_card_set, load_settings, open_migrated
from app.web.transport.handshakes import allow_long_header_lines

_DESCRIPTION = """\
Play Troyes over HTTP. The WebSocket at `/api/rooms/{room}/ws` carries the same commands and views:
its messages are the schemas `ClientMessage` and `ServerMessage`."""

log = structlog.get_logger()


def create_app(
    settings: Settings | None = None, clock: Clock | None = None, migrates: bool = False
) -> FastAPI:
    """Raises `CannotStart`. Without `migrates`, the database must be up to date already."""
    settings = settings or load_settings()
    allow_long_header_lines()
    configure_logs(settings.log_level)
    assets, card_set = Assets(resource_folder("frontend")), default_card_set(settings)
    limiter, shutdown = Limiter(enabled=settings.rate_limits), Shutdown()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        if migrates:
            async with open_migrated(settings.database_url) as database:
                log.info("database_ready", database=database.label)
        async with (
            open_store(settings.database_url) as store,
            open_registry(store, settings, card_set, assets.release, clock) as registry,
            metrics.measuring(registry),
            following_results(registry),
            noting_attendance(registry),
            PlayerJobs(registry).running() as app.state.player_jobs,
            Reviews(registry.services).running() as app.state.reviews,
        ):
            app.state.registry = registry
            log.info("server_started", release=assets.release)
            with shutdown.before_sigterm():
                yield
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
    app.state.limiter = limiter
    app.state.shutdown = shutdown
    app.add_middleware(RequestMiddleware)
    app.add_middleware(StartupErrorMiddleware)
    if proxies := list(settings.trusted_proxies):
        app.add_middleware(ProxyHeadersMiddleware, trusted_hosts=proxies)
    for routes in (
        # Routes are tried in turn, and these two get their requests by the dozen or the thousand.
        socket,
        pages,
        rooms,
        players,
        devices,
        history,
        push,
        ratings,
        leagues,
        open_tables,
        moderation,
        lessons,
        records,
        reviews,
        standings,
        cards,
        qr,
        server,
        health,
    ):
        app.include_router(routes.router)
    app.openapi = cache(lambda: openapi_of(app))  # type: ignore[method-assign]
    return app
