"""One player's websocket.

The SDK validates every message and hides a lost link by reconnecting. A load test must be
cheaper than the server that it measures, and must show what goes wrong.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.typing import Subprotocol

from shutbox_client import Refused
from shutbox_client.address import is_loopback
from shutbox_protocol.codecs import UNDECODABLE, WITH_PATCHES, Codec
from shutbox_protocol.patches import Patcher

Message = dict[str, Any]

_PATIENCE_SECONDS = 10


class ConnectionFailed(Exception):
    """A connection that is of no more use. `code` is how the report counts it."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


@asynccontextmanager
async def exchange(quiet_seconds: float = 0) -> AsyncIterator[None]:
    """Bounds the wait for the server, and turns every way that it fails into ConnectionFailed."""
    try:
        async with asyncio.timeout(quiet_seconds + _PATIENCE_SECONDS):
            yield
    except TimeoutError:
        raise ConnectionFailed("timeout", f"No answer came in {_PATIENCE_SECONDS} s.") from None
    except InvalidStatus as error:
        status = error.response.status_code
        raise ConnectionFailed(f"HTTP {status}", "The server turned a connection away.") from None
    except ConnectionClosed as closed:
        how = f" with close code {closed.rcvd.code}" if closed.rcvd else ""
        raise ConnectionFailed("connection_lost", f"A connection ended{how}.") from None
    except (OSError, EOFError, WebSocketException) as error:
        raise ConnectionFailed("cannot_connect", f"A connection failed: {error}") from None
    except (*UNDECODABLE, KeyError):
        raise ConnectionFailed(
            "bad_frame", "The server sent something that is not the protocol."
        ) from None


class Connection:
    def __init__(self, websocket: ClientConnection, codec: Codec) -> None:
        self._websocket = websocket
        self._codec = codec
        self._patcher = Patcher()
        self._last_id = 0
        self.state: Message = {}

    @classmethod
    async def open(cls, url: str, codec: Codec) -> Self:
        websocket = await connect(
            url,
            subprotocols=[Subprotocol(WITH_PATCHES[codec].subprotocol)],
            proxy=None if is_loopback(url) else True,
            compression=None,
            open_timeout=None,
            ping_interval=None,
        )
        return cls(websocket, codec)

    async def ask(self, type: str, **fields: object) -> Message:
        """The reply. Raises Refused if that is an error."""
        self._last_id += 1
        frame = self._codec.encode({"type": type, "id": self._last_id, **fields})
        await self._websocket.send(frame, text=self._codec.is_text)
        while (message := await self.receive()).get("re") != self._last_id:
            pass
        if message["type"] == "error":
            raise Refused(message["code"], message["message"], message.get("retry_after"))
        return message

    async def listen(self, seconds: float) -> None:
        """Keeps reading, or the updates of the wait would count in the next move's latency."""
        async with exchange(seconds):
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    while True:
                        await self.receive()

    async def close(self) -> None:
        await self._websocket.close()

    def abort(self) -> None:
        self._websocket.transport.abort()

    async def receive(self) -> Message:
        frame = await self._websocket.recv(decode=False)
        message = self._patcher.complete({**self._codec.decode(frame)})
        if message["type"] == "update":
            self.state = message["state"]
        return message
