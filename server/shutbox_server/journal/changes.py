"""How a room lies in the store. One document holds, by name:

snapshot    the whole room, as of the last change that was no move within a turn
progress    what such moves have changed since, if its seq is the higher
c<seq>      the last RECENT changes, in a ring, for catching up
m<n>        who played finished match n, and how it ended
m<n>.<k>    the changes that make up match n
t<k>        the changes that hold chat lines
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from shutbox_game.dice import commitment
from shutbox_game.events import Event
from shutbox_game.match import Match
from shutbox_game.refusal import Refusal
from shutbox_protocol.record import RECORD_FORMAT, RecordSeat
from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.journal.snapshot import Entry, Progress, Snapshot, read_entry, read_head
from shutbox_server.room import daily
from shutbox_server.room.days import day_name
from shutbox_server.room.model import Chat, Room
from shutbox_server.settings import Settings
from shutbox_server.store.base import Commit, Store

RECENT = 512

_RECENT_NAMES = [f"c{n}" for n in range(RECENT)]
_MOST_BYTES_RESENT = 256 * 1024


class Draft(Struct, frozen=True, gc=False):
    """A change that is not stored yet."""

    snapshot: Snapshot
    entry: Entry
    commit: Commit


_header = unpacker(dict[str, Any])


class Journal:
    __slots__ = ("_node", "_settings", "_store", "code", "key")

    def __init__(self, store: Store, settings: Settings, node: str, code: str) -> None:
        self._store, self._settings, self._node = store, settings, node
        self.code, self.key = code, f"room:{code}"

    def draft(
        self,
        before: Snapshot,
        room: Room,
        events: tuple[Event, ...],
        version: str,
        left: tuple[str, ...] = (),
    ) -> Draft:
        settings, match, seq = self._settings, room.match, before.seq + 1
        if room.day is not None and daily.is_sealed(room, room.moved_at):
            events = daily.without_seed(events)
        entry = Entry(seq, before.version, version, events, left)
        packed = pack(entry)
        put = {_RECENT_NAMES[seq % RECENT]: packed}
        drop: list[str] = []
        changes, kept, chat_lines = before.match_changes, before.kept, before.chat_lines
        if match is not None and match is not before.room.match:
            changes = changes if before.room.turn else 0
            put[f"m{match.number}.{changes}"] = packed
            changes += 1
            if match.turn is None:
                put[f"m{match.number}"] = pack(self._record_header(room, match))
                kept = (*kept, changes)
                while len(kept) > settings.matches_kept:
                    drop += _match_names(match.number + 1 - len(kept), kept[0])
                    kept = kept[1:]
        elif events and type(events[0]) is Chat:
            put[f"t{chat_lines}"] = packed
            drop.append(f"t{chat_lines - settings.chat_lines_kept}")
            chat_lines += 1
        after = Snapshot(seq, version, room, changes, kept, chat_lines, before.lost_up_to)
        put["snapshot"] = pack(after)
        return Draft(after, entry, self._commit(before, room, entry, after, put, drop))

    def draft_within_turn(
        self, before: Snapshot, room: Room, events: tuple[Event, ...], version: str
    ) -> Draft:
        """The same, and cheaper, for a roll, shut or undo that does not end the turn."""
        match, seq, changes = room.match, before.seq + 1, before.match_changes
        assert match is not None
        entry = Entry(seq, before.version, version, events)
        progress = Progress(
            seq, version, changes + 1, match.step, match.turn,
            room.moved_at, room.deadline, room.undone_roll,
        )  # fmt: skip
        packed = pack(entry)
        put = {
            _RECENT_NAMES[seq % RECENT]: packed,
            f"m{match.number}.{changes}": packed,
            "progress": pack(progress),
        }
        after = Snapshot(
            seq, version, room, changes + 1, before.kept, before.chat_lines, before.lost_up_to
        )
        return Draft(after, entry, self._commit(before, room, entry, progress, put))

    def _commit(
        self,
        before: Snapshot,
        room: Room,
        entry: Entry,
        after: Snapshot | Progress,
        put: dict[str, bytes],
        drop: Sequence[str] = (),
    ) -> Commit:
        settings, nodes = self._settings, before.room.nodes
        ttl = settings.room_seconds if room.match else settings.lobby_seconds
        if room.day is not None:
            ttl = settings.daily_room_seconds
        # A node that was taken for dead is told too, so that it can speak up.
        others = [node for node in nodes if node != self._node]
        news = pack((entry, after)) if others else b""
        return Commit(self.key, entry.parent, entry.version, put, ttl, drop, others, news)

    async def snapshot(self) -> Snapshot | None:
        snapshot, progress = await self._store.read(self.key, ["snapshot", "progress"])
        return read_head(snapshot, progress) if snapshot else None

    async def since(self, seq: int, version: str | None, head: Snapshot) -> list[Entry] | None:
        """The changes that lead from `seq` to `head`; None if they are too many, or do not."""
        if not 0 <= head.seq - seq <= RECENT:
            return None
        names = [_RECENT_NAMES[n % RECENT] for n in range(seq + 1, head.seq + 1)]
        packed = [data for data in await self._store.read(self.key, names) if data]
        if len(packed) < len(names) or sum(map(len, packed)) > _MOST_BYTES_RESENT:
            return None
        entries = list(map(read_entry, packed))
        expected = head.version
        for entry in reversed(entries):
            if entry.version != expected:
                return None
            expected = entry.parent
        return entries if version in (None, expected) else None

    async def chat(self, head: Snapshot) -> list[Any]:
        first = max(0, head.chat_lines - self._settings.chat_lines_kept)
        packed = await self._store.read(self.key, [f"t{n}" for n in range(first, head.chat_lines)])
        return [read_entry(data).events[0] for data in packed if data]

    async def record(self, head: Snapshot, number: int | None, now: int) -> dict[str, Any]:
        match = head.room.match
        last = 0 if match is None else match.number - (match.turn is not None)
        first = last + 1 - len(head.kept)
        number = last if number is None else number
        if last == 0:
            raise Refusal("wrong_phase", "No match has finished in this room yet.")
        if first <= number <= last:
            names = _match_names(number, head.kept[number - first])
            packed = [data for data in await self._store.read(self.key, names) if data]
            if len(packed) == len(names):
                events = [event for data in packed[1:] for event in read_entry(data).events]
                record = _header(packed[0]) | {"events": events}
                seed = None if daily.is_sealed(head.room, now) else record["seed"]
                record["seed"] = events[-1]["seed"] = seed
                return record
        has = f"match {last}" if first == last else f"matches {first} to {last}"
        raise Refusal("wrong_phase", f"This room has no record of match {number}, only of {has}.")

    def _record_header(self, room: Room, match: Match) -> dict[str, object]:
        fields = RecordSeat.model_fields
        return {
            "format": RECORD_FORMAT,
            "room": self.code,
            "match": match.number,
            "ended": room.moved_at,
            "rules": match.rules,
            "seats": [{name: getattr(seat, name) for name in fields} for seat in room.seats],
            "commitment": commitment(match.seed),
            "seed": match.seed.hex(),
            "nonces": match.nonces,
            "winners": match.winners,
            "daily": None if room.day is None else day_name(room.day),
        }


def _match_names(number: int, changes: int) -> Sequence[str]:
    return [f"m{number}", *(f"m{number}.{n}" for n in range(changes))]
