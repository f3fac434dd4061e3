"""Counts each finished match exactly once, whichever node dies when.

Before a match's last change is stored, a chore to book it is. The node then does the chore at
once; if it does not, any node does once the chore is due. Booking twice changes nothing.
"""

import asyncio
from collections.abc import Callable

from shutbox_game.refusal import Refusal
from shutbox_server.journal.changes import Journal
from shutbox_server.results.daily_box import DailyBox
from shutbox_server.results.players import Players
from shutbox_server.results.tally import Record, counts_for_its_day, scores_of
from shutbox_server.room.days import day_number
from shutbox_server.settings import Settings
from shutbox_server.store.base import Store, StoreUnavailable
from shutbox_server.tasks import Tasks

# A chore whose match has not ended by then belongs to a commit that failed.
_GIVE_UP_MS = 600_000


class Bookkeeper:
    def __init__(
        self, store: Store, settings: Settings, tasks: Tasks, now: Callable[[], int]
    ) -> None:
        self._store, self._settings, self._tasks, self._now = store, settings, tasks, now
        self.players = Players(store, settings)
        self.daily = DailyBox(store, settings)
        self.in_progress: set[asyncio.Task[None]] = set()

    async def promise(self, room: str, match: int) -> str:
        chore = f"book {room} {match} {self._now()}"
        await self._store.add_chore(chore, self._settings.node_seconds)
        return chore

    def begin(self, chore: str) -> None:
        task = self._tasks.spawn(self._do(chore))
        self.in_progress.add(task)
        task.add_done_callback(self.in_progress.discard)

    async def caught_up(self) -> None:
        """Wait for this node's bookings, so that a player sees the match just finished."""
        if self.in_progress:
            await asyncio.wait(self.in_progress)

    async def record(self, room: str, match: int | None) -> Record | None:
        """Straight from the store; None if the room keeps no such match."""
        journal = Journal(self._store, self._settings, "", room)
        head = await journal.snapshot()
        try:
            return await journal.record(head, match, self._now()) if head else None
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            return None

    async def book(self, record: Record) -> None:
        if record["daily"] and counts_for_its_day(record):
            day, (score,) = day_number(record["daily"]), scores_of(record, 0)
            await self.daily.book(day, record["room"], score)
        for number, seat in enumerate(record["seats"]):
            if seat["player"] and not seat["local"]:
                await self.players.book(seat["player"], record, number)

    async def _do(self, chore: str) -> None:
        _, room, match, made = chore.split()
        try:
            if record := await self.record(room, int(match)):
                await self.book(record)
            if record or self._now() - int(made) > _GIVE_UP_MS:
                await self._store.finish_chore(chore)
        except (StoreUnavailable, Refusal):
            return  # the chore stays, and comes due again
