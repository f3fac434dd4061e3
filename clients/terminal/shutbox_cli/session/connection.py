"""Connecting as a saved player, to a server that is started here if need be."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from shutbox_cli.session.identities import Identity
from shutbox_cli.session.local_server import LocalServer
from shutbox_client import Client, Refused, Unreachable, connect

_PATIENCE_SECONDS = 15

# How long another `play` may take to get its server up.
_HOST_WAIT_SECONDS, _HOST_POLL_SECONDS = 20, 0.2


@asynccontextmanager
async def connect_as(
    url: str, identity: Identity, *, may_host: bool
) -> AsyncIterator[tuple[Client, LocalServer | None]]:
    async with AsyncExitStack() as stack:
        server = LocalServer() if may_host else None
        if server:
            stack.push_async_callback(server.stop)
        yield await _connect_or_host(stack, url, identity, server), server


async def _connect_or_host(
    stack: AsyncExitStack, url: str, identity: Identity, server: LocalServer | None
) -> Client:
    clock = asyncio.get_running_loop().time
    deadline = clock() + _HOST_WAIT_SECONDS
    while True:
        try:
            return await _connect(stack, url, identity)
        except Unreachable:
            if server is None or server.is_ours or clock() > deadline:
                raise
        if not await server.start():
            await asyncio.sleep(_HOST_POLL_SECONDS)


async def _connect(stack: AsyncExitStack, url: str, identity: Identity) -> Client:
    saved = identity.saved
    try:
        client = await stack.enter_async_context(
            connect(url, name=saved.name, token=saved.token, patience=_PATIENCE_SECONDS)
        )
    except Refused as refusal:
        if refusal.code != "bad_token" or saved.token is None:
            raise
        saved.token = None
        return await _connect(stack, url, identity)
    saved.token = client.token
    identity.save()
    return client
