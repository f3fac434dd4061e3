"""A room comes to rest a little after its last member has gone, even if their node then stops."""

import asyncio
from contextlib import suppress

from shutbox_game.refusal import Refusal
from shutbox_server.journal import rest
from shutbox_server.journal.changes import Journal
from shutbox_server.limits.shares import Share, metered
from shutbox_server.live.replica import Replica
from shutbox_server.settings import Settings
from shutbox_server.store.base import Chore, Store, StoreUnavailable
from shutbox_server.tasks import Tasks

REST = "rest"  # a chore's first word

# Longer than a reload takes, or a node's restart.
_WAIT_SECONDS = 8
_HEAD_START_SECONDS = 3  # after which the chore is any node's

_SHARE_OF_A_CORE = 0.2


class Resting:
    def __init__(self, node: str, store: Store, settings: Settings, tasks: Tasks) -> None:
        self._node, self._store, self._settings, self._tasks = node, store, settings, tasks
        self._share, self._one_at_a_time = Share(_SHARE_OF_A_CORE), asyncio.Lock()
        self._begun: set[Chore] = set()

    def promise(self, replica: Replica) -> None:
        """For a room that this node is letting go, if it made the last change."""
        if (head := replica.base) and head.version.startswith(self._node) and rest.may_rest(head):
            text = f"{REST} {replica.code} {head.seq}"
            self._tasks.spawn(self._begin_later(text, replica.journal.key))

    def begin(self, chore: Chore) -> None:
        if chore not in self._begun:
            self._begun.add(chore)
            self._tasks.spawn(self._do_in_turn(chore))

    async def _begin_later(self, text: str, near: str) -> None:
        with suppress(StoreUnavailable):  # the room then stays as it is
            chore = await self._store.add_chore(text, _WAIT_SECONDS + _HEAD_START_SECONDS, near)
            await asyncio.sleep(_WAIT_SECONDS)
            self.begin(chore)

    async def _do_in_turn(self, chore: Chore) -> None:
        try:
            async with self._one_at_a_time:
                await metered(self._do(chore), self._share.charge, self._share)
        except (StoreUnavailable, Refusal):
            pass  # the chore comes due again
        finally:
            self._begun.remove(chore)

    async def _do(self, chore: Chore) -> None:
        _, code, seq = chore.text.split()
        journal = Journal(self._store, self._settings, code)
        head = await journal.head()
        # After any other change, whoever lets the room go next makes a new chore.
        is_untouched = head and (head.seq == int(seq) or head.version.startswith(rest.MARK))
        is_due = head and is_untouched and rest.may_rest(head)
        if not (head and is_due) or await rest.put_to_rest(
            self._store, journal, head, _WAIT_SECONDS
        ):
            await self._store.finish_chore(chore)
