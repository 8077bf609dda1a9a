"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version

import structlog
from fastapi import FastAPI
from starlette.exceptions import HTTPException

from app import rules
from app.refusals import Refusal
from app.resources import resource_folder
from app.rooms import LoadedCardSet, loaded, open_registry
from app.settings import Settings
from app.store import Unavailable, open_store
from app.web import metrics
from app.web.assets import Assets
from app.web.errors import refuse
from app.web.limits.limiter import Limiter
from app.web.logs import configure_logs
from app.web.middleware import RequestMiddleware
from app.web.openapi.schema import openapi_of
from app.web.routes import cards, health, pages, qr, records, rooms
from app.web.routes.socket import Sockets
from app.web.shutdown import Shutdown
from app.web.transport import websocket

_DESCRIPTION = """\
Play Troyes over HTTP. The WebSocket at `/api/rooms/{room}/ws` carries the same commands and views:
its messages are the schemas `ClientMessage` and `ServerMessage`."""

log = structlog.get_logger()


def default_card_set(settings: Settings) -> LoadedCardSet:
    file = settings.card_set
    return loaded(rules.read_card_set(file.read_bytes()) if file else rules.BUILT_IN)


def create_app(settings: Settings | None = None) -> FastAPI:
    """The application, for a database that is already migrated."""
    settings = settings or Settings()
    configure_logs(settings.log_level)
    assets, card_set = Assets(resource_folder("frontend")), default_card_set(settings)
    limiter, shutdown = Limiter(enabled=settings.rate_limits), Shutdown()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[dict[str, object]]:
        async with (
            open_store(settings.database_url) as store,
            open_registry(store, settings, card_set, assets.release) as registry,
            metrics.measuring(registry),
        ):
            app.state.registry = registry
            log.info("server_started", release=assets.release)
            with shutdown.before_sigterm():
                yield {websocket.SERVE: Sockets(registry, limiter, shutdown).serve}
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
    app.add_middleware(RequestMiddleware)
    for routes in (rooms, records, cards, qr, health, pages):
        app.include_router(routes.router)
    app.openapi = cache(lambda: openapi_of(app))  # type: ignore[method-assign]
    return app
