"""A finished match in its room's document: a header, and the changes that make it up."""

from typing import Any

from shutbox_game.dice import commitment
from shutbox_game.match import Match
from shutbox_game.refusal import Refusal
from shutbox_protocol.record import RECORD_FORMAT, Record, RecordSeat
from shutbox_server.journal.formats import pack, unpacker
from shutbox_server.journal.snapshot import Snapshot, read_entry
from shutbox_server.room import daily
from shutbox_server.room.days import day_name
from shutbox_server.room.model import Room
from shutbox_server.store.base import Store

_read_header = unpacker(dict[str, Any])


def names(number: int, changes: int) -> list[str]:
    return [f"m{number}", *(f"m{number}.{n}" for n in range(changes))]


def header(code: str, room: Room, match: Match) -> bytes:
    fields = RecordSeat.model_fields
    return pack(
        {
            "format": RECORD_FORMAT,
            "room": code,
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
    )


async def read(store: Store, key: str, head: Snapshot, number: int | None, now: int) -> Record:
    match = head.room.match
    last = 0 if match is None else match.number - (match.turn is not None)
    first = last + 1 - len(head.kept)
    number = last if number is None else number
    if last == 0:
        raise Refusal("wrong_phase", "No match has finished in this room yet.")
    if first <= number <= last:
        wanted = names(number, head.kept[number - first])
        packed = [data for data in await store.read(key, wanted) if data]
        if len(packed) == len(wanted):
            events = [event for data in packed[1:] for event in read_entry(data).events]
            record = _read_header(packed[0]) | {"events": events}
            seed = None if daily.is_sealed(head.room, now) else record["seed"]
            record["seed"] = events[-1]["seed"] = seed
            return Record.model_validate(record)
    has = f"match {last}" if first == last else f"matches {first} to {last}"
    raise Refusal("wrong_phase", f"This room has no record of match {number}, only of {has}.")
