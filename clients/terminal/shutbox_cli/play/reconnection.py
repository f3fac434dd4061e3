"""Telling the player about a lost connection, and taking over from a `play` that ran the server."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import click

from shutbox_cli.session.local_server import LocalServer
from shutbox_cli.text.styled import Line, line
from shutbox_client import Client, Disconnected, Reconnected

_RETRY_SECONDS = 0.2


async def watch_connection(
    client: Client, server: LocalServer | None, tell: Callable[[Line], None]
) -> None:
    # The port of a `shutbox serve` is left alone: it is probably being restarted.
    may_take_over = server is not None and server.is_another_plays()
    async for notice in client.notices():
        if isinstance(notice, Reconnected):
            may_take_over = server is not None and server.is_another_plays()
            tell(line(("dim", "Connected again.")))
        elif isinstance(notice, Disconnected):
            tell(line(("bad", f"{notice.reason} Trying to reconnect.")))
            if server and may_take_over and await _take_over(client, server):
                tell(line(("dim", "The terminal that ran the server is gone; this one runs it.")))


async def _take_over(client: Client, server: LocalServer) -> bool:
    while not client.connected and not server.is_ours:
        with suppress(click.ClickException):
            if await server.start():
                return True
        await asyncio.sleep(_RETRY_SECONDS)
    return False
