"""From a frame to whatever carries out its command."""

from collections.abc import Awaitable, Callable
from typing import Any

from shutbox_game.refusal import Refusal
from shutbox_protocol import commands, quick_moves
from shutbox_protocol.codecs import UNDECODABLE, Payload
from shutbox_protocol.limits import Limits
from shutbox_protocol.parsing import BadMessage, parse_command
from shutbox_server.live.failures import as_refusal
from shutbox_server.live.member import STRANGER, Member, Request
from shutbox_server.metrics import Metrics
from shutbox_server.store.outage import Outage
from shutbox_server.tasks import Tasks

# It answers the request, hands it to a room, or raises.
Handler = Callable[[Request, Any], Awaitable[None] | None]


class Dispatcher:
    def __init__(
        self,
        handlers: dict[type, Handler],
        limits: Limits,
        metrics: Metrics,
        outage: Outage,
        tasks: Tasks,
    ) -> None:
        self._handlers, self._limits, self._outage, self._tasks = handlers, limits, outage, tasks
        self._refusals = metrics.refusals

    def dispatch(self, sender: Member, frame: Payload, is_text: bool) -> None:
        """See to it that the frame gets exactly one reply."""
        command = self._decode(sender, frame, is_text)
        request = Request(sender, command.id, self._refusals)
        try:
            sender.spend("commands")
            if isinstance(command, BadMessage):
                raise Refusal("bad_message", command.message)
            if sender.player is STRANGER and type(command) is not commands.Hello:
                raise Refusal("hello_required", "Say hello first.")
            if rest := self._handlers[type(command)](request, command):
                self._tasks.spawn(self._wait_for(rest, request, command))
        except Exception as error:
            self._refuse(request, command, error)

    def _decode(
        self, sender: Member, frame: Payload, is_text: bool
    ) -> commands.Command | quick_moves.Move | BadMessage:
        codec = sender.codec
        if is_text != codec.is_text:
            kind = "text" if codec.is_text else "binary"
            return BadMessage(f"This connection speaks {codec.name}, in {kind} frames.")
        try:
            return quick_moves.DECODERS[codec](frame)
        except UNDECODABLE:
            pass
        try:
            return parse_command(codec, frame, self._limits)
        except BadMessage as bad:
            return BadMessage(bad.message, bad.id)  # one with a traceback would make a cycle

    async def _wait_for(self, rest: Awaitable[None], request: Request, command: object) -> None:
        try:
            await rest
        except Exception as error:
            self._refuse(request, command, error)

    def _refuse(self, request: Request, command: object, error: Exception) -> None:
        request.refuse(as_refusal(error, self._outage, command=type(command).__name__))
