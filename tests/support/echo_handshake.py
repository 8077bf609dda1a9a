"""The application with one more socket route, which tells what it saw of the handshake."""

import json

from fastapi import WebSocket

from app.main import app
from app.web.routes.socket import serve_socket


async def tell(socket, client):
    handshake = socket.handshake
    seen = {
        "url": str(handshake.url),
        "client": handshake.client.host,
        "origin": handshake.headers["origin"],
        "cookies": handshake.cookies,
    }
    socket.send(json.dumps(seen).encode())


@app.websocket("/echo")
async def echo(websocket: WebSocket):
    await serve_socket(websocket, tell)


app.router.routes.insert(0, app.router.routes.pop())  # before the route that takes every path
