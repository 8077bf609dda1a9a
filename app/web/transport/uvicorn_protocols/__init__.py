"""What `troyes serve` puts in place of uvicorn's own HTTP and WebSocket protocols.

They build on parts of uvicorn that are not a stable interface, so nothing else may import them, and
they are used only with the releases that they were tested on.
"""

from typing import Any

import structlog
import uvicorn

from app.web.limits.rates import LARGEST_BODY, LARGEST_HEAD

KNOWN_RELEASES = ("0.58",)
"""Before adding one, run `tests/web` and `tests/faults` with it."""

log = structlog.get_logger()


def protocol_options() -> dict[str, Any]:
    """Arguments for `uvicorn.run`."""
    if uvicorn.__version__.rpartition(".")[0] in KNOWN_RELEASES:
        return {
            "http": f"{__name__}.http:HttpProtocol",
            "ws": f"{__name__}.direct_socket:DirectSocket",
        }
    log.warning("unknown_uvicorn", version=uvicorn.__version__, known=KNOWN_RELEASES)
    return {
        # Slower than httptools, but it limits a head and keeps the body after `Upgrade: h2c`.
        "http": "h11",
        "h11_max_incomplete_event_size": LARGEST_HEAD,
        "ws_max_size": LARGEST_BODY,
        # It would keep a compressor for each socket, and Safari drops sockets that use it.
        "ws_per_message_deflate": False,
    }
