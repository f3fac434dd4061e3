"""A room that this node has members in: its jobs, run one at a time, and its timer.

Nothing is sent to anyone until the store has it.
"""

import asyncio
import random
from time import perf_counter
from typing import TYPE_CHECKING

import structlog
from msgspec.structs import replace

from shutbox_game.events import Rolled, Shut, Undone
from shutbox_game.refusal import Refusal
from shutbox_server.journal.changes import Draft
from shutbox_server.journal.snapshot import Snapshot
from shutbox_server.live.job import Job
from shutbox_server.live.member import Member, store_unavailable
from shutbox_server.live.pipeline import Trip
from shutbox_server.live.replica import Replica
from shutbox_server.room import clock, presence
from shutbox_server.room.model import Room
from shutbox_server.store.base import StoreUnavailable

if TYPE_CHECKING:
    from shutbox_server.live.rooms import Hub

log = structlog.get_logger()

_MOST_ATTEMPTS = 40
_MOST_NEWS_HELD = 16
_RETRY_SECONDS = 0.5

_UPKEEP = Job()
_MOVES = (Rolled, Shut, Undone)


class LiveRoom(Replica):
    __slots__ = (
        *("_alarm", "_alarm_at", "_busy", "_in_doubt", "_needs_upkeep", "_news"),
        *("_out_of_touch", "_suspects_nodes", "_waiting"),
    )

    def __init__(self, hub: "Hub", code: str) -> None:
        super().__init__(hub, code)
        self._busy = False
        self._waiting: list[Job] = []
        self._news: list[bytes] = []
        self._needs_upkeep = False
        self._out_of_touch = True  # just loaded, or the store was away: clocks restart
        self._in_doubt = False  # a commit of ours may still be on its way to the store
        self._suspects_nodes = True
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at: int | None = None

    def submit(self, job: Job) -> None:
        if self._busy:
            self._waiting.append(job)
        else:
            self._begin(job)

    def disconnect(self, member: Member) -> None:
        self.audience.remove(member)
        self.request_upkeep()

    def hear(self, news: bytes | None) -> None:
        """Take another node's change, or None for "you may have missed some"."""
        if news is None:
            self._out_of_touch = True
        if news is None or len(self._news) >= _MOST_NEWS_HELD:
            self.request_upkeep()
            return
        self._news.append(news)
        if not self._busy:
            self.take_next()

    def suspect_nodes(self) -> None:
        self._suspects_nodes = True
        self.request_upkeep()

    def request_upkeep(self) -> None:
        self._needs_upkeep = True
        if not self._busy:
            self.take_next()

    def _begin(self, job: Job) -> None:
        self._busy = True
        if job.is_move and self.snapshot and not self._out_of_touch:
            self.hub.express.leaving.add(Trip(self, job))
        else:
            self.go_carefully(job)

    def go_carefully(self, job: Job, conflicted: Draft | None = None) -> None:
        self.hub.tasks.spawn(self._run(job, conflicted))

    def doubt(self, job: Job, error: Exception) -> None:
        """The job in hand has failed, and its commit may or may not have been stored."""
        self._in_doubt = True
        self._lose_touch(job, error)

    async def _run(self, job: Job, conflicted: Draft | None) -> None:
        try:
            await self._carry_out(job, conflicted)
        except Refusal as refusal:
            if refusal.code == "unavailable":
                self._lose_touch(job, refusal)
                return
            job.refuse(refusal)
        except StoreUnavailable as error:
            self._lose_touch(job, error)
            return
        except Exception as error:
            log.exception("a job failed", job=type(job).__name__, room=self.journal.code)
            self._lose_touch(job, error)
            return
        if self.snapshot and self._misrecorded():
            self._needs_upkeep = True
        if self.audience.members and (self._out_of_touch or self.lost_up_to > self.head.lost_up_to):
            self._needs_upkeep = True  # a refused job settles neither
        self.take_next()

    async def _carry_out(self, job: Job, draft: Draft | None) -> None:
        """Catch up, judge the job on the true state and commit it; again after a conflict."""
        for attempt in range(_MOST_ATTEMPTS):
            if update := await self.catch_up(draft):
                job.announce(self, update)
                return await job.finish(self, True)
            room = job.found(self, self.snapshot.room if self.snapshot else None)
            if room is None:
                return None
            draft = await self._plan(job, room)
            if draft is None or await self._save(draft):
                self._out_of_touch = self._suspects_nodes = False
                if draft:
                    job.announce(self, self.adopt(draft.snapshot, [draft.entry]))
                return await job.finish(self, draft is not None)
            await asyncio.sleep(random.random() * 0.002 * attempt)
        raise Refusal("unavailable", "This room is too busy just now. Try again.")

    async def _save(self, draft: Draft) -> bool:
        books, match = self.hub.books, draft.snapshot.room.match
        chore = None
        if match and match.turn is None and self.head.room.turn:
            chore = await books.promise(self.journal.code, match.number)
        self._in_doubt, sent_at, metrics = True, perf_counter(), self.hub.metrics
        saved = await self.hub.store.save(draft.commit)
        self._in_doubt = False
        metrics.commit_took(perf_counter() - sent_at)
        metrics.conflicts += not saved
        metrics.moves += saved and any(isinstance(e, _MOVES) for e in draft.entry.events)
        if saved and chore:
            books.begin(chore)
        return saved

    async def _plan(self, job: Job, room: Room) -> Draft | None:
        hub = self.hub
        before = self.snapshot or Snapshot(0, "", room)
        await job.prepare(self, room)
        if self._suspects_nodes and (others := room.nodes.keys() - {hub.node}):
            room = presence.without_nodes(room, others - await hub.store.live_nodes())
        now = hub.now()
        if self._out_of_touch:
            room = clock.restart_overdue(room, now)
        room, events = job.apply(self, room, now)
        room = presence.record(room, hub.node, job.connected(self))
        room = presence.settle(room, now, round(1000 * hub.settings.host_seconds))
        if self.lost_up_to > before.lost_up_to:
            before = replace(before, lost_up_to=self.lost_up_to)
        elif self.snapshot and room == before.room and not (events or job.left or self._in_doubt):
            return None  # in doubt, even an empty commit settles it: one of the two must lose
        return self.journal.draft(before, room, events, hub.version(), job.left)

    def _misrecorded(self) -> bool:
        room = self.head.room
        return room.nodes.get(self.hub.node) != presence.attendance(room, self.audience.players())

    def take_next(self) -> None:
        """Call when the job in hand is done."""
        if self._news:
            news, self._news = self._news, []
            self._needs_upkeep |= not all(map(self.take_news, news)) or self._misrecorded()
        if self._waiting:
            self._queue_alarm_if_due()
            self._begin(self._waiting.pop(0))
        elif self._needs_upkeep and self.snapshot:
            self._needs_upkeep = False
            self._begin(_UPKEEP)
        elif self.snapshot and self.audience.members:
            self._busy = False
            at = clock.next_alarm(self.snapshot.room, self.hub.bot_delay)
            if at != self._alarm_at:
                self._set_alarm(at)
        else:
            self._set_alarm(None)
            self.hub.forget(self)

    def _queue_alarm_if_due(self) -> None:
        """A room that is never idle must still keep time."""
        if self.snapshot and self.audience.members:
            at = clock.next_alarm(self.snapshot.room, self.hub.bot_delay)
            if at is not None and at <= self.hub.now() and self.hub.alarm not in self._waiting:
                self._waiting.append(self.hub.alarm)

    def _lose_touch(self, job: Job, error: Exception) -> None:
        """Answer all who wait, and keep trying to catch up: the last commit may have landed."""
        self.hub.report_trouble(error)
        refusal = error if isinstance(error, Refusal) else store_unavailable()
        failed, self._waiting = [job, *self._waiting], []
        for each in failed:
            each.refuse(refusal)
        self._out_of_touch, self._busy = True, False
        if self.snapshot and (self.audience.members or isinstance(error, StoreUnavailable)):
            self._needs_upkeep = True
            self._set_alarm(self.hub.now() + round(1000 * _RETRY_SECONDS * (1 + random.random())))
        else:
            self._set_alarm(None)
            self.hub.forget(self)

    def _set_alarm(self, at: int | None) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, at
        if at is not None:
            delay = max(0, at - self.hub.now()) / 1000
            self._alarm = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._alarm = self._alarm_at = None
        if self._out_of_touch or self._needs_upkeep:
            self.request_upkeep()
        elif not self._busy:  # a busy room sets its alarm again when it is done
            self._begin(self.hub.alarm)

    def stop(self) -> None:
        self._busy = True
        self._set_alarm(None)
