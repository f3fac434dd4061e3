"""Pub/sub on one bare connection for each master, subscribed again after any trouble."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import hiredis
import structlog

from shutbox_server.store.base import OnNews
from shutbox_server.store.redis.address import ANSWER_SECONDS, Address
from shutbox_server.store.redis.connection import NOT_REDIS, Command, pack
from shutbox_server.store.redis.shards import Shards
from shutbox_server.tasks import Tasks

log = structlog.get_logger()

_RETRY_SECONDS = 0.25
_REDIRECT_SECONDS = 0.05
_PING = ("PING",)


class _Socket(asyncio.Protocol):
    def __init__(self, on_reply: Callable[[list[Any]], None]) -> None:
        self._on_reply, self._reader = on_reply, hiredis.Reader()
        self.has_heard = True
        self.is_redirected = False
        self.error: Exception | None = None
        self.needs_care = asyncio.Event()  # for either of those

    def data_received(self, data: bytes) -> None:
        self.has_heard = True
        self._reader.feed(data)
        try:
            while (reply := self._reader.gets()) is not False:
                if isinstance(reply, list):
                    self._on_reply(reply)
                elif str(reply).startswith("MOVED"):  # the channels of other slots need not suffer
                    self.is_redirected = True
                    self.needs_care.set()
                elif isinstance(reply, Exception):
                    self._fail(str(reply))
        except hiredis.ProtocolError:
            self._fail(NOT_REDIS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._fail("the connection was lost")

    def _fail(self, reason: str) -> None:
        self.error = self.error or ConnectionResetError(reason)
        self.needs_care.set()


class _Feed:
    """The channels on one server."""

    def __init__(self) -> None:
        self.channels: set[str] = set()
        self.unconfirmed: set[str] = set()
        self.transport: asyncio.Transport | None = None
        self.trouble = ""  # as last logged

    def send(self, commands: Iterable[Command]) -> None:
        """Without a link they are dropped: the next one subscribes to all."""
        if self.transport and not self.transport.is_closing():
            self.transport.write(b"".join(map(pack, commands)))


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
        self._ask_for(feed, channel)

    def unsubscribe(self, channel: str) -> None:
        for feed in self._feeds.values():
            if channel in feed.channels:
                feed.channels.remove(channel)
                feed.unconfirmed.discard(channel)
                feed.send([(f"{self._sharded}UNSUBSCRIBE", channel)])

    def _ask_for(self, feed: _Feed, *channels: str, first: Iterable[Command] = ()) -> None:
        feed.unconfirmed.update(channels)
        feed.send([*first, *((f"{self._sharded}SUBSCRIBE", channel) for channel in channels)])

    def _follow_slots(self) -> None:
        for address, feed in list(self._feeds.items()):
            for channel in [c for c in feed.channels if self._shards.address_of(c) != address]:
                self.unsubscribe(channel)  # a master that became a replica would go on sending
                self.subscribe(channel)

    async def _keep(self, address: Address, feed: _Feed) -> None:
        while feed.channels:
            try:
                await self._listen(address, feed)
            except (OSError, ValueError) as error:
                reason = str(self._shards.dialer.unavailable(address, error))
                if reason != feed.trouble:
                    log.warning("cannot hear the other nodes; subscribing again", reason=reason)
                feed.trouble = reason
            finally:
                if feed.transport:
                    feed.transport.abort()
                feed.transport = None
            await asyncio.sleep(_RETRY_SECONDS)
            await self._shards.refresh()
        del self._feeds[address]

    async def _listen(self, address: Address, feed: _Feed) -> None:
        socket, dialer = _Socket(partial(self._hear, feed)), self._shards.dialer
        async with asyncio.timeout(ANSWER_SECONDS):
            feed.transport = await dialer.dial(address, lambda: socket)
        # In one write: if Redis has turned us away, a second would fail before we had read why.
        self._ask_for(feed, *feed.channels, first=[*dialer.greeting, _PING])
        # A link can die without a sign, and a subscriber would wait on it for ever.
        while socket.has_heard:
            socket.has_heard = False
            with suppress(TimeoutError):
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._follow_redirects(address, feed, socket)
            feed.send([_PING])
        raise TimeoutError

    def _hear(self, feed: _Feed, reply: list[Any]) -> None:
        if len(reply) != 3 or (channel := reply[1].decode()) not in feed.channels:
            return
        if (kind := reply[0]) in (b"message", b"smessage"):
            self._on_news(channel, reply[2])
        elif kind in (b"subscribe", b"ssubscribe"):
            feed.unconfirmed.discard(channel)
            feed.trouble = ""
            self._on_news(channel, None)
        elif kind == b"sunsubscribe":  # its slot may have moved
            self._ask_for(feed, channel)

    async def _follow_redirects(self, address: Address, feed: _Feed, socket: _Socket) -> None:
        """Until the link fails."""
        while not socket.error:
            if socket.is_redirected:
                await self._shards.refresh(address)
                await asyncio.sleep(_REDIRECT_SECONDS)
                socket.is_redirected = False
                self._ask_for(feed, *feed.unconfirmed)  # if the look-up was too early to tell
            else:
                await socket.needs_care.wait()
                socket.needs_care.clear()
        raise socket.error
