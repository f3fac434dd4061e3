"""A process that is nothing but a node: its event loop, signals and tuning."""

import asyncio
import gc
import multiprocessing
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import structlog

from shutbox_server.process import logs
from shutbox_server.process.node import Node, StartupError, running
from shutbox_server.settings import Settings

log = structlog.get_logger()

# Moves make many short-lived objects and no cycles, so frequent collections find nothing.
# A full one pauses 20,000 connections for half a second, so it is rarer still.
_COLLECTION_THRESHOLDS = (20_000, 1, 200)


def serve(
    settings: Settings, on_serving: Callable[[Node], None], sock: socket.socket | None = None
) -> None:
    """Run until SIGTERM or SIGINT. Raises StartupError."""
    if sys.platform == "win32":
        asyncio.run(_serve(settings, on_serving, sock))
    else:
        import resource

        import uvloop

        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        uvloop.run(_serve(settings, on_serving, sock))


def work(settings: Settings, sock: socket.socket, metrics_file: Path, report: Connection) -> None:
    """Be one of several workers. `report` gets None once serving, or what went wrong."""

    def on_serving(node: Node) -> None:
        node.tasks.spawn(node.metrics.keep_sharing(metrics_file))
        report.send(None)

    logs.configure(settings.log_level)
    try:
        serve(settings, on_serving, sock)
    except StartupError as error:
        report.send(str(error))


async def _serve(
    settings: Settings, on_serving: Callable[[Node], None], sock: socket.socket | None
) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels this task instead
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop.set)
    if supervisor := multiprocessing.parent_process():
        loop.add_reader(supervisor.sentinel, stop.set)  # readable once it has died
    async with running(settings, sock=sock) as node:
        gc.freeze()  # what was imported lives for ever
        gc.set_threshold(*_COLLECTION_THRESHOLDS)
        store = "redis" if settings.redis else str(settings.data_folder)
        log.info("serving", host=settings.host, port=node.port, store=store, node=node.id)
        on_serving(node)
        await stop.wait()
        if supervisor:
            loop.remove_reader(supervisor.sentinel)
        log.info("stopping", node=node.id)
