"""What a room does next: one job at a time, with other nodes' news and its timer in between."""

import random
from collections.abc import Callable

import structlog

from shutbox_server.journal.snapshot import read_news
from shutbox_server.live.failures import as_refusal
from shutbox_server.live.job import Job
from shutbox_server.live.member import Member
from shutbox_server.live.pipeline import JobInFlight
from shutbox_server.live.replica import Replica
from shutbox_server.live.timer import Alarm, Timer
from shutbox_server.room import presence
from shutbox_server.store.base import StoreUnavailable
from shutbox_server.store.outage import Outage

log = structlog.get_logger()

_MOST_NEWS_HELD = 16
_RETRY_SECONDS = 0.5

_UPKEEP = Job()


class RoomQueue:
    __slots__ = (
        *("_alarm", "_busy", "_needs_upkeep", "_news", "_node", "_on_empty", "_outage"),
        *("_replica", "_start", "_stopped", "_timer", "_waiting"),
    )

    def __init__(
        self,
        node: str,
        replica: Replica,
        timer: Timer,
        alarm: Alarm,
        outage: Outage,
        start: Callable[[JobInFlight], None],
        on_empty: Callable[[Replica], None],
    ) -> None:
        self._node, self._replica, self._timer, self._alarm = node, replica, timer, alarm
        self._outage, self._start, self._on_empty = outage, start, on_empty
        self._busy = self._needs_upkeep = self._stopped = False
        self._waiting: list[Job] = []
        self._news: list[bytes] = []

    def submit(self, job: Job) -> None:
        if self._busy:
            self._waiting.append(job)
        else:
            self._begin(job)

    def disconnect(self, member: Member) -> None:
        self._replica.audience.remove(member)
        self._request_upkeep()

    def hear(self, news: bytes | None) -> None:
        """Take another node's change, or None for "you may have missed some"."""
        if news is None:
            self._replica.is_out_of_touch = True
        if news is None or len(self._news) >= _MOST_NEWS_HELD:
            self._request_upkeep()
            return
        self._news.append(news)
        if not self._busy:
            self._take_next()

    def check_nodes(self, alive: set[str]) -> None:
        replica = self._replica
        if replica.snapshot and not alive.issuperset(replica.snapshot.room.nodes):
            replica.suspects_nodes = True
            self._request_upkeep()

    def stop(self) -> None:
        self._busy = self._stopped = True
        self._timer.cancel()

    def _request_upkeep(self) -> None:
        self._needs_upkeep = True
        if not self._busy:
            self._take_next()

    def _begin(self, job: Job) -> None:
        self._busy = True
        self._start(JobInFlight(self._replica, job, self._on_done))

    def _on_done(self, flight: JobInFlight, error: Exception | None) -> None:
        if self._stopped:
            return
        replica = self._replica
        if error:
            name = type(flight.job).__name__
            refusal = as_refusal(error, self._outage, job=name, room=replica.code)
            flight.job.refuse(refusal)
            if refusal.code == "unavailable":
                # An outage would fail the others too, each after a long wait.
                while isinstance(error, StoreUnavailable) and self._waiting:
                    self._waiting.pop(0).refuse(refusal)
                self._lose_touch(isinstance(error, StoreUnavailable))
                return
        if flight.reads and replica.snapshot:
            # A refused job settles none of these.
            is_unsettled = replica.is_out_of_touch or replica.lost_up_to > replica.head.lost_up_to
            if self._is_misrecorded() or (is_unsettled and replica.audience.members):
                self._needs_upkeep = True
        self._take_next()

    def _lose_touch(self, is_outage: bool) -> None:
        """Keep trying to catch up: the last commit may have landed."""
        replica = self._replica
        replica.is_out_of_touch = self._needs_upkeep = True
        if self._waiting:
            self._begin(self._waiting.pop(0))
        elif replica.snapshot and (replica.audience.members or is_outage):
            self._busy = False
            self._timer.set_in(_RETRY_SECONDS * (1 + random.random()), self._ring)
        else:
            self._close()

    def _take_next(self) -> None:
        if self._news:
            news, self._news = self._news, []
            self._needs_upkeep |= not all(map(self._take_news, news)) or self._is_misrecorded()
        snapshot, due = self._replica.snapshot, None
        if is_attended := snapshot and self._replica.audience.members:
            due = self._alarm.due_at(snapshot.room)
        if self._waiting:
            if self._timer.is_past(due) and self._alarm not in self._waiting:
                self._waiting.append(self._alarm)  # a room that is never idle must still keep time
            self._begin(self._waiting.pop(0))
        elif self._needs_upkeep and snapshot:
            self._needs_upkeep = False
            self._begin(_UPKEEP)
        elif is_attended:
            self._busy = False
            self._timer.set(due, self._ring)
        else:
            self._close()

    def _take_news(self, news: bytes) -> bool:
        try:
            return self._replica.take_news(read_news(news))
        except Exception as error:  # its text could quote the news, which may hold a seed
            room, kind = self._replica.code, type(error).__name__
            log.warning("skipped news that cannot be read", room=room, error=kind)
            return False

    def _is_misrecorded(self) -> bool:
        room, here = self._replica.head.room, self._replica.audience.players()
        return room.nodes.get(self._node) != presence.attendance(room, here)

    def _ring(self) -> None:
        self._timer.cancel()
        if self._replica.is_out_of_touch or self._needs_upkeep:
            self._request_upkeep()
        elif not self._busy:  # a busy room sets its timer again when it is done
            self._begin(self._alarm)

    def _close(self) -> None:
        self._timer.cancel()
        self._on_empty(self._replica)
