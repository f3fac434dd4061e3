"""Time that passes at once, for the nodes that run in the test's own process."""

import asyncio

from shutbox_server.process.node import unix_ms
from tests.support.patience import eventually


class Clock:
    """A node's `now`. Raising `ahead_ms` also rings every timer of the event loop that is due."""

    def __init__(self):
        self.ahead_ms, self._now = 0, unix_ms
        loop = asyncio.get_running_loop()
        loop.time = lambda real=loop.time: real() + self.ahead_ms / 1000

    def __call__(self):
        return self._now() + self.ahead_ms

    def stop(self):
        """From now on, a node sees only the time that the test adds."""
        self._now = lambda now=self._now(): now  # noqa: B008

    async def run_until(self, check, what, step_ms=1000):
        """For a wait that the node takes in several steps."""

        def look():
            if not (result := check()):
                self.ahead_ms += step_ms
            return result

        return await eventually(look, what)
