"""The send buffer, over an ASGI connection whose client the test plays."""

import asyncio

import pytest
from starlette.websockets import WebSocket

from app.web.transport.buffered_socket import BufferedSocket, SocketClosed

LONG = b"x" * 100_000


class FakeClient:
    def __init__(self):
        self.outgoing, self.received, self.reads = asyncio.Queue(), [], asyncio.Event()
        self.outgoing.put_nowait({"type": "websocket.connect"})
        self.reads.set()
        self.error = None

    def socket(self, timeout=30):
        websocket = WebSocket({"type": "websocket"}, self.outgoing.get, self._read)
        return BufferedSocket(websocket, timeout)

    def say(self, text):
        self.outgoing.put_nowait({"type": "websocket.receive", "text": text})

    async def _read(self, message):
        await self.reads.wait()
        if self.error:
            raise self.error
        if message["type"] != "websocket.accept":
            self.received.append(message.get("text", message.get("code")))


async def let_tasks_run():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_messages_and_the_close_leave_in_order_and_nothing_follows():
    client = FakeClient()
    async with client.socket() as socket:
        socket.send(b"1")
        socket.send(b"2")
        socket.close(4404)
        socket.send(b"3")

    assert client.received == ["1", "2", 4404]


async def test_a_client_that_does_not_read_is_not_read_until_it_does():
    client = FakeClient()
    async with client.socket() as socket:
        client.reads.clear()
        client.say("more")
        socket.send(LONG)
        socket.send(LONG)
        receiving = asyncio.create_task(socket.receive())
        await let_tasks_run()
        assert (receiving.done(), socket.unsent) == (False, 2 * len(LONG))

        client.reads.set()

        # None first: the route gets the chance to send a snapshot.
        assert [await receiving, await socket.receive(), socket.unsent] == [None, "more", 0]


async def test_a_client_that_never_reads_is_given_up_and_leaves_no_task():
    client, tasks = FakeClient(), asyncio.all_tasks()
    async with client.socket(timeout=0.01) as socket:
        client.reads.clear()
        socket.send(LONG)

        with pytest.raises(SocketClosed):
            await socket.receive()

    assert asyncio.all_tasks() == tasks


@pytest.mark.parametrize("steps", range(4))
async def test_a_wake_that_meets_a_message_loses_neither(steps):
    client = FakeClient()
    async with client.socket() as socket:
        receiving = asyncio.create_task(socket.receive())
        await let_tasks_run()
        socket.wake()
        for _ in range(steps):
            await asyncio.sleep(0)
        client.say("hello")

        assert {await receiving, await socket.receive()} == {None, "hello"}


@pytest.mark.parametrize("error", [OSError(), RuntimeError()])
async def test_a_failed_send_ends_a_waiting_receive(error):
    client = FakeClient()
    async with client.socket() as socket:
        receiving = asyncio.create_task(socket.receive())
        await let_tasks_run()
        client.error = error
        socket.send(b"1")

        assert await receiving is None
        with pytest.raises(SocketClosed):
            await socket.receive()
