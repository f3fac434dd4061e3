"""One client's socket: the library's sans-I/O websocket under a bare asyncio protocol."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol, cast

import structlog
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol
from websockets.typing import Subprotocol

from shutbox_protocol.codecs import CODECS, JSON, Payload
from shutbox_protocol.errors import CloseCode
from shutbox_server.live.batch import Batch
from shutbox_server.live.member import STRANGER, Member, RateLimit
from shutbox_server.net.rate_limits import Allowance
from shutbox_server.settings import Settings

log = structlog.get_logger()

# Looking up an enum's member is slow enough to show in a profile.
TEXT, BINARY = Opcode.TEXT, Opcode.BINARY

_MOST_UNANSWERED = 256
_SLICE_BYTES = 2048
_FLOOD_WAIT_SECONDS = 0.01
_MOST_REQUEST_BYTES = 32 * 1024
_CLOSE_SECONDS = 10


class _Websocket(ServerProtocol):
    # As an argument, this would be bound to each instance: a cycle for the collector.
    def select_subprotocol(self, subprotocols: Sequence[Subprotocol]) -> Subprotocol | None:
        return next((offered for offered in subprotocols if offered in CODECS), None)


class Owner(Protocol):
    """What a connection needs of the listener that accepted it."""

    settings: Settings
    takes_commands: bool
    on_message: Callable[[Member, Payload, bool], None]
    on_leave: Callable[[Member], None]  # once its websocket is no longer served
    arrivals: "Batch[tuple[Connection, bytes]]"

    def on_connect(self, connection: "Connection") -> None: ...
    def on_request(self, connection: "Connection", request: Request, peer: str) -> None: ...
    def on_disconnect(self, connection: "Connection") -> None: ...


class Connection(asyncio.Protocol):
    __slots__ = (
        *("_backlog", "_bytes_left", "_fragments", "_is_text", "_owner", "_timer", "_transport"),
        *("_ws", "allowance", "codec", "entering", "is_open", "player", "rooms"),
        *("silent_sweeps", "unanswered"),
    )

    def __init__(self, owner: Owner) -> None:
        self._owner = owner
        self._ws = _Websocket(max_size=owner.settings.frame_bytes)
        self._fragments: bytearray | None = None
        self._backlog: bytearray | None = None  # not None while reading is paused
        self._bytes_left = _MOST_REQUEST_BYTES
        self._timer: asyncio.TimerHandle | None = None
        self.player = STRANGER
        self.codec = JSON
        self.rooms: set[str] = set()
        self.entering = 0
        self.allowance: Allowance | None = None
        self.is_open = False
        self.unanswered = 0
        self.silent_sweeps = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(self._owner.settings.unsent_bytes)
        self._owner.on_connect(self)
        self._after(self._owner.settings.hello_seconds, self._require_hello)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_serving()
        if self._timer:
            self._timer.cancel()
        self._owner.on_disconnect(self)
        self._ws.parser.close()  # it refers to its owner, and collecting cycles pauses every room

    def pause_writing(self) -> None:
        # The client has stopped reading, so it would not read a close frame either.
        if self.is_open:
            self.abort()

    def data_received(self, data: bytes) -> None:
        self.silent_sweeps = 0
        if self._backlog is None and len(data) <= _SLICE_BYTES:
            self._owner.arrivals.add((self, data))
        else:
            self._hold_back(data)

    def _hold_back(self, data: bytes) -> None:
        if self._backlog is None and not self._transport.is_closing():
            self._transport.pause_reading()
            self._backlog = bytearray()
            asyncio.get_running_loop().call_soon(self._work_off_backlog)
        if self._backlog is not None:
            self._backlog += data

    def _work_off_backlog(self) -> None:
        """Take a flood in slices, and only as fast as it is answered, so that others get a turn."""
        loop, backlog = asyncio.get_running_loop(), self._backlog
        if self._transport.is_closing():
            return
        if self.unanswered > _MOST_UNANSWERED:
            loop.call_later(_FLOOD_WAIT_SECONDS, self._work_off_backlog)
        elif backlog:
            take_in([(self, bytes(backlog[:_SLICE_BYTES]))])
            del backlog[:_SLICE_BYTES]
            loop.call_soon(self._work_off_backlog)
        else:
            self._backlog = None
            self._transport.resume_reading()

    def parse(self, data: bytes) -> None:
        ws = self._ws
        if not self.is_open:
            self._bytes_left -= len(data)
            if self._bytes_left < 0 and ws.state is State.CONNECTING and not ws.close_expected():
                self.abort()
                return
        ws.receive_data(data)

    def act_on_parsed(self) -> None:
        for event in self._ws.events_received():
            if type(event) is Frame:
                self._on_frame(event)
            elif isinstance(event, Request):
                peer = self._transport.get_extra_info("peername") or ("", 0)
                self._owner.on_request(self, event, peer[0])
        self._flush()
        if self.unanswered > _MOST_UNANSWERED:
            self._hold_back(b"")

    def write(self, frame: bytes) -> None:
        if self.is_open:
            self._transport.write(frame)

    def spend(self, limit: RateLimit, amount: int = 1) -> None:
        if self.allowance:
            getattr(self.allowance, limit).take(amount)

    def ping(self) -> None:
        if self.is_open and self._ws.state is State.OPEN:
            self._ws.send_ping(b"")
            self._flush()

    def close(self, code: CloseCode, reason: str) -> None:
        if not self.is_open or self._ws.state is not State.OPEN:
            self.abort()
            return
        self._ws.send_close(code, reason)
        self._flush()
        self._stop_serving()
        self._after(_CLOSE_SECONDS, self.abort)

    def abort(self) -> None:
        self._stop_serving()
        self._transport.abort()

    @property
    def is_gone(self) -> bool:
        return self._transport.is_closing()

    def accept(self, request: Request) -> Response:
        return self._ws.accept(request)

    def respond(self, response: Response) -> None:
        if self.is_gone or self._ws.close_expected():
            return  # it went away, or sent something else before we had answered
        self._ws.send_response(response)
        if self._ws.state is State.OPEN:
            self.codec = CODECS.get(self._ws.subprotocol or "", JSON)
            self.is_open = True
        self._flush()

    def _on_frame(self, frame: Frame) -> None:
        opcode, data = frame.opcode, frame.data
        if opcode is TEXT or opcode is BINARY:
            self._is_text = opcode is TEXT
            if not frame.fin:
                self._fragments = bytearray(data)
                return
        elif opcode is Opcode.CONT and self._fragments is not None:
            self._fragments += data
            if not frame.fin:
                return
            data, self._fragments = bytes(self._fragments), None
        else:
            return
        if self.is_open and self._owner.takes_commands:
            self._owner.on_message(self, data, self._is_text)

    def _flush(self) -> None:
        """Send what the websocket layer has to say: handshakes, pongs and closes."""
        for data in self._ws.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                # Half a close, so that unread input cannot make the system discard our last words.
                self._stop_serving()
                try:
                    self._transport.write_eof()
                except OSError:  # the client has gone already
                    self.abort()
                else:
                    self._after(_CLOSE_SECONDS, self.abort)

    def _stop_serving(self) -> None:
        if self.is_open:
            self.is_open = False
            # Not at once: this may be called from within a broadcast.
            asyncio.get_running_loop().call_soon(self._owner.on_leave, self)

    def _require_hello(self) -> None:
        self._timer = None
        if self.player is STRANGER:
            self.close(CloseCode.NO_HELLO, "no hello in time")

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, action)


def take_in(arrivals: list[tuple[Connection, bytes]]) -> None:
    """Parse all that has arrived, and then act on it."""
    for connection, data in arrivals:
        try:
            connection.parse(data)
        except Exception:
            _give_up_on(connection)
    for connection, _ in arrivals:
        try:
            connection.act_on_parsed()
        except Exception:
            _give_up_on(connection)


def _give_up_on(connection: Connection) -> None:
    """One connection's fault must not cost the others in its batch their commands."""
    log.exception("a frame failed")
    connection.abort()
