"""Running the solver in slices, so that other rooms go on meanwhile."""

import asyncio

from shutbox_game.solver import Solver


async def solve(solver: Solver) -> None:
    for _ in solver.slices():
        await asyncio.sleep(0)
