"""One node's copy of a room. It follows the store, and its members follow it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import msgspec
import structlog

from shutbox_game.refusal import Refusal
from shutbox_server.journal.changes import Draft, Journal
from shutbox_server.journal.snapshot import Entry, Progress, Snapshot, read_news
from shutbox_server.live.audience import Audience, Update
from shutbox_server.room import view

if TYPE_CHECKING:
    from shutbox_server.live.rooms import Hub

log = structlog.get_logger()


class Replica:
    __slots__ = ("_state", "_undos", "audience", "hub", "journal", "lost_up_to", "snapshot")

    def __init__(self, hub: "Hub", code: str) -> None:
        self.hub = hub
        self.journal = Journal(hub.store, hub.settings, hub.node, code)
        self.audience = Audience(code)
        self.snapshot: Snapshot | None = None
        self.lost_up_to = 0  # the last seq of a history that the store turned out to have lost
        self._state: view.View  # once there is a snapshot
        self._undos = hub.settings.undos_per_turn

    @property
    def head(self) -> Snapshot:
        assert self.snapshot is not None
        return self.snapshot

    def update(self, events: Sequence[object]) -> Update:
        return self.audience.update(self.head, self._state, events)

    def adopt(self, snapshot: Snapshot, entries: Sequence[Entry]) -> Update:
        """Move on to a stored snapshot. The caller must send the update to the members."""
        self.snapshot = snapshot
        self._state = view.state(snapshot.room, self._undos)
        update = self.update([event for entry in entries for event in entry.events])
        if left := [player for entry in entries for player in entry.left]:
            update["left"] = left
        return update

    def adopt_move(self, snapshot: Snapshot, entry: Entry) -> Update:
        """The same, and cheaper when the move did not end the turn."""
        self.snapshot, events = snapshot, entry.events
        if len(events) == 1:
            self._state = view.state_within_turn(self._state, snapshot.room, self._undos)
        else:
            self._state = view.state(snapshot.room, self._undos)
        return self.audience.update(snapshot, self._state, events)

    def take_news(self, news: bytes) -> bool:
        """Pass on another node's change. False if it takes a look at the store to be sure."""
        try:
            entry, after = read_news(news)
        except (Refusal, msgspec.DecodeError):
            return False
        if self.snapshot and entry.parent == self.snapshot.version:
            if isinstance(after, Progress):
                self.audience.broadcast(self.adopt_move(after.added_to(self.snapshot), entry))
            else:
                self.audience.broadcast(self.adopt(after, [entry]))
        return self.snapshot is not None and self.snapshot.version == entry.version

    async def catch_up(self, draft: Draft | None) -> Update | None:
        """Read the truth and pass it on.

        If `draft` is in it after all, its reply lost, the caller gets the update to send.
        """
        known, head = self.snapshot, await self.journal.snapshot()
        if head is None:
            self.snapshot = None
            self.audience.close("This room no longer exists.")
            return None
        if known is not None and known.version == head.version:
            return None
        entries = None
        if known is not None or draft is not None:
            seq, version = (known.seq, known.version) if known else (0, "")
            entries = await self.journal.since(seq, version, head)
        update = self.adopt(head, entries or ())
        if draft and any(entry.version == draft.entry.version for entry in entries or ()):
            return update
        if known is not None and entries is None:
            log.warning("a room's history is broken", room=self.journal.code, seq=known.seq)
            self.lost_up_to = max(self.lost_up_to, known.seq)
            update["reset"] = True
        self.audience.broadcast(update)
        return None
