"""The server that a client command runs inside itself when this machine has none."""

from contextlib import AsyncExitStack
from typing import TYPE_CHECKING

import click
from filelock import FileLock, Timeout

from shutbox_cli.session.server_choice import data_folder, local_port
from shutbox_protocol.text import printable

if TYPE_CHECKING:
    from shutbox_server.process.node import Node


class LocalServer:
    """The `play` that hosts holds a lock, so that others can tell it from `shutbox serve`."""

    def __init__(self) -> None:
        self._port = local_port()
        self._folder = data_folder()
        self._lock = FileLock(self._folder / f"play-{self._port}.lock")
        self._stack = AsyncExitStack()
        self._node: Node | None = None

    @property
    def is_ours(self) -> bool:
        return self._node is not None

    @property
    def has_guests(self) -> bool:
        return self._node is not None and len(self._node.listener.connections) > 1

    def is_another_plays(self) -> bool:
        try:
            with self._lock.acquire(blocking=False):
                return False
        except Timeout:
            return True
        except OSError:
            return False

    async def start(self) -> bool:
        """False if another `play` is doing so. Raises ClickException if it cannot be done."""
        # Imported late: most runs only connect, and the server takes a while to load.
        from shutbox_server.process import logs
        from shutbox_server.process.node import StartupError, running
        from shutbox_server.settings import Settings

        async with AsyncExitStack() as stack:
            try:
                stack.enter_context(self._lock.acquire(blocking=False))
                logs.silence()
                settings = Settings(port=self._port, data=self._folder)
                self._node = await stack.enter_async_context(running(settings))
            except Timeout:
                return False
            except OSError as error:
                trouble = f"Cannot keep games in {self._folder}: {error.strerror}."
                raise click.ClickException(printable(trouble)) from None
            except StartupError as error:
                # `play` has no --port; the variable is how its port is chosen.
                trouble = str(error).replace("--port", "SHUTBOX_PORT")
                raise click.ClickException(f"Cannot start a server. {trouble}") from None
            self._stack = stack.pop_all()
        return True

    async def stop(self) -> None:
        await self._stack.aclose()
        self._node = None
