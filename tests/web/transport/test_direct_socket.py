"""The socket's protocol, with a server that only says back what it hears."""

import asyncio
from contextlib import asynccontextmanager, suppress
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from uvicorn.server import ServerState
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode

from app.web.limits.rates import FRAMES_IN_A_READ, LARGEST_NEGOTIATION
from app.web.transport.socket import HANDOVER, SocketClosed
from app.web.transport.uvicorn_protocols import direct_socket
from tests.support.raw_clients import frame, handshake


@asynccontextmanager
async def echoing(conversation=None):
    state, heard = ServerState(), []

    async def echo(socket):
        with suppress(SocketClosed):
            while True:
                if (message := await socket.receive()) is not None:
                    heard.append(message)
                    socket.send(message.encode() if isinstance(message, str) else message)

    async def app(scope, receive, send):
        scope["app"] = app
        scope["extensions"][HANDOVER](conversation or echo)

    def new_socket():
        return direct_socket.DirectSocket(SimpleNamespace(loaded_app=app), state, {})

    async with await asyncio.get_running_loop().create_server(new_socket, "127.0.0.1") as server:
        port = server.sockets[0].getsockname()[1]
        yield SimpleNamespace(port=port, url=f"ws://127.0.0.1:{port}", state=state, heard=heard)
    await asyncio.gather(*state.tasks)
    assert not state.connections


@asynccontextmanager
async def raw_client(server, request=None):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(request or handshake("/"))
    yield await reader.readuntil(b"\r\n\r\n"), reader, writer
    writer.transport.abort()


@pytest.mark.parametrize("compression", ["deflate", None])
async def test_a_message_in_pieces_or_in_binary_is_one_message(compression):
    async with echoing() as server, connect(server.url, compression=compression) as client:
        await client.send(["Alié", "", "nor " * 100])
        await client.send(b"{}")

        assert [await client.recv(), await client.recv()] == ["Aliénor " + "nor " * 99, "{}"]
        await (await client.ping())


async def test_text_that_is_not_utf8_closes_the_socket_and_nothing_after_it_is_heard():
    async with echoing() as server, connect(server.url, compression=None) as client:
        client.transport.write(frame(b"\xff") + frame(b"later"))

        with pytest.raises(ConnectionClosed) as closed:
            await client.recv()

    assert (closed.value.rcvd.code, server.heard) == (CloseCode.INVALID_DATA, [])


async def test_what_was_sent_just_before_a_close_is_still_heard():
    async with echoing() as server, raw_client(server) as (_, reader, writer):
        writer.write(frame(b"1") + frame(b"2") + Frame(Opcode.CLOSE, b"").serialize(mask=True))
        await reader.read()

    assert server.heard == ["1", "2"]


async def test_answers_to_one_message_leave_in_one_write_and_before_the_close():
    writes = []

    async def answer_twice(socket):
        await socket.receive()
        socket.transport = Mock(wraps=socket.transport)
        writes.append(socket.transport.write)
        socket.send(b"patch")
        socket.send(b"ack")
        socket.close(CloseCode.GOING_AWAY)

    async with echoing(answer_twice) as server, connect(server.url, compression=None) as client:
        await client.send("move")

        assert [message async for message in client] == ["patch", "ack"]

    assert writes[0].call_args_list[0].args == (b"\x81\x05patch\x81\x03ack",)


async def test_a_wrong_handshake_gets_an_answer_and_a_close():
    wrong = handshake("/").replace(b"version: 13", b"version: 8")
    async with echoing() as server, raw_client(server, wrong) as (head, reader, _):
        assert head.startswith(b"HTTP/1.1 400")
        assert b"Sec-WebSocket-Version" in await reader.read()


async def test_a_quiet_socket_is_pinged_and_dropped_only_if_it_does_not_answer(monkeypatch):
    monkeypatch.setattr(direct_socket, "_PING_INTERVAL", 0.3)
    async with (
        echoing() as server,
        connect(server.url) as alive,
        raw_client(server) as (_, dead, _),
    ):
        assert await dead.readexactly(2) == Frame(Opcode.PING, b"").serialize(mask=False)
        with suppress(ConnectionResetError):
            assert await dead.read() == b""

        await alive.send("still here")
        assert await alive.recv() == "still here"


async def test_a_client_that_does_not_read_is_not_read_until_it_does():
    count, text = 400, "x" * 100_000
    async with (
        echoing() as server,
        connect(server.url, compression=None, max_queue=1) as client,
    ):
        (socket,) = server.state.connections
        client.transport.write(frame(text.encode()) * count)
        while socket.transport.is_reading() or not socket.unsent:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.sleep(0.1)
        assert len(server.heard) < count
        assert socket.unsent < 2 * len(text)

        assert [await client.recv() for _ in range(count)] == [text] * count


async def test_a_server_that_stops_tells_its_clients_to_come_back():
    async with echoing() as server, connect(server.url) as client:
        (socket,) = server.state.connections
        socket.shutdown()

        with pytest.raises(ConnectionClosed) as closed:
            await client.recv()

    assert closed.value.rcvd.code == CloseCode.SERVICE_RESTART


@pytest.mark.parametrize("opcode", [Opcode.TEXT, Opcode.PING, Opcode.PONG])
async def test_a_flood_of_empty_frames_is_not_parsed_to_its_end(opcode):
    async with echoing() as server, connect(server.url, compression=None) as client:
        (socket,) = server.state.connections
        socket.data_received(Frame(opcode, b"").serialize(mask=True) * 40 * FRAMES_IN_A_READ)

        with pytest.raises(ConnectionClosed) as closed:
            await client.recv()

    assert (closed.value.rcvd.code, server.heard) == (CloseCode.POLICY_VIOLATION, [])


@pytest.mark.parametrize("name", ["sec-websocket-extensions", "sec-websocket-protocol", "upgrade"])
async def test_a_handshake_with_endless_options_is_refused(name):
    request = handshake("/", {name: "a," * LARGEST_NEGOTIATION})
    async with echoing() as server, raw_client(server, request) as (head, _, _):
        assert head.startswith(b"HTTP/1.1 431")
