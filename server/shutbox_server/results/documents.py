"""Changing a document that several nodes may write at once."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable, Sequence

from shutbox_server.store.base import Commit, Store, StoreUnavailable

_MOST_ATTEMPTS = 60

# What to put and what to drop; None to leave the document as it is.
Edit = tuple[dict[str, bytes], Sequence[str]] | None


async def change(
    store: Store,
    key: str,
    names: Sequence[str],
    ttl: int,
    edit: Callable[[list[bytes | None]], Awaitable[Edit]],
) -> None:
    """Read `names`, edit and commit; again after a conflict, which may hide our own commit."""
    for attempt in range(_MOST_ATTEMPTS):
        version, *values = await store.read(key, ["version", *names])
        if (edited := await edit(values)) is None:
            return
        put, drop = edited
        expected, new = (version or b"").decode(), secrets.token_urlsafe(12)
        if await store.save(Commit(key, expected, new, put | {"version": new.encode()}, ttl, drop)):
            return
        await asyncio.sleep(random.random() * 0.002 * attempt)
    raise StoreUnavailable("Too many nodes are writing one document.")


async def settle_on(
    store: Store, key: str, ttl: int, value: bytes, unless: bytes | None = None
) -> bytes:
    """The one value that all nodes agree on: ours, if none is stored but `unless`."""
    agreed = value

    async def edit(values: list[bytes | None]) -> Edit:
        nonlocal agreed
        if values[0] is None or values[0] == unless:
            agreed = value
            return {"value": value}, ()
        agreed = values[0]
        return None

    await change(store, key, ["value"], ttl, edit)
    return agreed
