"""Lifts a limit of the library that reads a socket's handshake under uvicorn."""

from websockets import http11

from app.web.limits.rates import LARGEST_HEAD


def allow_long_header_lines() -> None:
    """Its default is 8 KB, and other sites on the same domain can set more cookies than that.

    Its environment variable would come too late: uvicorn imports it before the application.
    """
    http11.MAX_LINE_LENGTH = max(http11.MAX_LINE_LENGTH, LARGEST_HEAD)
