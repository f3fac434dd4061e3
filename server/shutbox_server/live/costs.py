"""What a job has cost, charged to the addresses that it was done for."""

from shutbox_server.journal.changes import Draft
from shutbox_server.live.job import Job
from shutbox_server.live.replica import Replica
from shutbox_server.room import presence

# Seconds of CPU, for what is too quick or too scattered to measure.
MOVE = 0.00015
OTHER_COMMAND = 0.0003
SOCKET = 0.00015
READ = 0.0001
UPDATE_FOR_ONE = 0.000008

# A watcher's place in the roster, and the room's in their list.
_BYTES_TO_ENTER = 300


def charge_time(job: Job, replica: Replica, seconds: float) -> None:
    payers = job.payers(replica)
    for payer in payers:
        if payer.allowance:
            payer.allowance.charge(seconds / len(payers), job.is_play)


def charge_commit(job: Job, replica: Replica, draft: Draft) -> None:
    """Once it is adopted. The updates that other nodes send count too."""
    assert replica.base is not None
    connections = len(replica.audience.members) + presence.watchers(replica.base.room)
    charge_time(job, replica, connections * UPDATE_FOR_ONE)
    payers, growth = job.payers(replica), draft.growth() + _BYTES_TO_ENTER * len(job.arriving)
    for payer in payers:
        if payer.allowance:
            payer.allowance.address.stored.charge(growth / len(payers))
