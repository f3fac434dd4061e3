"""A TCP proxy on loopback that can cut links, or lose what comes back over them."""

import asyncio
from contextlib import suppress
from itertools import cycle

COMMITTED = b"*1\r\n:1\r\n"  # Redis's reply to a lone commit that it has stored


async def pump(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


class Proxy:
    def __init__(self, *ports):
        """With several ports, new links go to each in turn."""
        self.send_to(*ports)
        self.refusing = False
        self.source = None  # the address and port that links come from
        self.loses = lambda reply: False  # True: drop this reply and cut its link
        self.holds = None  # an Event: the next commit to a room waits for it
        self.delay = 0  # seconds, each way
        self.silent = set()  # links that stay open and carry nothing
        self._links = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0, backlog=1024)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self.cut()

    def send_to(self, *ports):
        """New links go there from now on."""
        self._targets = cycle(ports)

    def cut(self):
        for link in self._links:
            link.transport.abort()

    def go_silent(self):
        self.silent = set(self._links)

    async def _serve(self, reader, writer):
        self._links.add(writer)
        with suppress(OSError, asyncio.CancelledError):
            if not self.refusing:
                replies, upstream = await asyncio.open_connection(
                    "127.0.0.1", next(self._targets), local_addr=self.source
                )
                await asyncio.gather(
                    self._pump(reader, upstream, writer, lambda data: False),
                    self._pump(replies, writer, writer, lambda data: self.loses(data)),
                )
        writer.transport.abort()
        self._links.discard(writer)

    async def _pump(self, reader, writer, link, loses):
        try:
            while (data := await reader.read(65536)) and not loses(data):
                if self.holds and writer is not link and b"{room:" in data and b"EVALSHA" in data:
                    held, self.holds = self.holds, None
                    await held.wait()
                if self.delay:
                    await asyncio.sleep(self.delay)
                if link not in self.silent and not writer.is_closing():
                    writer.write(data)
        finally:
            writer.transport.abort()
