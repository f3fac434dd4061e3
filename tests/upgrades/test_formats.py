"""A released node drops the fields that it does not know. None that matters may reach it."""

import json
import subprocess
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import replace

from shutbox_game.rules import Rules
from shutbox_server.journal import formats, records
from shutbox_server.journal.formats import unpacker
from shutbox_server.journal.records import Record
from shutbox_server.journal.snapshot import News, Progress, Snapshot
from shutbox_server.results.tally import Row, Tally
from shutbox_server.room import admission, play
from shutbox_server.room.model import Player, Waiting
from tests.support.processes import clean_env
from tests.upgrades.conftest import FIRST_RELEASE_ONLY
from tests.upgrades.programs.stored_fields import fields_of, stored_types

DROPPABLE = object()

# Each stored field that format 1 lacks, as "Struct.field": a value that must raise the format,
# or DROPPABLE if play goes on rightly without it.
LATER_FIELDS = {
    "Room.locked": True,
    "Room.has_bans": True,
    "Room.chat": "seated",
    "Room.waiting": (Waiting("b", "Bo"),),
    "Room.uncounted": (0,),
    "Room.lent_by": "an owner with no seat",  # one who sits is kept in the roster
    "Snapshot.has_rested": True,
    "Record.uncounted": (0,),
    "Rules.play": "together",
    "Match.other_turns": DROPPABLE,  # empty in turn
    "Room.decisions": DROPPABLE,  # the same
    "Progress.other_turns": DROPPABLE,  # the same
    "Progress.decisions": DROPPABLE,  # the same
    "Seat.matches_won": DROPPABLE,  # the protocol allows for that
    "Room.roster": DROPPABLE,  # it is a value of its own, which an older node leaves alone
    "Room.idle": DROPPABLE,  # the stand-in ends, and can be called again
    "Room.stood_in": DROPPABLE,
    "Room.changed_at": DROPPABLE,  # `moved_at` is near enough
    "Progress.changed_at": DROPPABLE,  # the same
    "Tally.leaves": DROPPABLE,  # the loss then stands, even if the match is stopped
    "Row.starts": DROPPABLE,  # it goes with them
    "Seat.asked": DROPPABLE,
    "Match.stopped": DROPPABLE,  # the record keeps it
    "Entry.kicked": DROPPABLE,  # never written back
    "SeatLeft.removed": DROPPABLE,  # the same
    "MatchEnded.stopped": DROPPABLE,  # the same
}


def with_field(value, name, new):
    """`value`, with that field set wherever it occurs."""
    if isinstance(value, list | tuple):
        return type(value)(with_field(each, name, new) for each in value)
    if isinstance(value, dict):
        return {key: with_field(each, name, new) for key, each in value.items()}
    if not isinstance(value, Struct):
        return value
    changes = {
        field: new
        if f"{type(value).__name__}.{field}" == name
        else with_field(getattr(value, field), name, new)
        for field in value.__struct_fields__
    }
    return replace(value, **changes)


def risks(released, today, later, samples):
    for kind, fields in today.items():
        known = released.get(kind, fields)  # a new struct is in a new field of an old one
        if fields[: len(known)] != known:
            yield f"{kind} has lost or moved a field"
        for name in (f"{kind}.{field}" for field in fields[len(known) :]):
            if name not in later:
                yield f"{name} is not in LATER_FIELDS"
            elif later[name] is not DROPPABLE:
                changed = [with_field(each, name, later[name]) for each in samples]
                written = {formats.pack(each)[0] for each in changed if each not in samples}
                if not written or 1 in written:
                    yield f"{name} would be dropped"


def ordinary_values():
    ana = Player("a", "Ana", "human")
    room, _ = play.start(admission.create(Rules(), ana, bytes(32)), ana, bytes(32), 0)
    snapshot = Snapshot(1, "v", room)
    record = unpacker(Record)(records.header("K7QXM2", room, room.match))
    return [record, snapshot, Progress.of(snapshot), Tally([Row(9, "sum", "all")])]


@FIRST_RELEASE_ONLY
def test_each_field_that_format_1_lacks_raises_the_format_or_may_be_dropped(release):
    program = Path(__file__).with_name("programs") / "stored_fields.py"
    released = json.loads(subprocess.check_output([*release.python, program], env=clean_env()))
    today = fields_of(*stored_types())
    assert {"Room", "Seat", "Rules", "Match", "Turn", "Row"} <= released.keys() <= today.keys()
    assert list(risks(released, today, LATER_FIELDS, ordinary_values())) == []
    assert {formats.pack(value)[0] for value in ordinary_values()} == {1}


class Gate(Struct):
    width: int = 1
    locked: bool = False
    alarmed: bool = False

    @property
    def stored_format(self):
        return 2 if self.locked else 1


@pytest.mark.parametrize(
    ("released", "later", "risk"),
    [
        (["width"], {"Gate.locked": True, "Gate.alarmed": DROPPABLE}, []),
        (["width"], {"Gate.locked": True}, ["Gate.alarmed is not in LATER_FIELDS"]),
        (["width", "locked"], {"Gate.alarmed": True}, ["Gate.alarmed would be dropped"]),
        (["width", "alarmed", "locked"], {}, ["Gate has lost or moved a field"]),
    ],
)
def test_the_check_finds_each_risk(released, later, risk):
    assert list(risks({"Gate": released}, fields_of(Gate), later, [Gate()])) == risk


def test_news_has_the_format_of_the_room_in_it():
    assert [formats.pack(News(None, Gate(locked=each)))[0] for each in (False, True)] == [1, 2]
