"""The two encodings, each with and without patches. All decode to plain values."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import msgspec

Payload = bytes | bytearray | memoryview


@dataclass(frozen=True, slots=True, eq=False)
class Codec:
    name: str
    subprotocol: str
    is_text: bool
    encode: Callable[[object], bytes]
    decode: Callable[[Payload | str], Any]
    # Adds `re` to an encoded object, so that a broadcast is encoded only once.
    with_re: Callable[[bytes, int | str], bytes]
    without_patches: "Codec | None" = None  # None unless this one has them


UNDECODABLE = (msgspec.DecodeError, RecursionError, UnicodeError, OverflowError, TypeError)

_to_json = msgspec.json.Encoder().encode
_to_msgpack = msgspec.msgpack.Encoder().encode


def _json_with_re(frame: bytes, re: int | str) -> bytes:
    return frame.replace(b"{", b'{"re":%b,' % _to_json(re), 1)


def _msgpack_with_re(frame: bytes, re: int | str) -> bytes:
    # A map of up to 15 keys counts them in its first byte, and no message has that many.
    return b"%c\xa2re%b%b" % (frame[0] + 1, _to_msgpack(re), frame[1:])


_from_msgpack: Callable[[Any], Any] = msgspec.msgpack.Decoder().decode

JSON = Codec(
    "JSON", "shutbox.v1.json", True, _to_json, msgspec.json.Decoder().decode, _json_with_re
)
MSGPACK = Codec(
    "msgpack", "shutbox.v1.msgpack", False, _to_msgpack, _from_msgpack, _msgpack_with_re
)

WITH_PATCHES = {
    JSON: replace(JSON, subprotocol="shutbox.v1.json.patch", without_patches=JSON),
    MSGPACK: replace(MSGPACK, subprotocol="shutbox.v1.msgpack.patch", without_patches=MSGPACK),
}

CODECS = {codec.subprotocol: codec for codec in (JSON, MSGPACK, *WITH_PATCHES.values())}
