"""An online bot's answers to invitations, and the tables that it accepted."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

from shutbox_client.bots.table import Manners, Table
from shutbox_client.client import Client
from shutbox_client.errors import Refused, ShutboxError
from shutbox_protocol.messages import Invitation
from shutbox_protocol.text import printable


class Invitations:
    def __init__(
        self,
        client: Client,
        manners: Manners,
        games: int,
        decline: Callable[[Invitation], str | None] | None,
    ) -> None:
        self._client = client
        self._manners = manners
        self._games = games
        self._decline = decline
        self._tables: dict[str, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def answer(self, invitation: Invitation) -> None:
        code = invitation.room
        self._tables = {code: task for code, task in self._tables.items() if not task.done()}
        room = self._client.rooms.get(code)
        if room and room.my_seats:
            self._spawn(code, room.sit())
        elif reason := self._reason_to_decline(invitation):
            self._manners.report(f"{code}: Declined {invitation.host.name}. {reason}")
            fitting = printable(reason)[: self._client.limits.chat_chars]
            self._spawn(code, self._client.decline(code, fitting))
        else:
            self._manners.report(f"{code}: Invited by {invitation.host.name}.")
            self._tables[code] = self._spawn(code, self._play(code, self._tables.get(code)))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _reason_to_decline(self, invitation: Invitation) -> str | None:
        games = min(self._games, self._client.limits.rooms_per_connection)
        if len(self._tables.keys() - {invitation.room}) >= games:
            return "I am playing all the games that I can."
        try:
            reason = self._decline(invitation) if self._decline else None
        except Exception as error:
            self._manners.report(f"{invitation.room}: decline() raised {error!r}.")
            return "I cannot play just now."
        return str(reason) if reason else None

    async def _play(self, code: str, earlier_stay: asyncio.Task[None] | None) -> None:
        if earlier_stay:
            await asyncio.wait([earlier_stay])
        try:
            await Table(self._client, await self._client.join(code), self._manners).play()
        except ShutboxError as error:
            if room := self._client.rooms.get(code):
                await room.leave()
            elif isinstance(error, Refused) and error.cause == "kicked":
                with suppress(ShutboxError):  # or the host would wait for an answer
                    await self._client.decline(code, "I was kicked out of this room.")
            raise

    def _spawn(self, code: str, work: Coroutine[None, None, None]) -> asyncio.Task[None]:
        def report_failure(task: asyncio.Task[None]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                self._manners.report(f"{code}: {error}")

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(report_failure)
        return task
