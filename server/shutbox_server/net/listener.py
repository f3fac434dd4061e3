"""The way in: accepts connections, admits websockets, drops dead links, and drains."""

import asyncio
from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from typing import Any

from websockets.http11 import Request, Response

from shutbox_protocol.codecs import Payload
from shutbox_protocol.errors import CloseCode
from shutbox_server.live.batch import Batch
from shutbox_server.live.member import Member
from shutbox_server.net import origins, pages
from shutbox_server.net.connection import Connection, take_in
from shutbox_server.net.rate_limits import Address, Allowance
from shutbox_server.net.routes import Routes
from shutbox_server.settings import Settings
from shutbox_server.tasks import Tasks, until

_SWEEPS_UNTIL_DEAD = 6
_SWEEPS_UNTIL_PING = 3
_SWEPT_AT_ONCE = 200
_ANSWER_SECONDS = 5.0
_GOODBYE_SECONDS = 1.0


class Listener:
    def __init__(
        self,
        settings: Settings,
        routes: Routes,
        jobs: Batch[Any],
        on_message: Callable[[Member, Payload, bool], None],
        on_leave: Callable[[Member], None],
        tasks: Tasks,
    ) -> None:
        """`jobs` is the batch that commands fill: it runs in the loop's turn that read them."""
        self.settings, self._routes, self._tasks = settings, routes, tasks
        self.on_message, self.on_leave = on_message, on_leave
        self.connections: set[Connection] = set()
        self.arrivals = Batch(take_in, then=jobs)
        self._addresses: dict[str, Address] = {}
        self.takes_commands = True

    def on_connect(self, connection: Connection) -> None:
        self.connections.add(connection)

    def on_request(self, connection: Connection, request: Request, peer: str) -> None:
        async def respond() -> None:
            if not connection.is_gone:
                admit = partial(self._admit, connection, request, peer)
                connection.respond(await self._routes.respond(request, admit))

        self._tasks.spawn(respond())

    def on_disconnect(self, connection: Connection) -> None:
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

    async def drain(self) -> None:
        """Turn newcomers away, finish the commands under way, and send everyone elsewhere."""
        self._routes.is_draining = True
        await asyncio.sleep(self.settings.drain_seconds)
        self.takes_commands = False
        await until(lambda: not any(each.unanswered for each in self.connections), _ANSWER_SECONDS)
        for connection in list(self.connections):
            connection.close(CloseCode.COME_BACK, "the server is restarting; come back")
        await until(lambda: not self.connections, _GOODBYE_SECONDS)
        for connection in list(self.connections):
            connection.abort()
        await asyncio.sleep(0)

    def _admit(self, connection: Connection, request: Request, peer: str) -> Response:
        settings = self.settings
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
        return connection.accept(request)
