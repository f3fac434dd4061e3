"""The values that a room is stored as. Fields go by position: add new ones last, with a default."""

import zlib
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from shutbox_game.turn import Turn
from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.room.model import Decision, Room, Roster


class Snapshot(Struct, frozen=True, array_like=True, gc=False, tag=0):
    seq: int
    version: str
    room: Room
    match_changes: int = 0  # how many the latest match has so far
    kept: tuple[int, ...] = ()  # the same for each finished match that is kept, oldest first
    chat_lines: int = 0
    lost_up_to: int = 0  # clients may know another history up to this seq
    has_rested: bool = False  # and so has compressed values, which a node of format 1 would miss

    @property
    def stored_format(self) -> int:
        return 2 if self.has_rested else format_of(self.room)

    def with_roster(self, roster: Roster) -> "Snapshot":
        room = self.room
        return self if roster is room.roster else replace(self, room=replace(room, roster=roster))


def format_of(room: Room) -> int:
    """2 for a room that a node of format 1 would damage."""
    is_guarded = room.locked or room.has_bans or room.chat != "all" or room.waiting
    seated = [seat.player for seat in room.seats if not seat.left]
    is_run_from_aside = room.host and not (room.host in seated and room.owner in seated)
    has_newer_match = room.rules.play == "together" or (room.uncounted and room.is_playing)
    return 2 if is_guarded or is_run_from_aside or has_newer_match else 1


class Progress(Struct, frozen=True, array_like=True, gc=False, tag=1):
    """All that moves within turns change in a snapshot: a tenth of its size.

    It is always format 1, as it stays behind when a room goes back to that format.
    """

    seq: int
    version: str
    match_changes: int
    step: int
    turn: Turn | None
    moved_at: int
    deadline: int | None
    undone_roll: int
    other_turns: tuple[Turn, ...] = ()
    decisions: tuple[Decision, ...] = ()
    changed_at: int = 0

    @classmethod
    def of(cls, snapshot: Snapshot) -> "Progress":
        room, match = snapshot.room, snapshot.room.match
        assert match is not None
        return cls(
            snapshot.seq, snapshot.version, snapshot.match_changes, match.step, match.turn,
            room.moved_at, room.deadline, room.undone_roll, match.other_turns, room.decisions,
            room.changed_at,
        )  # fmt: skip

    def after(self, version: str, turn: Turn, now: int, seconds: int | None) -> "Progress":
        """A player's move in a match played in turn, with so long for the next."""
        deadline = now + 1000 * seconds if seconds else None
        seq, changes, step = self.seq + 1, self.match_changes + 1, self.step + 1
        return Progress(seq, version, changes, step, turn, now, deadline, 0, changed_at=now)

    def added_to(self, snapshot: Snapshot) -> Snapshot:
        if self.seq <= snapshot.seq or snapshot.room.match is None:
            return snapshot
        room = replace(
            snapshot.room,
            match=replace(
                snapshot.room.match, step=self.step, turn=self.turn, other_turns=self.other_turns
            ),
            moved_at=self.moved_at,
            deadline=self.deadline,
            undone_roll=self.undone_roll,
            decisions=self.decisions,
            changed_at=self.changed_at,
        )
        return replace(
            snapshot,
            seq=self.seq,
            version=self.version,
            room=room,
            match_changes=self.match_changes,
        )


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """One change. Events come back from the store as plain values."""

    seq: int
    parent: str
    version: str
    events: tuple[Any, ...]
    left: tuple[str, ...] = ()  # players who left the room with it
    kicked: tuple[str, ...] = ()


class News(Struct, frozen=True, array_like=True, gc=False):
    """A change as other nodes hear of it."""

    entry: Entry
    after: Snapshot | Progress

    @property
    def stored_format(self) -> int:
        # A node builds its next commit on what it hears.
        return getattr(self.after, "stored_format", 1)


class Rest(Struct, frozen=True, array_like=True, gc=False):
    """Several named values, compressed into one."""

    compressed: bytes
    stored_format: ClassVar[int] = 2


def pack_rest(values: dict[str, bytes]) -> bytes:
    return pack(Rest(zlib.compress(pack(values))))


def read_rest(data: bytes) -> dict[str, bytes]:
    return _values(zlib.decompress(_rest(data).compressed))


read_entry = unpacker(Entry)
read_news = unpacker(News)
_snapshot = unpacker(Snapshot)
_progress = unpacker(Progress)
_roster = unpacker(Roster)
_rest, _values = unpacker(Rest), unpacker(dict[str, bytes])


def read_head(snapshot: bytes, progress: bytes | None, roster: bytes | None = None) -> Snapshot:
    whole = _snapshot(snapshot)
    if roster:
        whole = _with_owner(whole.with_roster(_roster(roster)))
    return _progress(progress).added_to(whole) if progress else whole


def _with_owner(snapshot: Snapshot) -> Snapshot:
    room, owner = snapshot.room, snapshot.room.roster.lent_by
    if owner and owner not in (room.host, room.lent_by) and room.seats_of(owner):
        return replace(snapshot, room=replace(room, lent_by=owner))
    return snapshot
