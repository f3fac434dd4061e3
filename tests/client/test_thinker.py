"""Calling a strategy off the event loop."""

import asyncio
import threading

import pytest

from shutbox_client.bots.thinker import Thinker
from tests.support.patience import PATIENCE


async def test_a_stop_that_comes_with_the_answer_is_not_lost():
    thinker, release, threads = Thinker(PATIENCE), threading.Event(), set(threading.enumerate())
    call = asyncio.create_task(thinker.call(release.wait))
    await asyncio.sleep(0)
    (worker,) = [each for each in set(threading.enumerate()) - threads if each.name == "strategy"]
    release.set()
    thinker.close()
    worker.join()  # with the loop held, so that the answer is still on its way
    call.cancel()
    with pytest.raises(asyncio.CancelledError):
        await call
