"""Changing a document that several nodes may write at once."""

import asyncio
import random
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeVar

from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.store.base import Commit, Store, StoreUnavailable

T = TypeVar("T")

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


async def settle_on(store: Store, key: str, ttl: int, value: T, unless: T | None = None) -> T:
    """The one value that all nodes agree on: ours, if none is stored but `unless`."""
    agreed, read = value, unpacker(type(value))

    async def edit(values: list[bytes | None]) -> Edit:
        nonlocal agreed
        stored = read(values[0]) if values[0] else None
        if stored is None or stored == unless:
            agreed = value
            return {"value": pack(value)}, ()
        agreed = stored
        return None

    await change(store, key, ["value"], ttl, edit)
    return agreed
