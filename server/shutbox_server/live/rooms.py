"""The rooms that one node is running, and its heartbeat in the store."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

import structlog

from shutbox_server.live.member import Member
from shutbox_server.live.online_bots import INBOX, BotDirectory
from shutbox_server.live.pipeline import Express
from shutbox_server.live.queue import LiveRoom
from shutbox_server.live.timer import Alarm
from shutbox_server.metrics import Metrics
from shutbox_server.results.counting import Bookkeeper
from shutbox_server.settings import Settings
from shutbox_server.store.base import Store, StoreUnavailable
from shutbox_server.tasks import Tasks, until

log = structlog.get_logger()

_BEATS_PER_LIFE = 5
_CHORES_PER_BEAT = 200


def unix_ms() -> int:
    return time.time_ns() // 1_000_000


class Hub:
    def __init__(self, store: Store, settings: Settings, now: Callable[[], int] = unix_ms) -> None:
        self.store, self.settings, self.now = store, settings, now
        self.node = secrets.token_urlsafe(9)
        self.limits = settings.limits
        self.bot_delay = round(1000 * settings.bot_delay)
        self.rooms: dict[str, LiveRoom] = {}
        self.bots = BotDirectory(store)
        self.alarm = Alarm()
        self.express = Express()
        self.tasks = Tasks()
        self.metrics = Metrics()
        self.books = Bookkeeper(store, settings, self.tasks, now)
        self._commits = count()
        self._beat_now = asyncio.Event()
        self._troubled_at = -float("inf")
        self._in_trouble = False

    async def open(self) -> None:
        await self.store.open(self.node, self._hear)
        try:
            await self.beat()
        except StoreUnavailable:
            await self.store.close()
            raise
        for risk in await self.store.risks():
            log.warning(risk)
        self.store.follow(INBOX)
        self._heart = self.tasks.spawn(self._keep_beating())

    async def close(self, patience: float) -> None:
        """Call once the connections are gone: lets the rooms record that, then lets go."""
        self._heart.cancel()
        await until(
            lambda: not (self.rooms or self.books.in_progress) or self._in_trouble,
            patience,
        )
        with suppress(StoreUnavailable):
            await self.store.beat(0, b"")
        for live in self.rooms.values():
            live.stop()
        await self.tasks.cancel()
        await self.store.close()

    def version(self) -> str:
        """An id that no other commit has, on any node."""
        return f"{self.node}{next(self._commits):x}"

    def room(self, code: str) -> LiveRoom:
        """The caller must submit a job at once: a room with nothing to do is forgotten."""
        live = self.rooms.get(code)
        if live is None:
            live = self.rooms[code] = LiveRoom(self, code)
            self.store.follow(live.journal.key)
        return live

    def forget(self, live: LiveRoom) -> None:
        del self.rooms[live.journal.code]
        self.store.unfollow(live.journal.key)

    def disconnect(self, member: Member) -> None:
        for code in list(member.rooms):
            self.rooms[code].disconnect(member)
        self.refresh_listing(member)
        self.bots.offers.pop(member, None)

    def refresh_listing(self, member: Member) -> None:
        if member in self.bots.offers:
            self._beat_now.set()

    async def beat(self) -> None:
        await self.store.beat(self.settings.node_seconds, self.bots.note())

    def report_trouble(self, error: Exception) -> None:
        if isinstance(error, StoreUnavailable):
            if not self._in_trouble:
                log.error("the store is unavailable", reason=str(error))
            self._in_trouble, self._troubled_at = True, time.monotonic()

    def _hear(self, key: str, news: bytes | None) -> None:
        if key == INBOX:
            if news is None:
                self._beat_now.set()  # the store may be back without our entry
            else:
                self.bots.deliver(news)
        elif live := self.rooms.get(key.removeprefix("room:")):
            live.hear(news)

    async def _keep_beating(self) -> None:
        interval = self.settings.node_seconds / _BEATS_PER_LIFE
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(interval):
                    await self._beat_now.wait()
            self._beat_now.clear()
            try:
                await self.beat()
                if self._in_trouble:
                    log.info("the store is back")
                    self._in_trouble = False
                # After an outage, the other nodes need time to beat again.
                if time.monotonic() - self._troubled_at > 2 * interval:
                    self._look_for_dead_nodes(await self.store.live_nodes())
                await self._do_chores()
            except StoreUnavailable as error:
                self.report_trouble(error)
            await asyncio.sleep(interval / 40)

    async def _do_chores(self) -> None:
        for chore in await self.store.take_chores(self.settings.node_seconds, _CHORES_PER_BEAT):
            match chore.split():
                case ["book", *_]:
                    self.books.begin(chore)
                case ["look", code]:  # another process changed the room, and could not tell us
                    self._hear(f"room:{code}", None)
                    await self.store.finish_chore(chore)

    def _look_for_dead_nodes(self, alive: set[str]) -> None:
        for live in list(self.rooms.values()):
            if live.snapshot and not alive.issuperset(live.snapshot.room.nodes):
                live.suspect_nodes()
