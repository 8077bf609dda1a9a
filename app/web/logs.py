"""The server's log, on standard error: lines of JSON, or plain ones on a terminal."""

import logging
import sys
import traceback

import structlog
from structlog.typing import ExcInfo, Processor


def configure_logs(level: str) -> None:
    stamps: list[Processor] = [
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    exceptions = structlog.processors.ExceptionRenderer(
        _with_messages if level == "debug" else _without_messages
    )
    renderer: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        renderer = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    structlog.configure(
        processors=[*stamps, exceptions, renderer],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=lambda *_: logging.getLogger("troyes"),
    )
    # Through `logging`, which survives a log that cannot be written, as on a full disk.
    own = logging.getLogger("troyes")
    own.handlers, own.propagate = [logging.StreamHandler()], False
    own.setLevel(logging.DEBUG)

    libraries = logging.StreamHandler()
    libraries.addFilter(_is_the_servers_fault)
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*stamps, structlog.stdlib.add_logger_name],
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                exceptions,
                renderer,
            ],
        )
    )
    # Never lower: at DEBUG, websockets prints frames, and a hello holds a token.
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


def _with_messages(exc_info: ExcInfo) -> str:
    return "".join(traceback.format_exception(*exc_info))


def _without_messages(exc_info: ExcInfo) -> str:
    """Where it failed and with what kind of error. A message could quote a game's secrets."""
    error: BaseException | None = exc_info[1]
    parts: list[str] = []
    while error is not None and len(parts) < 5:
        frames = "".join(traceback.format_tb(error.__traceback__))
        parts.append(f"Traceback (most recent call last):\n{frames}{type(error).__qualname__}")
        error = error.__cause__ or error.__context__
    return "\nwhich led to\n".join(reversed(parts))


def _is_the_servers_fault(record: logging.LogRecord) -> bool:
    """Drops uvicorn's warnings about bad requests, with which anyone could fill the log."""
    return not str(record.msg).startswith(("Invalid HTTP", "Invalid UTF-8", "Unsupported upgrade"))
