"""Pub/sub on one plain connection for each master, subscribed again after any trouble."""

import asyncio
from contextlib import suppress

import structlog
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoPermissionError, RedisError

from shutbox_server.store.base import OnNews
from shutbox_server.store.redis.address import ANSWER_SECONDS, Address
from shutbox_server.store.redis.connection import pack
from shutbox_server.store.redis.shards import Shards
from shutbox_server.tasks import Tasks

log = structlog.get_logger()

_RETRY_SECONDS = 0.25


class _Feed:
    """The channels on one server."""

    def __init__(self) -> None:
        self.channels: set[str] = set()
        self.outbox: list[bytes] = []
        self.wake = asyncio.Event()
        self.heard = True

    def send(self, *command: str) -> None:
        self.outbox.append(pack(command))
        self.wake.set()


class PubSub:
    """`on_news` gets None each time that a subscription starts: what came before is lost."""

    def __init__(self, shards: Shards, on_news: OnNews, tasks: Tasks) -> None:
        self._shards, self._on_news = shards, on_news
        self._sharded = "S" if shards.is_cluster else ""
        self._feeds: dict[Address, _Feed] = {}
        self._tasks = tasks
        shards.on_moved = self._follow_slots

    def subscribe(self, channel: str) -> None:
        address = self._shards.address_of(channel)
        if (feed := self._feeds.get(address)) is None:
            feed = self._feeds[address] = _Feed()
            self._tasks.spawn(self._keep(address, feed), vital=True)
        feed.channels.add(channel)
        feed.send(f"{self._sharded}SUBSCRIBE", channel)

    def unsubscribe(self, channel: str) -> None:
        for feed in self._feeds.values():
            if channel in feed.channels:
                feed.channels.remove(channel)
                feed.send(f"{self._sharded}UNSUBSCRIBE", channel)

    def _follow_slots(self) -> None:
        for address, feed in list(self._feeds.items()):
            for channel in [c for c in feed.channels if self._shards.address_of(c) != address]:
                feed.channels.remove(channel)
                self.subscribe(channel)

    async def _keep(self, address: Address, feed: _Feed) -> None:
        while feed.channels:
            connection = self._shards.dialer.connection(address)
            feed.outbox.clear()
            for channel in feed.channels:
                feed.send(f"{self._sharded}SUBSCRIBE", channel)
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    await connection.connect()  # type: ignore[no-untyped-call]
                async with asyncio.TaskGroup() as group:
                    group.create_task(self._read(connection, feed))
                    group.create_task(self._write(connection, feed))
            except* (RedisError, OSError) as errors:
                error = errors.exceptions[0]
                report = log.warning if isinstance(error, NoPermissionError) else log.debug
                report(
                    "subscribing again", reason=str(self._shards.dialer.unavailable(address, error))
                )
            finally:
                await connection.disconnect(nowait=True)
            await asyncio.sleep(_RETRY_SECONDS)
            await self._shards.refresh()
        del self._feeds[address]

    async def _read(self, connection: AbstractConnection, feed: _Feed) -> None:
        while True:
            reply = await connection.read_response()
            feed.heard = True
            match reply:
                case [b"message" | b"smessage", bytes(channel), bytes(news)]:
                    self._on_news(channel.decode(), news)
                case [b"subscribe" | b"ssubscribe", bytes(channel), _]:
                    self._on_news(channel.decode(), None)
                case [b"sunsubscribe", bytes(channel), _] if channel.decode() in feed.channels:
                    # Its slot may have moved. If so, this fails and the feed starts over.
                    feed.send("SSUBSCRIBE", channel.decode())

    async def _write(self, connection: AbstractConnection, feed: _Feed) -> None:
        feed.heard = True
        while True:
            # A link can die without a sign, and a subscriber would wait on it for ever.
            if not feed.heard:
                raise TimeoutError
            feed.heard = False
            feed.send("PING")
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._flush(connection, feed)

    async def _flush(self, connection: AbstractConnection, feed: _Feed) -> None:
        while True:
            await feed.wake.wait()
            feed.wake.clear()
            if not connection.is_connected:
                raise ConnectionResetError  # sending would reconnect, with no subscriptions
            commands, feed.outbox = feed.outbox, []
            await connection.send_packed_command(b"".join(commands), check_health=False)
