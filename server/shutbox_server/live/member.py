"""What a room needs of a connection."""

from typing import Protocol

from websockets.frames import Frame, Opcode

from shutbox_game.refusal import Refusal
from shutbox_protocol.codecs import Codec
from shutbox_server.net.rate_limits import Allowance
from shutbox_server.room.model import Player

Id = int | str | None

# Looking up an enum's member is slow enough to show in a profile.
TEXT, BINARY = Opcode.TEXT, Opcode.BINARY

# The player of a connection that has not said hello.
STRANGER = Player("", "", "human")


class Member(Protocol):
    player: Player
    codec: Codec
    rooms: set[str]
    entering: int  # rooms that it is about to be in
    allowance: Allowance | None
    is_open: bool

    def write(self, wire: bytes) -> None: ...

    def as_reply(self, id: Id, encoded: bytes) -> bytes:
        """The frame to write. Each command is answered exactly once, by this or by `refuse`."""

    def refuse(self, id: Id, refusal: Refusal) -> None: ...


def store_unavailable() -> Refusal:
    return Refusal("unavailable", "The server cannot reach its store. Try again shortly.")


def framed(codec: Codec, encoded: bytes) -> bytes:
    return Frame(TEXT if codec.is_text else BINARY, encoded).serialize(mask=False)


def answer(member: Member, id: Id, message: dict[str, object]) -> None:
    member.write(member.as_reply(id, member.codec.encode(message)))


def notify(member: Member, message: dict[str, object]) -> None:
    member.write(framed(member.codec, member.codec.encode(message)))
