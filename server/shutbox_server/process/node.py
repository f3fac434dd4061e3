"""One running server: its store, its hub and its port."""

import asyncio
import errno
import os
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from shutbox_protocol.errors import CloseCode
from shutbox_server.live.rooms import Hub, unix_ms
from shutbox_server.net.connection import Connection
from shutbox_server.net.listener import Door
from shutbox_server.process.stores import store_for
from shutbox_server.settings import Settings
from shutbox_server.store.base import StoreUnavailable
from shutbox_server.tasks import until

_DRAIN_SECONDS = 5.0
_GOODBYE_SECONDS = 1.0


class StartupError(Exception):
    """The server cannot start; the message says why, in one line."""


@dataclass(frozen=True)
class Node:
    port: int
    hub: Hub
    door: Door


@asynccontextmanager
async def running(
    settings: Settings, now: Callable[[], int] = unix_ms, listener: socket.socket | None = None
) -> AsyncIterator[Node]:
    """Serve until the block ends; then finish the commits in flight and send clients elsewhere."""
    try:
        hub = Hub(store_for(settings), settings, now)
        door = Door(hub)
        # The port comes first: when a server is running already, that is the thing to say.
        with listener or bind(settings.host, settings.port) as listener:
            await hub.open()
            server = await asyncio.get_running_loop().create_server(
                lambda: Connection(door), sock=listener.dup(), backlog=socket.SOMAXCONN
            )
            port = listener.getsockname()[1]
    except StoreUnavailable as error:
        raise StartupError(str(error)) from None
    hub.tasks.spawn(door.keep_watch())
    try:
        yield Node(port, hub, door)
    finally:
        await _drain(door)
        server.close()
        await hub.close(_DRAIN_SECONDS)


def bind(host: str, port: int, shared: bool = False) -> socket.socket:
    """A listening socket. Several `shared` ones may have one port, and split its connections."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return socket.create_server(
            address,
            family=family,
            backlog=socket.SOMAXCONN,
            reuse_port=shared,
            dualstack_ipv6=host == "::",
        )
    except (socket.gaierror, ValueError):
        raise StartupError(f"Cannot listen on {host!r}: there is no such address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(f"Port {port} is already in use. Try another --port.") from None
        reason = os.strerror(error.errno or 0)
        raise StartupError(f"Cannot listen on {host}:{port}: {reason}.") from None


async def _drain(door: Door) -> None:
    door.draining = True
    await asyncio.sleep(door.settings.drain_seconds)
    door.stopping = True
    await until(lambda: not any(each.unanswered for each in door.connections), _DRAIN_SECONDS)
    for connection in list(door.connections):
        connection.close(CloseCode.COME_BACK, "the server is restarting; come back")
    await until(lambda: not door.connections, _GOODBYE_SECONDS)
    for connection in list(door.connections):
        connection.abort()
    await asyncio.sleep(0)
