"""A TCP proxy on loopback that misbehaves on demand, as networks do."""

import asyncio
import threading
import time
from collections import Counter, deque

TO_SERVER, TO_CLIENT = "to server", "to client"


class Proxy:
    """`with Proxy(server.port) as proxy:` then send clients to `proxy.url` or `proxy.port`.

    It runs in a thread of its own, and each method has taken effect when it returns.
    """

    def __init__(self, target_port):
        self.target_port = target_port
        self.connections = 0
        """How many it has accepted so far."""
        self.bytes_sent = Counter()
        """By direction."""
        self._ends = set()
        self.restore()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._listener = self._run(self._loop.create_server(self._accept, "127.0.0.1", 0))
        self._loop.call_soon_threadsafe(self._close_idle_links)
        self.port = self._listener.sockets[0].getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def __exit__(self, *_):
        self._run(self._close())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def reset(self):
        """Breaks every open link. New ones work."""
        self._run(self._each_end(_End.abort))

    def cut(self):
        """Breaks every open link, and every new one until `restore`."""
        self._is_cut = True
        self.reset()

    def swallow(self, to_server=True, to_client=True):
        """Loses all that goes that way, with no close, on open links and on new ones.

        A link that has lost bytes stays dead that way for good, since TCP has no gaps.
        """
        chosen = {TO_SERVER: to_server, TO_CLIENT: to_client}
        self._swallowing = {direction for direction, lost in chosen.items() if lost}

    def strand(self):
        """Leaves the open links half open for good: neither end hears a thing. New ones work."""
        self._run(self._each_end(_End.strand))

    def delay(self, seconds):
        """Holds everything back this long in each direction, in order."""
        self._delay = seconds

    def close_idle(self, after):
        """Closes each link on which nothing has passed for this many seconds."""
        self._idle_limit = after

    def restore(self):
        """Behaves again."""
        self._is_cut, self._swallowing, self._delay, self._idle_limit = False, set(), 0, None

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def _accept(self):
        self.connections += 1
        client, server = _End(self, TO_SERVER), _End(self, TO_CLIENT)
        client.other, server.other = server, client
        client.connecting = self._loop.create_task(self._connect(server))
        return client

    async def _connect(self, server):
        try:
            if self._is_cut:
                raise ConnectionRefusedError
            await self._loop.create_connection(lambda: server, "127.0.0.1", self.target_port)
        except OSError:
            server.abort()

    async def _each_end(self, action):
        for end in list(self._ends):
            action(end)

    def _close_idle_links(self):
        if limit := self._idle_limit:
            for end in list(self._ends):
                if time.monotonic() - max(end.heard_at, end.other.heard_at) > limit:
                    end.abort()
        self._loop.call_later(0.1, self._close_idle_links)

    async def _close(self):
        self._listener.close()
        self._is_cut = True
        while self._ends or asyncio.all_tasks() - {asyncio.current_task()}:
            await self._each_end(_End.abort)
            await asyncio.sleep(0.01)


class _End(asyncio.Protocol):
    """One of a link's two connections. What it receives travels in `direction`."""

    def __init__(self, proxy, direction):
        self._proxy, self._direction = proxy, direction
        self._held = deque()
        self._is_dead = self._is_aborted = False
        self.transport = self.other = None
        self.heard_at = time.monotonic()

    def connection_made(self, transport):
        self.transport = transport
        self._proxy._ends.add(self)
        if self._is_aborted:
            transport.abort()
        self.other._deliver()

    def data_received(self, data):
        self.heard_at = time.monotonic()
        self._is_dead |= self._direction in self._proxy._swallowing
        if not self._is_dead:
            self._held.append((self.heard_at + self._proxy._delay, data))
            self._deliver()

    def connection_lost(self, _error):
        self._proxy._ends.discard(self)
        self.data_received(b"")  # a close travels, and is lost, as bytes are

    def strand(self):
        self._is_dead = self.other._is_dead = True

    def abort(self):
        for end in (self, self.other):
            end._is_aborted = True
            if end.transport:
                end.transport.abort()

    def _deliver(self):
        outlet = self.other.transport
        while self._held and outlet and not outlet.is_closing():
            if (wait := self._held[0][0] - time.monotonic()) > 0:
                asyncio.get_running_loop().call_later(wait, self._deliver)
                return
            _, data = self._held.popleft()
            if data:
                self._proxy.bytes_sent[self._direction] += len(data)
                outlet.write(data)
            else:
                outlet.close()
