"""The way in: answers HTTP, admits websockets, and drops the links that have died."""

import asyncio
from collections.abc import Callable
from http import HTTPStatus

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from websockets.http11 import Request, Response

from shutbox_server.live.batch import Batch
from shutbox_server.live.rooms import Hub
from shutbox_server.net import origins, pages
from shutbox_server.net.connection import Connection, take_in
from shutbox_server.net.rate_limits import Address, Allowance
from shutbox_server.store.base import StoreUnavailable

_SWEEPS_UNTIL_DEAD = 6
_SWEEPS_UNTIL_PING = 3
_SWEPT_AT_ONCE = 200

Accept = Callable[[Request], Response]


class Door:
    def __init__(self, hub: Hub) -> None:
        self.hub, self.settings = hub, hub.settings
        self.connections: set[Connection] = set()
        self.arrivals = Batch(take_in, then=hub.express.leaving)
        self.draining = False  # not ready, and closed to new websockets
        self.stopping = False  # closed to commands too
        hub.metrics.gauges |= {
            ("connections", "Open websockets."): lambda: sum(c.is_open for c in self.connections),
            ("rooms", "Rooms with members here."): lambda: len(hub.rooms),
            ("tasks", "Running asyncio tasks."): lambda: len(asyncio.all_tasks()),
        }
        self._addresses: dict[str, Address] = {}
        self._pages = pages.web_client()

    async def respond(
        self, connection: Connection, request: Request, peer: str, accept: Accept
    ) -> Response:
        path = request.path.partition("?")[0]
        if request.method not in ("GET", "HEAD"):
            return pages.plain(HTTPStatus.METHOD_NOT_ALLOWED, "Use GET.", Allow="GET, HEAD")
        if path == "/ws":
            response = self._admit(connection, request, peer, accept)
        elif path == "/healthz":
            response = pages.plain(HTTPStatus.OK, "ok")
        elif path == "/readyz":
            response = await self._readiness()
        elif path == "/metrics":
            headers = {"Content-Type": CONTENT_TYPE_PLAIN_0_0_4}
            response = pages.respond(HTTPStatus.OK, self.hub.metrics.page(), headers)
        elif page := self._pages.get(path):
            response = page.response(request)
        else:
            response = pages.plain(HTTPStatus.NOT_FOUND, "There is no such page.")
        if request.method == "HEAD":
            response.body = b""
        return response

    def release(self, connection: Connection) -> None:
        self.connections.discard(connection)
        if connection.allowance:
            connection.allowance.address.connections -= 1

    async def keep_watch(self) -> None:
        """One sweep for all connections costs less than a timer for each."""
        while True:
            await asyncio.sleep(self.settings.silence_seconds / _SWEEPS_UNTIL_DEAD)
            for number, connection in enumerate(list(self.connections), 1):
                connection.silent_sweeps += 1
                if connection.silent_sweeps > _SWEEPS_UNTIL_DEAD:
                    connection.abort()
                elif connection.silent_sweeps == _SWEEPS_UNTIL_PING + 1:
                    connection.ping()
                if number % _SWEPT_AT_ONCE == 0:
                    await asyncio.sleep(0.001)  # or thousands of pings would hold up every move
            self._addresses = {key: a for key, a in self._addresses.items() if not a.is_idle}

    def _admit(
        self, connection: Connection, request: Request, peer: str, accept: Accept
    ) -> Response:
        settings = self.settings
        if self.draining:
            return pages.plain(HTTPStatus.SERVICE_UNAVAILABLE, "This server is stopping.")
        if not origins.origin_is_allowed(settings, peer, request.headers):
            text = "Pages from that site may not connect; the operator sets --allowed-origins."
            return pages.plain(HTTPStatus.FORBIDDEN, text)
        if len(self.connections) > settings.connections_per_node:
            text = f"This server has all the {settings.connections_per_node} connections it takes."
            return pages.plain(HTTPStatus.SERVICE_UNAVAILABLE, text)
        if not settings.no_rate_limits:
            key = origins.client_address(settings, peer, request.headers)
            address = self._addresses.get(key) or self._addresses.setdefault(key, Address(settings))
            if address.connections >= settings.connections_per_address:
                text = f"The limit is {address.connections} connections from one address."
                return pages.plain(HTTPStatus.TOO_MANY_REQUESTS, text)
            address.connections += 1
            connection.allowance = Allowance(settings, address)
        return accept(request)

    async def _readiness(self) -> Response:
        if self.draining:
            return pages.plain(HTTPStatus.SERVICE_UNAVAILABLE, "draining")
        try:
            await self.hub.beat()  # a write, since a store that is full still reads
        except StoreUnavailable:
            return pages.plain(HTTPStatus.SERVICE_UNAVAILABLE, "the store does not answer")
        return pages.plain(HTTPStatus.OK, "ready")
