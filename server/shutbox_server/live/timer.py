"""The job that a room's own timer starts."""

import asyncio
from random import Random
from typing import TYPE_CHECKING

from shutbox_game.solver import Solver, solver_for
from shutbox_server.live.job import Job
from shutbox_server.room import clock
from shutbox_server.room.model import Change, Room

if TYPE_CHECKING:
    from shutbox_server.live.queue import LiveRoom


async def solve(solver: Solver) -> None:
    """Solve in slices, so that other rooms go on meanwhile."""
    for _ in solver.slices():
        await asyncio.sleep(0)


class Alarm(Job):
    """Every node with a member tries it, and the store's version check lets one win."""

    def __init__(self) -> None:
        self._random = Random()

    async def prepare(self, live: "LiveRoom", room: Room) -> None:
        if room.turn and room.seats[room.turn.seat].level == "sharp":
            await solve(solver_for(room.rules, "low_score"))

    def apply(self, live: "LiveRoom", room: Room, now: int) -> Change:
        return clock.ring(room, now, live.hub.bot_delay, self._random)
