"""Every stored value is a format byte and then msgpack."""

from collections.abc import Callable
from typing import TypeVar

import msgspec

from shutbox_game.refusal import Refusal

T = TypeVar("T")

FORMAT = 1

_FORMAT_BYTE = bytes([FORMAT])
_encode = msgspec.msgpack.Encoder().encode


def pack(value: object) -> bytes:
    return _FORMAT_BYTE + _encode(value)


def unpacker(kind: type[T]) -> Callable[[bytes], T]:
    decode = msgspec.msgpack.Decoder(kind).decode

    def unpack(data: bytes) -> T:
        if data[:1] > _FORMAT_BYTE:
            raise Refusal("unavailable", "This was stored by a newer version of the server.")
        return decode(memoryview(data)[1:])

    return unpack
