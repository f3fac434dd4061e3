"""One room of a load test: two seats that play match after match."""

import asyncio
import random
from time import perf_counter

from shutbox_cli.operate.load.connection import Connection, ConnectionFailed, Message, exchange
from shutbox_cli.operate.load.plan import Plan
from shutbox_cli.operate.load.tally import Tally
from shutbox_client import Refused

_RULES = {"format": "best_of", "rounds": 3}
_PAUSE_AFTER_REFUSAL_SECONDS = 0.5


class LoadRoom:
    """Counts its own errors in the tally, so its methods raise none."""

    def __init__(self, plan: Plan, tally: Tally) -> None:
        self._plan, self._tally = plan, tally
        self._seats: list[Connection] = []
        self._seated: list[Connection] = []
        self._code = ""
        self._turn: Message | None = None
        self._must_rejoin = False
        self.is_playable = False

    async def open(self) -> bool:
        try:
            async with exchange():
                host, guest = await self._greet("Load 1"), await self._greet("Load 2")
                self._code = (await host.ask("create", rules=_RULES))["room"]
                self._seated.append(host)
                await guest.ask("join", room=self._code)
                self._seated.append(guest)
                await self._command(host, "start")
        except (Refused, ConnectionFailed) as error:
            self._tally.add_error(error.code, error.message)
            return False
        self._tally.rooms += 1
        self.is_playable = True
        return True

    async def play(self) -> None:
        """Until it is cancelled, or a connection breaks."""
        period = 1 / self._plan.rate if self._plan.rate else 0
        due = perf_counter() + random.uniform(0, period)  # so that rooms do not move in step
        while self.is_playable:
            if period:
                await asyncio.sleep(due - perf_counter())
            await self._try_a_move()
            # Like a player, a room that was kept waiting does not make up for it in a burst.
            due = max(due + period, perf_counter())

    async def leave(self) -> bool:
        """False if the server has stopped answering."""
        for seat in self._seats:
            try:
                async with exchange():
                    if seat in self._seated:
                        await self._give_up(seat)
                    await seat.close()
            except (Refused, ConnectionFailed) as error:
                if self.is_playable:  # otherwise its trouble has been counted
                    self._tally.add_error(error.code, error.message)
                if error.code == "timeout":
                    return False
        return True

    def abort(self) -> None:
        for seat in self._seats:
            seat.abort()

    async def _greet(self, name: str) -> Connection:
        seat = await Connection.open(self._plan)
        self._seats.append(seat)
        await seat.ask("hello", name=name)
        return seat

    async def _try_a_move(self) -> None:
        try:
            async with exchange():
                await self._move()
        except Refused as refusal:
            self._tally.add_error(refusal.code, refusal.message)
            self._must_rejoin |= refusal.code != "rate_limited"
            await asyncio.sleep(refusal.retry_after or _PAUSE_AFTER_REFUSAL_SECONDS)
        except ConnectionFailed as failure:
            self._tally.add_error(failure.code, failure.message)
            self.is_playable = False

    async def _move(self) -> None:
        if self._must_rejoin:  # the refused command may have been stored all the same
            await self._command(self._seats[0], "join")
            self._must_rejoin = False
        while (turn := self._turn) is None:
            await self._command(self._seats[0], "start")
        mover, sent = self._seats[turn["seat"]], perf_counter()
        if options := turn["options"]:
            update = await mover.ask("shut", room=self._code, step=turn["step"], tiles=options[0])
        else:
            update = await mover.ask("roll", room=self._code, step=turn["step"])
        self._tally.latency.add(perf_counter() - sent)
        self._tally.matches += update["state"]["phase"] == "finished"
        await self._follow(update)

    async def _command(self, seat: Connection, type: str) -> None:
        await self._follow(await seat.ask(type, room=self._code))

    async def _follow(self, update: Message) -> None:
        self._turn = update["state"]["turn"]
        for seat in self._seats:
            await seat.catch_up(update["seq"])

    async def _give_up(self, seat: Connection) -> None:
        while True:
            try:
                await seat.ask("leave", room=self._code)
                return
            except Refused as refusal:
                if refusal.retry_after is None:
                    raise
                await asyncio.sleep(refusal.retry_after)
