"""The express way of a move: judged on the cached room, stored in one trip, and then sent.

The moves of many rooms take each step together. Whatever is out of the ordinary goes back to its
room, which does it the careful way.
"""

from collections.abc import Callable
from time import perf_counter
from typing import TYPE_CHECKING

import structlog

from shutbox_server.live.batch import Batch
from shutbox_server.live.job import Job
from shutbox_server.store.base import Outcome, StoreUnavailable

if TYPE_CHECKING:
    from shutbox_server.live.queue import LiveRoom

log = structlog.get_logger()


class Trip:
    """One move on its way. Each step says whether the move goes on to the next."""

    __slots__ = (
        *("_before", "_change", "_draft", "_frames", "_outcome", "_sent_at", "_update"),
        *("job", "live"),
    )

    def __init__(self, live: "LiveRoom", job: Job) -> None:
        self.live, self.job = live, job

    def judge(self) -> bool:
        live = self.live
        self._before = live.head
        try:
            self._change = room, _ = self.job.apply(live, self._before.room, live.hub.now())
        except Exception:
            pass  # the cache may be behind; the careful way judges it again and answers
        else:
            if room.turn:  # the end of a match goes the careful way too, to be booked
                return True
        live.go_carefully(self.job)
        return False

    def write_down(self) -> bool:
        live, (room, events) = self.live, self._change
        draft = live.journal.draft_within_turn if len(events) == 1 else live.journal.draft
        self._draft = draft(self._before, room, events, live.hub.version())
        return True

    def send_off(self) -> bool:
        self._sent_at = perf_counter()
        self.live.hub.store.commit(self._draft.commit, self._come_back)
        return True

    def _come_back(self, outcome: Outcome) -> None:
        self._outcome = outcome
        self.live.hub.express.returning.add(self)

    def adopt(self) -> bool:
        live, outcome = self.live, self._outcome
        metrics = live.hub.metrics
        metrics.commit_took(perf_counter() - self._sent_at)
        if outcome == 1:
            metrics.moves += 1
            self._update = live.adopt_move(self._draft.snapshot, self._draft.entry)
            return True
        if isinstance(outcome, StoreUnavailable):
            live.doubt(self.job, outcome)
        else:
            metrics.conflicts += 1
            live.go_carefully(self.job, self._draft)
        return False

    def encode(self) -> bool:
        self._frames = self.live.audience.frames(self._update, self.job.sender, self.job.id)
        return True

    def deliver(self) -> bool:
        for member, frame in self._frames:
            member.write(frame)
        return True

    def finish(self) -> bool:
        self.live.take_next()
        return True


class Express:
    def __init__(self) -> None:
        self.leaving = _taking(Trip.judge, Trip.write_down, Trip.send_off)
        self.returning = _taking(Trip.adopt, Trip.encode, Trip.deliver, Trip.finish)


def _taking(*steps: Callable[[Trip], bool]) -> Batch[Trip]:
    def take_steps(trips: list[Trip]) -> None:
        for step in steps:
            going_on = []
            for trip in trips:
                try:
                    if step(trip):
                        going_on.append(trip)
                except Exception as error:  # one room's fault must not strand the others
                    log.exception("a move failed", room=trip.live.journal.code)
                    trip.live.doubt(trip.job, error)
            trips = going_on

    return Batch(take_steps)
