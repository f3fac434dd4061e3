"""The Daily Box in the store: each day's seed, each player's try, and the day's board."""

import asyncio
import zlib
from collections import Counter

from shutbox_protocol.text import new_room_code
from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.results.documents import Edit, change, settle_on
from shutbox_server.seeds import new_seed
from shutbox_server.settings import Settings
from shutbox_server.store.base import Store

# A board is several documents, so that a busy day's players seldom write the same one at once.
BOARD_PARTS = 16

_bytes = unpacker(bytes)
_text = unpacker(str)
_spread = unpacker(dict[int, int])


class DailyBox:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._day_ttl = max(settings.player_seconds, settings.daily_room_seconds)
        self._try_ttl = settings.daily_room_seconds

    async def draw_seed(self, day: int) -> bytes:
        return await settle_on(self._store, f"day:{day}", self._day_ttl, new_seed())

    async def seed(self, day: int) -> bytes | None:
        (data,) = await self._store.read(f"day:{day}", ["value"])
        return _bytes(data) if data else None

    async def claim_room(self, day: int, player: str, taken: str | None = None) -> str:
        """The code of the player's one try; a new one if `taken` turned out to be in use."""
        key = f"try:{day}:{player}"
        return await settle_on(self._store, key, self._try_ttl, new_room_code(), taken)

    async def room(self, day: int, player: str) -> str | None:
        (data,) = await self._store.read(f"try:{day}:{player}", ["value"])
        return _text(data) if data else None

    async def count(self, day: int, room: str, score: int) -> None:
        """Safe to repeat. The board knows a try by its room, and holds no player's id."""

        async def edit(values: list[bytes | None]) -> Edit:
            data, is_counted = values
            spread = Counter(_spread(data) if data else {}) + Counter([score])
            return None if is_counted else ({"spread": pack(dict(spread)), room: pack(True)}, ())

        key = f"board:{day}:{zlib.crc32(room.encode()) % BOARD_PARTS}"
        await change(self._store, key, ["spread", room], self._day_ttl, edit)

    async def spread(self, day: int) -> dict[int, int]:
        reads = (self._store.read(f"board:{day}:{n}", ["spread"]) for n in range(BOARD_PARTS))
        parts = [Counter(_spread(data)) for (data,) in await asyncio.gather(*reads) if data]
        return dict(sum(parts, Counter()))
