"""A websocket relay between the SDK and a real server, for losing and changing frames."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.patience import PATIENCE

LOSSES = ["lose command", "lose reply", "unavailable"]
_PATIENT = {"open_timeout": PATIENCE, "ping_interval": None}


class Relay:
    """JSON only. `faults` maps a command type to what happens to the next one of that type:

    "lose command" and "lose reply" cut the link before or after the server acts on it;
    "unavailable" answers so although the server acts; a dict is an error to answer with instead.
    """

    def __init__(self, upstream):
        self.faults = {}
        self.commands = []
        self.rewrite = lambda message: message
        self.garble = lambda text: text
        self.links = 0
        self.subprotocols = None  # what it offers the server; without any, states come whole
        self._upstream = upstream
        self._open = asyncio.Event()
        self._open.set()
        self._clients = set()
        self._muted = set()

    def sent(self, kind):
        return [command for command in self.commands if command["type"] == kind]

    def cut(self):
        """Drop every link, and hold new ones until `mend`."""
        self._open.clear()
        for client in self._clients:
            client.transport.abort()

    def hold(self):
        """Leave the links as they are, but hold new ones until `mend`."""
        self._open.clear()

    def mend(self):
        self._open.set()

    def mute(self):
        """The links stay open but carry nothing, like a phone's in a tunnel."""
        self._muted |= self._clients

    async def inject(self, frame):
        for client in list(self._clients):
            await client.send(frame)

    async def _serve(self, client):
        await self._open.wait()
        self.links += 1
        self._clients.add(client)
        doomed = {}
        async with connect(
            self._upstream, subprotocols=self.subprotocols, proxy=None, max_size=None, **_PATIENT
        ) as server:
            down = asyncio.create_task(self._down(server, client, doomed))
            with suppress(ConnectionClosed):
                await self._up(client, server, doomed)
            down.cancel()
            self._clients.discard(client)

    async def _up(self, client, server, doomed):
        async for frame in client:
            if client in self._muted:
                continue
            self.commands.append(command := json.loads(frame))
            fault = self.faults.pop(command["type"], None)
            if fault == "lose command":
                client.transport.abort()
            elif isinstance(fault, dict):
                await client.send(_error(command["id"], **fault))
            else:
                doomed[command["id"]] = fault
                await server.send(frame)

    async def _down(self, server, client, doomed):
        with suppress(ConnectionClosed):
            async for frame in server:
                message = self.rewrite(json.loads(frame))
                fault = doomed.pop(message.get("re"), None)
                if fault == "lose reply":
                    break
                if fault == "unavailable":
                    await client.send(_error(message.pop("re"), code="unavailable"))
                if client not in self._muted:
                    await client.send(self.garble(json.dumps(message)))
        client.transport.abort()


def _error(re, **fields):
    return json.dumps({"type": "error", "re": re, "message": "Not now.", **fields})


@asynccontextmanager
async def relaying(upstream):
    relay = Relay(upstream)
    async with serve(relay._serve, "127.0.0.1", 0, close_timeout=0.1, **_PATIENT) as listener:
        relay.url = f"ws://127.0.0.1:{listener.sockets[0].getsockname()[1]}/ws"
        yield relay
        relay.mend()
