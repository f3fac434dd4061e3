"""Token buckets, for connections and for the addresses that they come from."""

import math
from time import monotonic

from shutbox_game.refusal import Refusal
from shutbox_server.settings import Settings


class Bucket:
    __slots__ = ("_at", "_burst", "_limit", "_rate", "_tokens")

    def __init__(self, rate: float, burst: int, limit: str) -> None:
        """`limit` says in words what the bucket allows."""
        self._rate, self._burst, self._limit = rate, burst, limit
        self._tokens, self._at = float(burst), monotonic()

    def take(self, amount: int) -> None:
        if self._refill() < 1:
            wait = math.ceil((1 - self._tokens) / self._rate * 1000) / 1000
            message = f"The limit is {self._limit}. Try again in {math.ceil(wait * 10) / 10:g} s."
            raise Refusal("rate_limited", message, wait)
        self._tokens -= amount

    @property
    def is_full(self) -> bool:
        return self._refill() == self._burst

    def _refill(self) -> float:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._rate)
        self._at = now
        return self._tokens


class Address:
    """What all the connections from one address share."""

    __slots__ = ("connections", "new_rooms", "wrong_codes")

    def __init__(self, settings: Settings) -> None:
        rooms, codes = settings.rooms_per_minute, settings.wrong_codes_per_minute
        self.connections = 0
        self.new_rooms = Bucket(rooms / 60, rooms, f"{rooms} new rooms a minute")
        self.wrong_codes = Bucket(codes / 60, codes, f"{codes} wrong room codes a minute")

    @property
    def is_idle(self) -> bool:
        return not self.connections and self.new_rooms.is_full and self.wrong_codes.is_full


class Allowance:
    """What one connection may still do: a bucket for each `RateLimit`."""

    __slots__ = ("address", "chats", "commands", "new_rooms", "wrong_codes")

    def __init__(self, settings: Settings, address: Address) -> None:
        commands, chats = settings.commands_per_second, settings.chats_per_second
        self.address = address
        self.new_rooms, self.wrong_codes = address.new_rooms, address.wrong_codes
        self.commands = Bucket(commands, settings.command_burst, f"{commands:g} commands a second")
        lines = "line" if chats == 1 else "lines"
        self.chats = Bucket(chats, settings.chat_burst, f"{chats:g} chat {lines} a second")
