"""Background tasks that are kept alive, reported when they fail, and ended together."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import structlog

log = structlog.get_logger()

_POLL_SECONDS = 0.01


class Tasks:
    def __init__(self) -> None:
        self.vital_died = False
        self._running: dict[asyncio.Task[None], bool] = {}

    def spawn(self, work: Coroutine[Any, Any, None], vital: bool = False) -> asyncio.Task[None]:
        """A node cannot do its job once a `vital` task has failed."""
        task = asyncio.create_task(work)
        self._running[task] = vital
        task.add_done_callback(self._finished)
        return task

    async def cancel(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[None]) -> None:
        vital = self._running.pop(task)
        if not task.cancelled() and (error := task.exception()):
            self.vital_died |= vital
            log.error("a background task failed", exc_info=error)


async def until(condition: Callable[[], bool], seconds: float) -> None:
    """Wait for something that has no event of its own, but not for ever."""
    for _ in range(round(seconds / _POLL_SECONDS)):
        if condition():
            return
        await asyncio.sleep(_POLL_SECONDS)
