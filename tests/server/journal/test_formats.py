"""What any release stored opens whole and plays on; what a later one stored is left alone."""

import json
import shutil
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from shutbox_protocol.record import Record
from shutbox_protocol.verify import verify
from shutbox_server.journal.formats import FORMAT
from tests.support.processes import Redis
from tests.support.wire import in_step, play_out, seat
from tests.upgrades.releases import STORED_FORMATS

SAMPLES = Path(__file__).with_name("samples")


def holds(now, then):
    """Later releases may add fields, but change none."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


async def come_back(known, server, connect):
    """The players that `fill` left, each in their room again."""
    wires = [await connect(server, each["name"], token=each["token"]) for each in known["players"]]
    ana, bo, cy, di = wires
    await bo.do("join", room=known["players"][1]["room"])
    await ana.do("join", room=bo.room, since=0)
    await cy.do("daily")
    await di.do("join", room=known["players"][3]["room"])
    await in_step(ana, bo)
    return wires


async def answers_as_then(wire, answers):
    for kind, then in answers.items():
        assert holds(await wire.do(kind), {k: v for k, v in then.items() if k not in ("re", "seq")})


async def visit(at_rest, server, connect):
    """The room that `fill` left to rest answers as it did."""
    fay = await connect(server, "Fay", token=at_rest["token"])
    assert "reset" not in await fay.do("join", room=at_rest["room"], since=at_rest["seq"])
    await answers_as_then(fay, at_rest["answers"])


async def play_on(ana, bo, cy, di):
    """Finish their matches, and check the records."""
    await di.do("start")
    for table in ([ana, bo], [cy], [di]):
        await play_out(*table)
    for wire, match in ((ana, 1), (ana, 2), (di, 1)):
        record = Record.model_validate((await wire.do("replay", match=match))["record"])
        assert verify(record).rolls > 0


async def finish_together(together, server, connect):
    """The match that `fill` left with each seat in mid-turn."""
    wires = [await connect(server, name, token=token) for name, token in together["tokens"].items()]
    for wire in wires:
        await wire.do("join", room=together["room"])
        assert holds(wire.state["turns"], together["turns"])
    await play_out(*wires)
    assert verify(Record.model_validate((await wires[0].do("replay"))["record"])).rolls > 0


async def opens_whole(known, server, connect):
    """All that `fill` stored is as it was, and plays on. Gives its four players."""
    wires = await come_back(known, server, connect)
    for wire, then in zip(wires, known["players"], strict=True):
        assert wire.room == then["room"]
        assert holds(wire.state, then["state"]), (wire.state, then["state"])
    assert holds(wires[0].events(), known["events"])
    await answers_as_then(wires[0], known["answers"])
    if at_rest := known.get("at_rest"):
        await visit(at_rest, server, connect)
    if together := known.get("together"):
        await finish_together(together, server, connect)
    await play_on(*wires)
    return wires


def test_each_released_format_has_a_sample():
    assert all((SAMPLES / f"format-{format}").is_dir() for format in STORED_FORMATS.values())


@pytest.fixture(params=["sqlite", "redis"])
def restore(request, tmp_path, launch):
    """Puts a sample in place. Gives a node's settings for it, and what that node should say."""

    def put_back(sample):
        known = json.loads((sample / f"{request.param}.json").read_text())
        if request.param == "redis":
            shutil.copy(sample / "dump.rdb", tmp_path)
            return {"redis": launch(Redis(tmp_path)).url, "key_prefix": "shutbox:"}, known
        shutil.copy(sample / "shutbox.db", tmp_path)
        with closing(sqlite3.connect(tmp_path / "shutbox.db")) as db, db:
            age = int(time.time()) - known["now"] // 1000
            db.execute("UPDATE documents SET expires = expires + ?", [age])
        return {}, known

    return put_back


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*")), ids=lambda path: path.name)
async def test_a_sample_opens_whole_and_plays_on(sample, restore, start_node, connect):
    settings, known = restore(sample)
    started = time.monotonic()
    node = await start_node(
        lambda: known["now"] + round(1000 * (time.monotonic() - started)), **settings
    )
    await opens_whole(known, node, connect)


@pytest.mark.parametrize("name", ["snapshot", "progress"])
async def test_a_room_in_a_newer_format_is_refused_and_untouched(
    name, start_server, launch, tmp_path, connect
):
    redis = launch(Redis(tmp_path))
    server = start_server(redis=redis.url)
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana)
    await ana.do("roll")
    key = f"shutbox:{{room:{ana.room}}}"
    redis.call("HSET", key, name, bytes([FORMAT + 1]) + b"anything", "@version", "newer")
    stored = redis.call("HGETALL", key)

    for reply in (await ana.move(), await ana.ask("leave"), await bo.ask("join", room=ana.room)):
        assert reply["code"] == "unavailable"
        assert reply["message"] == "This was stored by a newer version of the server."
    await seat(bo)
    await play_out(bo)
    await ana.close()
    server.kill(signal.SIGTERM)
    assert redis.call("HGETALL", key) == stored
    assert "Traceback" not in server.log
