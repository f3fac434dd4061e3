"""What rooms and commands need of a connection, and the one reply that each command gets."""

from collections import Counter
from struct import pack
from typing import Literal, Protocol

from pydantic import BaseModel

from shutbox_game.refusal import Refusal
from shutbox_protocol.codecs import Codec
from shutbox_protocol.messages import Error, Message
from shutbox_server.room.model import Player
from shutbox_server.room.view import Update

RateLimit = Literal["commands", "chats", "new_rooms", "wrong_codes"]

# The player of a connection that has not said hello.
STRANGER = Player("", "", "human")


class Member(Protocol):
    player: Player
    codec: Codec
    rooms: set[str]
    entering: int  # rooms that it is about to be in
    unanswered: int
    is_open: bool

    def write(self, frame: bytes) -> None: ...

    def spend(self, limit: RateLimit, amount: int = 1) -> None:
        """Refuses if the limit is used up, even for an amount of 0."""


class Request:
    """A command that awaits its reply. Whatever comes after the first is dropped."""

    __slots__ = ("_id", "_refusals", "is_answered", "sender")

    def __init__(self, sender: Member, id: int | str | None, refusals: Counter[str]) -> None:
        self.sender, self._id, self._refusals, self.is_answered = sender, id, refusals, False
        sender.unanswered += 1

    def frame(self, encoded: bytes) -> bytes:
        codec = self.sender.codec
        return framed(codec, encoded if self._id is None else codec.with_re(encoded, self._id))

    def send(self, frame: bytes) -> None:
        if not self.is_answered:
            self.is_answered = True
            self.sender.unanswered -= 1
            self.sender.write(frame)

    def reply(self, message: Message | Update) -> None:
        self.send(self.frame(_encoded(self.sender.codec, message)))

    def refuse(self, refusal: Refusal) -> None:
        if not self.is_answered:
            self._refusals[refusal.code] += 1
            said = {name: value for name, value in vars(refusal).items() if value is not None}
            self.reply(Error(type="error", **said))


def framed(codec: Codec, encoded: bytes) -> bytes:
    """One whole, unmasked websocket frame. The library takes five times as long over its header."""
    first, size = 0x81 if codec.is_text else 0x82, len(encoded)
    if size < 126:
        return bytes((first, size)) + encoded
    header = pack("!BBH", first, 126, size) if size < 65536 else pack("!BBQ", first, 127, size)
    return header + encoded


def notify(member: Member, message: Message) -> None:
    member.write(framed(member.codec, _encoded(member.codec, message)))


def _encoded(codec: Codec, message: Message | Update) -> bytes:
    plain = message.model_dump(exclude_unset=True) if isinstance(message, BaseModel) else message
    return codec.encode(plain)
