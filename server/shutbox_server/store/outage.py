"""Whether the store is away, logged once for each outage."""

import time

import structlog

from shutbox_server.store.base import StoreUnavailable

log = structlog.get_logger()


class Outage:
    def __init__(self) -> None:
        self.is_on = False
        self._seen_at = -float("inf")

    @property
    def seconds_ago(self) -> float:
        return time.monotonic() - self._seen_at

    def report(self, error: StoreUnavailable) -> None:
        if not self.is_on:
            log.error("the store is unavailable", reason=str(error))
        self.is_on, self._seen_at = True, time.monotonic()

    def end(self) -> None:
        if self.is_on:
            log.info("the store is back")
        self.is_on = False
