"""`troyes serve`. The server's libraries are imported late, so that other commands start fast."""

import asyncio
import errno
import gc
import os
import re
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.failure import fail
from app.cli.hosting import DatabaseUrl, failing_in_one_sentence, migrated_database, read_settings

if TYPE_CHECKING:
    from app.settings import Settings

_SET_BY_KUBERNETES = re.compile(r"TROYES_(\w+_)?(SERVICE_(HOST|PORT\w*)|PORT(_\d+_\w+)?)")


def serve(
    host: Annotated[str | None, typer.Option(help="Address to listen on. Default: all.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on. Default: 8000.")] = None,
    database_url: DatabaseUrl = None,
    workers: Annotated[
        int | None, typer.Option(help="Server processes; more than one needs Postgres.")
    ] = None,
) -> None:
    """Migrate the database, then serve the game."""
    with _long_lived():
        settings = read_settings(host=host, port=port, database_url=database_url, workers=workers)
        settings = read_settings(port=_check_port(settings))
        _check_card_set(settings)
        import_module("app.web.application")
        _announce(settings, asyncio.run(_prepare_database(settings)))
    _allow_many_sockets()
    with _shared_metrics(settings.workers):
        _run(settings)


def _run(settings: "Settings") -> None:
    import uvicorn

    from app.web.logs import configure_logs
    from app.web.transport.uvicorn_protocols import protocol_options

    configure_logs(settings.log_level)
    uvicorn.run(
        "app.web.application:create_app",
        factory=True,
        # asyncio takes "::" for IPv6 alone, and "" for both. Workers get a socket that does both.
        host="" if settings.host == "::" and settings.workers == 1 else settings.host,
        port=settings.port,
        workers=settings.workers,
        proxy_headers=False,  # the application reads them, from trusted proxies only
        # A proxy must be the one to close an idle connection, or a request may meet the close.
        timeout_keep_alive=130 if settings.trusted_proxies else 5,
        timeout_graceful_shutdown=10,
        timeout_worker_healthcheck=30,
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        **protocol_options(),
    )


@contextmanager
def _long_lived() -> Iterator[None]:
    """Objects made by imports live as long as the process, so the collector can skip them."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _allow_many_sockets() -> None:
    """Most systems start a program with room for 1,024 files or fewer, and let it ask for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else hard  # the most that macOS grants
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


@contextmanager
def _shared_metrics(workers: int) -> Iterator[None]:
    if workers == 1:
        yield
        return
    from app.web.metrics import SHARED_FOLDER

    with tempfile.TemporaryDirectory(prefix="troyes-metrics-") as folder:
        os.environ[SHARED_FOLDER] = folder
        yield


def _check_port(settings: "Settings") -> int:
    """The port, which the system chooses if it is 0."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    both = settings.host == "::" and socket.has_dualstack_ipv6()
    address = (settings.host, settings.port)
    try:
        with socket.create_server(address, family=family, dualstack_ipv6=both) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        if error.errno == errno.EADDRINUSE:
            cause = "another program uses it, so choose another with PORT or --port"
        fail(f"Cannot listen on {settings.host}, port {settings.port}: {cause}.")
    except TypeError:
        fail(f"Cannot listen on {settings.host}: that is not a host's name.")


def _check_card_set(settings: "Settings") -> None:
    from app.web.startup import default_card_set

    with failing_in_one_sentence():
        default_card_set(settings)


async def _prepare_database(settings: "Settings") -> str:
    async with migrated_database(settings.database_url) as database:
        if settings.workers > 1 and not database.is_postgres:
            fail("Several workers need Postgres: SQLite cannot tell one of another's moves.")
        return database.label


def _announce(settings: "Settings", database: str) -> None:
    from app.web.addresses import http_origin, is_loopback, network_address

    own = "localhost" if is_loopback(settings.host) else settings.host
    address = network_address(settings.host)
    friends = settings.public_url or (address and http_origin(address, settings.port))
    typer.echo(f"Troyes is at {http_origin(own, settings.port)}")
    if friends:
        typer.echo(f"Friends can join at {friends}")
    typer.echo(f"Games are kept in {database}")
    known = {f"TROYES_{name.upper()}" for name in type(settings).model_fields}
    for name in sorted(os.environ.keys() - known):
        if name.startswith("TROYES_") and not _SET_BY_KUBERNETES.fullmatch(name):
            typer.echo(f"{name} is not a setting, and is ignored.", err=True)
