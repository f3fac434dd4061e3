"""Several nodes on one port, each a process of its own, kept running by this one."""

import multiprocessing
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.connection import wait
from pathlib import Path

import structlog

from shutbox_server.process import signals
from shutbox_server.process.node import StartupError, bind
from shutbox_server.settings import Settings

log = structlog.get_logger()

_RESTART_SECONDS = 1.0
_STOP_SECONDS = 20.0


class _Worker:
    def __init__(self, settings: Settings, sock: socket.socket, metrics_file: Path) -> None:
        self._arguments = (settings, sock, metrics_file)
        self.name = metrics_file.stem
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._report, theirs = context.Pipe(duplex=False)
        self.process = context.Process(target=signals.work, args=(*self._arguments, theirs))
        self.process.start()
        theirs.close()

    def wait_until_serving(self) -> None:
        try:
            problem = self._report.recv()
        except EOFError:
            problem = "A worker stopped as it started."
        if problem:
            raise StartupError(problem)


def supervise(settings: Settings, on_serving: Callable[[int], None]) -> None:
    """Run until SIGTERM or SIGINT, then drain all workers together."""
    received: list[int] = []
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda number, frame: received.append(number))
    # A shared socket would not notice that another server of ours has the port.
    with bind(settings.host, settings.port) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="shutbox-")))
        workers: list[_Worker] = []
        stack.callback(_stop, workers, settings.drain_seconds + _STOP_SECONDS)
        for number in range(settings.workers):
            # We hold the socket too, so its connections wait while a worker is replaced.
            sock = stack.enter_context(bind(settings.host, port, shared=True))
            workers.append(_Worker(settings, sock, folder / f"{number}.prom"))
        for worker in workers:
            worker.wait_until_serving()
        on_serving(port)
        while not received:
            if wait([worker.process.sentinel for worker in workers], timeout=0.2):
                time.sleep(_RESTART_SECONDS)
            for worker in workers:
                if not received and not worker.process.is_alive():
                    log.error(
                        "replacing a worker", worker=worker.name, status=worker.process.exitcode
                    )
                    worker.start()


def _stop(workers: list[_Worker], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    for worker in workers:
        worker.process.terminate()
    for worker in workers:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.process.kill()
