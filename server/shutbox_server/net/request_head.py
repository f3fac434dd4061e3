"""An HTTP request's head as it arrives, without its cookies.

We set none, but a browser sends those of every app on the domain, in lines that are too long for
the websocket library.
"""

_MOST_BYTES = 2**20 + 4096  # what Caddy passes on, which is more than nginx
_MOST_BYTES_KEPT = 32 * 1024
_COOKIE = b"cookie:"


class HeadTooLong(Exception):
    pass


class RequestHead:
    __slots__ = ("_bytes", "_is_in_cookie", "_kept", "_line", "has_body", "is_whole")

    def __init__(self) -> None:
        self._line, self._bytes, self._kept = b"", 0, 0
        self.is_whole = self.has_body = self._is_in_cookie = False

    def take(self, data: bytes) -> tuple[bytes, bytes]:
        """What the library is to read of it: of the head, and all after that but a body."""
        if self.is_whole:
            return b"", b"" if self.has_body else data
        self._bytes += len(data)
        *lines, rest = (self._line + data).split(b"\n")
        kept = []
        for number, line in enumerate(lines, 1):
            if self._keeps(line):
                kept.append(line + b"\n")
            if self.is_whole:
                return b"".join(kept), self.take(b"\n".join([*lines[number:], rest]))[1]
        self._is_in_cookie |= rest[: len(_COOKIE)].lower() == _COOKIE
        self._line = b"" if self._is_in_cookie else rest
        passed = b"".join(kept)
        self._kept += len(passed)
        if self._bytes > _MOST_BYTES or self._kept + len(self._line) > _MOST_BYTES_KEPT:
            raise HeadTooLong
        return passed, b""

    def _keeps(self, line: bytes) -> bool:
        name, colon, value = line.lower().partition(b":")
        if self._is_in_cookie or name + colon == _COOKIE:
            self._is_in_cookie = False
            return False
        self.is_whole = not line.strip()
        # The library hangs up on these without an answer, and a proxy takes that for a dead node.
        if name == b"transfer-encoding" or (name == b"content-length" and value.strip() != b"0"):
            self.has_body = True
            return False
        return True
