"""A node's sign of life in the store, and its watch on the other nodes'."""

import asyncio
from contextlib import suppress

from shutbox_server.live.online_bots import OnlineBots
from shutbox_server.live.rooms import Rooms
from shutbox_server.store.base import Store, StoreUnavailable
from shutbox_server.store.outage import Outage

_BEATS_PER_LIFE = 5


class Heartbeat:
    def __init__(
        self, store: Store, life_seconds: float, rooms: Rooms, bots: OnlineBots, outage: Outage
    ) -> None:
        self._store, self._rooms, self._bots, self._outage = store, rooms, bots, outage
        self._life_seconds = life_seconds

    async def beat(self) -> None:
        await self._store.beat(self._life_seconds, self._bots.note())

    async def keep_beating(self) -> None:
        interval = self._life_seconds / _BEATS_PER_LIFE
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(interval):
                    await self._bots.note_is_stale.wait()
            self._bots.note_is_stale.clear()
            try:
                await self.beat()
                self._outage.end()
                # After an outage, the other nodes need time to beat again.
                if self._outage.seconds_ago > 2 * interval:
                    self._rooms.check_nodes(await self._store.live_nodes())
            except StoreUnavailable as error:
                self._outage.report(error)
            await asyncio.sleep(interval / 40)
