"""Health checks and metrics."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from app.web import metrics
from app.web.context import registry_of
from app.web.openapi.schema import described

router = APIRouter(default_response_class=PlainTextResponse)


@router.get("/healthz", **described("text/plain"))
async def check_alive() -> Response:
    """The process is running."""
    return PlainTextResponse("ok")


@router.get("/readyz", **described("text/plain"))
async def check_ready(request: Request) -> Response:
    """The database answers."""
    await registry_of(request).services.store.database.ping()
    return PlainTextResponse("ok")


@router.get("/metrics", **described("text/plain"))
async def read_metrics(request: Request) -> Response:
    """Figures for Prometheus."""
    return Response(metrics.report(registry_of(request)), media_type=CONTENT_TYPE_LATEST)
