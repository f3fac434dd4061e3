"""Ending a client command tidily on Ctrl-C, `kill` or a closed terminal."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress

import click

from shutbox_client import ShutboxError
from shutbox_protocol.records.fault import RecordFault
from shutbox_protocol.text import printable


def run_until_signalled(work: Coroutine[None, None, None]) -> None:
    """A signal cancels `work`, so that its clean-up runs. An error becomes one line."""

    async def run() -> None:
        task = asyncio.create_task(work)
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            # Windows has neither SIGHUP nor these handlers; there asyncio itself handles Ctrl-C.
            with suppress(AttributeError, NotImplementedError):
                number = getattr(signal, name)
                if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
                    asyncio.get_running_loop().add_signal_handler(number, task.cancel)
        with suppress(asyncio.CancelledError):
            await task

    try:
        asyncio.run(run())
    except (ShutboxError, RecordFault) as error:
        raise click.ClickException(printable(str(error))) from None
