"""One document for each player: the rooms that they last created or joined.

It is written on the way in and never on a move, so what it lists may have been left or be gone.
"""

import asyncio
from collections.abc import Callable

from shutbox_game.refusal import Refusal
from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.results.documents import Edit, change
from shutbox_server.settings import Settings
from shutbox_server.store.base import Store, StoreUnavailable
from shutbox_server.tasks import Tasks

MOST_KEPT = 200

# On a Cluster the list may lie on a master that is down, which must keep nobody from their seat.
_PATIENCE_SECONDS = 0.5
_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60)

_read = unpacker(dict[str, int])


class PlayerRooms:
    def __init__(
        self, store: Store, settings: Settings, tasks: Tasks, now: Callable[[], int]
    ) -> None:
        self._store, self._tasks, self._now = store, tasks, now
        self._ttl = max(settings.player_seconds, settings.room_seconds)
        self._unwritten: dict[str, dict[str, int]] = {}
        self.writers: dict[str, asyncio.Task[None]] = {}

    def add(self, player: str, code: str) -> None:
        """One write serves all that a player enters meanwhile, or a bot would race with itself."""
        self._unwritten[player] = _newest(self._unwritten.get(player, {}), {code: self._now()})
        if player not in self.writers:
            self.writers[player] = self._tasks.spawn(self._keep_writing(player))

    async def written(self, player: str) -> None:
        if writer := self.writers.get(player):
            await asyncio.wait([writer], timeout=_PATIENCE_SECONDS)

    async def entered(self, player: str) -> dict[str, int]:
        """When each was last entered, by code."""
        unwritten = self._unwritten.get(player, {})
        (data,) = await self._store.read(f"rooms:{player}", ["rooms"])
        return _newest(_read(data) if data else {}, unwritten)

    async def _keep_writing(self, player: str) -> None:
        waits, written = list(_RETRY_SECONDS), None
        try:
            while waits and (new := self._unwritten[player]) is not written:
                try:
                    await self._write(player, new)
                    written = new
                except (StoreUnavailable, Refusal):  # the latter if a newer node wrote it
                    await asyncio.sleep(waits.pop(0))
        finally:
            del self._unwritten[player], self.writers[player]

    async def _write(self, player: str, new: dict[str, int]) -> None:
        async def edit(values: list[bytes | None]) -> Edit:
            return {"rooms": pack(_newest(_read(values[0]) if values[0] else {}, new))}, ()

        await change(self._store, f"rooms:{player}", ["rooms"], self._ttl, edit)


def _newest(old: dict[str, int], new: dict[str, int]) -> dict[str, int]:
    rooms = [(code, at) for code, at in old.items() if code not in new] + list(new.items())
    return dict(rooms[-MOST_KEPT:])
