"""A value is stored as a format byte and then msgpack.

An older node drops the fields that it does not know when it writes a value back, and refuses a
format that it does not know. So each value takes the lowest format that holds its meaning: a type
that can hold more than format 1 has a property `stored_format`.
"""

import secrets
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import TypeVar, cast

import msgspec

from shutbox_game.refusal import Refusal

T = TypeVar("T")

NEWEST_FORMAT = 2

_FORMAT_BYTES = [bytes([format]) for format in range(256)]

_encode = msgspec.msgpack.Encoder().encode


def new_node_id() -> str:
    """It tells the other nodes which formats this one reads."""
    return f"{NEWEST_FORMAT}.{secrets.token_urlsafe(9)}"


def newest_read_by(node: str) -> int:
    format, dot, _ = node.partition(".")
    return int(format) if dot else 1


def pack(value: object) -> bytes:
    return _FORMAT_BYTES[getattr(value, "stored_format", 1)] + _encode(value)


def unpacker(kind: type[T]) -> Callable[[bytes], T]:
    decode = msgspec.msgpack.Decoder(kind).decode

    def unpack(data: bytes) -> T:
        _require_known(data[0])
        return decode(memoryview(data)[1:])

    return unpack


def list_unpacker(kind: type[T]) -> Callable[[Sequence[bytes]], list[T]]:
    """Many values in one call. A format byte is also a msgpack number, and is read as one."""
    decode = msgspec.msgpack.Decoder(list[int | kind]).decode  # type: ignore[valid-type]

    def unpack(values: Sequence[bytes]) -> list[T]:
        _require_known(max(map(itemgetter(0), values), default=1))
        array = b"\xdd" + (2 * len(values)).to_bytes(4)
        return cast(list[T], decode(b"".join((array, *values)))[1::2])

    return unpack


def _require_known(format: int) -> None:
    if format > NEWEST_FORMAT:
        raise Refusal("unavailable", "This was stored by a newer version of the server.")
