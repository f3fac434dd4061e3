"""How long a test waits for what must happen. Every time-out is a multiple of PATIENCE."""

import asyncio
import inspect
import os
import time

PATIENCE = 30 * float(os.environ.get("SHUTBOX_TEST_TIMEOUT_FACTOR", 1))  # seconds


def _pause(start, timeout, what):
    """Pauses grow, since each look costs both sides some CPU."""
    waited = time.monotonic() - start
    assert waited < timeout, f"timed out waiting for {what}"
    return min(0.01 + waited / 20, 0.2)


def wait_until(check, what, timeout=2 * PATIENCE):
    """Gives the first true value of `check()`."""
    start = time.monotonic()
    while not (result := check()):
        time.sleep(_pause(start, timeout, what))
    return result


async def eventually(check, what="a condition", timeout=PATIENCE):
    """The same while the event loop goes on. `check` may be async."""
    start = time.monotonic()
    while True:
        result = check()
        if result := await result if inspect.isawaitable(result) else result:
            return result
        await asyncio.sleep(_pause(start, timeout, what))
