"""The cheapest way that we know to serve sockets through ASGI, as a yardstick for `DirectSocket`.

A socket is routed by the application, and then served with none of FastAPI's layers around it and
without its headers.
"""

import gc

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from app.main import app as product
from app.settings import Settings
from app.web.transport.buffered_socket import BufferedSocket
from app.web.transport.socket import HANDOVER, Conversation

_TIMEOUT = Settings().client_timeout
gc.freeze()


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] != "websocket":
        return await product(scope, receive, send)
    taken: list[Conversation] = []
    await product({**scope, "extensions": {HANDOVER: taken.append}}, receive, send)
    scope["app"] = product
    scope["headers"].clear()
    async with BufferedSocket(WebSocket(scope, receive, send), _TIMEOUT) as socket:
        return await taken[0](socket)
