"""Watchers come and go in batches: one commit and one update for all, and then a rest.

So a move waits for one batch at most, however many watchers there are.
"""

import asyncio
from collections.abc import Callable
from itertools import islice

from msgspec.structs import replace

from shutbox_game.refusal import Refusal
from shutbox_server.live.job import Job
from shutbox_server.live.member import Member
from shutbox_server.live.replica import Replica
from shutbox_server.room import presence
from shutbox_server.room.model import Change, Room

_MOST_IN_BATCH = 32

# Many times what it takes to send one connection an update.
_REST_PER_CONNECTION = 0.00025

# A move on another node needs a gap in which to read the room and commit.
_REST_FOR_OTHER_NODES = 0.1


class Crowd:
    __slots__ = ("_held", "_node", "_rest", "is_miscounted")

    def __init__(self, node: str) -> None:
        self._node = node
        self._held: dict[Member, list[Job]] = {}
        self._rest: asyncio.TimerHandle | None = None
        self.is_miscounted = False

    @property
    def is_resting(self) -> bool:
        return self._rest is not None

    @property
    def is_due(self) -> bool:
        return self._rest is None and (self.is_miscounted or bool(self._held))

    def hold(self, job: Job, room: Room | None) -> bool:
        """Take a watcher's coming or going, or what follows one on the same connection.

        While the room is being loaded there is no telling, so that takes all.
        """
        sender = job.sender
        if sender and (room is None or sender in self._held or job.is_of_crowd(room)):
            self._held.setdefault(sender, []).append(job)
            return True
        return False

    def next_jobs(
        self, replica: Replica, hand_back: Callable[[Job], None], on_rested: Callable[[], None]
    ) -> list[Job]:
        """A batch, with one job at most of each player, and the jobs that it held up."""
        if replica.snapshot is None:
            return self.release()
        room = replica.snapshot.room
        before = self._release_others(room)
        if not self.is_due:
            return before
        together: dict[str, Job] = {}
        for sender in list(islice(self._held, _MOST_IN_BATCH)):
            if sender.player.id not in together:
                jobs = self._held[sender] = self._held.pop(sender)  # to the back
                together[sender.player.id] = jobs.pop(0)
        self.is_miscounted = False
        seconds = self._rest_seconds(room, len(replica.audience.members))
        self._rest = asyncio.get_running_loop().call_later(seconds, self._end_rest, on_rested)
        batch = _Together(self._node, list(together.values()), hand_back)
        return [*before, batch, *self._release_others(room)]

    def release(self) -> list[Job]:
        """End the rest, and give up all that is held."""
        if self._rest:
            self._rest.cancel()
        jobs = [job for jobs in self._held.values() for job in jobs]
        self._held, self._rest, self.is_miscounted = {}, None, False
        return jobs

    def _release_others(self, room: Room) -> list[Job]:
        others = []
        for jobs in self._held.values():
            while jobs and not jobs[0].is_of_crowd(room):
                others.append(jobs.pop(0))
        self._held = {sender: jobs for sender, jobs in self._held.items() if jobs}
        return others

    def _rest_seconds(self, room: Room, connections: int) -> float:
        if room.turn and any(at.seated for node, at in room.nodes.items() if node != self._node):
            return _REST_FOR_OTHER_NODES
        return _REST_PER_CONNECTION * max(connections, presence.watchers(room))

    def _end_rest(self, on_rested: Callable[[], None]) -> None:
        self._rest = None
        on_rested()


class _Together(Job):
    def __init__(self, node: str, jobs: list[Job], hand_back: Callable[[Job], None]) -> None:
        self._node, self._jobs, self._hand_back = node, jobs, hand_back

    def room_to_change(self, replica: Replica) -> Room | None:
        room, jobs, self._jobs = super().room_to_change(replica), self._jobs, []
        for job in jobs:
            if room is None or not job.is_of_crowd(room):
                self._hand_back(job)  # the cache was behind, and it may change the match
                continue
            try:
                job.room_to_change(replica)
                self._jobs.append(job)
            except Refusal as refusal:
                job.refuse(refusal)
        if room is None:
            return None
        # The limit on watchers must not count those who have gone.
        here = presence.attendance(room, replica.audience.players())
        return presence.count(room, self._node, here)

    def apply(self, room: Room, now: int) -> Change:
        for job in self._jobs.copy():
            try:
                room, _ = job.apply(room, now)
            except Refusal as refusal:
                self._jobs.remove(job)
                job.refuse(refusal)
            else:
                here = presence.recorded(room, self._node)
                here = replace(here, watchers=here.watchers + len(job.arriving))
                room = presence.count(room, self._node, here)
        self.left = tuple(player for job in self._jobs for player in job.left)
        self.arriving = tuple(player for job in self._jobs for player in job.arriving)
        self.reply_to = tuple(request for job in self._jobs for request in job.reply_to)
        return room, ()

    async def finish(self, replica: Replica) -> None:
        finishing = (job.finish(replica) for job in self._jobs)
        for error in await asyncio.gather(*finishing, return_exceptions=True):
            if error:
                raise error

    def refuse(self, refusal: Refusal) -> None:
        for job in self._jobs:
            job.refuse(refusal)
