"""Calling a user's functions off the event loop, where one that hangs cannot stall the links."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")

# A thread cannot be killed, so each call that never returns costs one for good.
MOST_HUNG_CALLS = 3

_Job = tuple[Callable[[], Any], Future[Any]]


class TooSlow(Exception):
    """The text completes "The function ..."."""


class Thinker:
    """One call at a time on one thread, so a strategy needs no locks however many rooms it has."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._one_at_a_time = asyncio.Lock()
        self._jobs: SimpleQueue[_Job | None] | None = None
        self._hung: list[Future[Any]] = []

    async def call(self, function: Callable[[], T]) -> T:
        async with self._one_at_a_time:
            self._hung = [call for call in self._hung if not call.done()]
            if len(self._hung) >= MOST_HUNG_CALLS:
                raise TooSlow(f"was skipped, as {MOST_HUNG_CALLS} earlier calls never returned")
            if self._jobs is None:
                self._jobs = SimpleQueue()
                # Not an executor: those are waited for at exit.
                Thread(target=_work, args=[self._jobs], name="strategy", daemon=True).start()
            outcome: Future[T] = Future()
            self._jobs.put((function, outcome))
            try:
                # Not wait_for: in Python 3.11 it loses a cancellation that meets the answer.
                async with asyncio.timeout(self._seconds):
                    return await asyncio.wrap_future(outcome)
            except TimeoutError:
                self._hung.append(outcome)
                self.close()
                raise TooSlow(f"gave no answer within {self._seconds:g} s") from None

    def close(self) -> None:
        if self._jobs:
            self._jobs.put(None)
        self._jobs = None


def _work(jobs: "SimpleQueue[_Job | None]") -> None:
    while job := jobs.get():
        function, outcome = job
        if outcome.set_running_or_notify_cancel():
            try:
                outcome.set_result(function())
            except Exception as error:
                outcome.set_exception(error)
