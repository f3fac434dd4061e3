"""Putting a room to rest: it drops its ring of changes, and compresses its records and chat.

Each step is a change like any other, so a member who comes back meanwhile stops the next.
"""

import asyncio
import secrets

from msgspec.structs import replace

from shutbox_server.journal import records
from shutbox_server.journal.changes import RECENT, RING, Draft, Journal, recent_names
from shutbox_server.journal.snapshot import Snapshot, pack_rest
from shutbox_server.store.base import Commit, Store

# Starts the version of each such change.
MARK = "rest."

# So that those who saw the match end need no `reset` when they come back.
_CHANGES_KEPT = 16


def may_rest(head: Snapshot) -> bool:
    return bool(head.kept) and not (head.room.is_playing or head.room.nodes)


async def put_to_rest(store: Store, journal: Journal, head: Snapshot, waited: int) -> bool:
    """False if another change came first. The room still expires as of `waited` seconds ago."""

    def draft() -> Draft:
        version = MARK + secrets.token_urlsafe(9)
        return journal.draft(replace(head, has_rested=True), head.room, (), version)

    async def save(commit: Commit, put: dict[str, bytes], drop: list[str]) -> bool:
        return await store.save(
            replace(commit, put=put, drop=drop, ttl=max(1, commit.ttl - waited))
        )

    for number, changes in zip(records.kept(head), head.kept, strict=True):
        if whole := await records.compressed(store, journal.key, number, changes):
            step = draft()
            put = step.commit.put | {records.compressed_name(number): whole}
            if not await save(step.commit, put, records.names(number, changes)):
                return False
            assert isinstance(step.after, Snapshot)
            head = step.after

    step, chat = draft(), journal.chat_names(head)
    values = await journal.read([*recent_names(max(0, head.seq - _CHANGES_KEPT), head), *chat])
    put, newest = step.commit.put, RING[step.entry.seq % RECENT]
    values[newest] = put.pop(newest)
    put["rest"] = await asyncio.to_thread(pack_rest, values)
    # The whole ring, and last: Redis shrinks a hash's table a little with each look-up.
    return await save(step.commit, put, ["progress", *chat, *RING])
