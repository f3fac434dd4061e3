"""A released node drops the fields that it does not know. None that matters may reach it."""

import json
import signal
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec import Struct
from msgspec.structs import replace

from shutbox_game.rules import Rules
from shutbox_server.journal import formats
from shutbox_server.journal.snapshot import News, Progress, Snapshot
from shutbox_server.process.node import running
from shutbox_server.results.tally import Row, Tally
from shutbox_server.room import play, seating
from shutbox_server.room.model import Player
from shutbox_server.settings import Settings
from tests.support.processes import clean_env
from tests.support.wire import in_step, play_out, seat
from tests.upgrades.conftest import FIRST_RELEASE_ONLY, QUICK
from tests.upgrades.programs.stored_fields import fields_of, stored_types

DROPPABLE = object()

# Each stored field that format 1 lacks, as "Struct.field": a value that must raise the format,
# or DROPPABLE if play goes on rightly without it.
LATER_FIELDS = {}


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
    room, _ = play.start(seating.create(Rules(), ana, bytes(32)), ana, bytes(32), 0)
    snapshot = Snapshot(1, "v", room)
    return [snapshot, Progress.of(snapshot), Tally([Row(9, "sum", "all")])]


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


@FIRST_RELEASE_ONLY
async def test_a_room_that_needs_a_higher_format_is_safe_from_a_released_node(
    release, start_server, redis_server, connect, tmp_path, monkeypatch
):
    """A pretended format, which rooms with a clock need."""
    needed = property(lambda snapshot: 99 if snapshot.room.rules.move_seconds else 1)
    monkeypatch.setattr(Snapshot, "stored_format", needed, raising=False)
    monkeypatch.setattr(formats, "NEWEST_FORMAT", 99)
    prefix, url = tmp_path.name, redis_server.url
    old = start_server(*QUICK, "--key-prefix", prefix, redis=url, program=release.shutbox)
    async with running(Settings(port=0, redis=url, key_prefix=prefix)) as node:
        ana = await connect(SimpleNamespace(url=f"ws://127.0.0.1:{node.port}/ws"))
        bo = await connect(old, "Bo")
        await seat(ana, bo)
        await play_out(ana, bo)
        await in_step(ana, bo)
        await ana.do("set_rules", rules={"move_seconds": 60})
        key = f"{prefix}{{room:{ana.room}}}"
        stored = redis_server.call("HGETALL", key)
        assert await bo.refusal("chat", text="hi") == "unavailable"
        await ana.do("stats")  # waits until the match is counted
        assert (await bo.do("stats"))["stats"]["rows"][0]["matches"] == 1
        old.kill(signal.SIGTERM)
        assert redis_server.call("HGETALL", key) == stored
