"""What one version stored before it was killed in mid-turn, the other opens whole and plays on."""

import pytest

from tests.server.journal.samples.make import fill
from tests.server.journal.test_formats import come_back, holds, play_on
from tests.support.patience import wait_until
from tests.support.wire import play_out, seat
from tests.upgrades.conftest import QUICK
from tests.upgrades.releases import TODAY


@pytest.fixture(params=["upgrade", "rollback"])
def versions(request, release):
    """The version that writes, and the one that reads."""
    return (release, TODAY) if request.param == "upgrade" else (TODAY, release)


@pytest.fixture
def prefix(tmp_path):
    return f"{tmp_path.name}:"


@pytest.fixture
def start(start_server, prefix):
    def start_version(version, redis, *flags):
        flags = (*QUICK, "--key-prefix", prefix, *flags)
        return start_server(*flags, redis=redis, program=version.shutbox)

    return start_version


@pytest.mark.usefixtures("one_day")
async def test_rooms_records_chat_statistics_and_the_daily_box(versions, start, store_url, connect):
    def agree(read, written):
        """Today's may say more than the release's."""
        return holds(read, written) if reader is TODAY else holds(written, read)

    def content(reply):
        return {name: value for name, value in reply.items() if name not in ("re", "seq")}

    writer, reader = versions
    known = await fill(start(writer, store_url))
    server = start(reader, store_url)
    wires = await come_back(known, server, connect)
    ana, _, cy, _ = wires
    for wire, then in zip(wires, known["players"], strict=True):
        assert wire.room == then["room"]
        assert agree(wire.state, then["state"]), (wire.state, then["state"])
    assert agree(ana.events(), known["events"])
    for kind, then in known["answers"].items():
        now = await ana.do(kind)
        assert agree(content(now), content(then)), (now, then)

    await play_on(*wires)
    recent = (await ana.do("stats"))["stats"]["recent"]
    assert (recent[0]["room"], recent[0]["match"]) == (ana.room, 2)
    assert agree(recent[1:], known["answers"]["stats"]["stats"]["recent"])
    assert (await cy.do("daily_result"))["result"]["players"] == 2
    assert "Traceback" not in server.log


@pytest.mark.usefixtures("one_day")
async def test_matches_that_a_dying_node_had_counted_are_not_counted_again(
    versions, start, prefix, redis_server, connect
):
    writer, reader = versions
    first = start(writer, redis_server.url)
    ana = await connect(first)
    await ana.do("daily")
    await play_out(ana)
    box = ana.room
    await seat(ana)
    await play_out(ana)
    stats = (await ana.do("stats"))["stats"]
    assert len(stats["recent"]) == 2
    first.kill()
    # As stored format 1 has it when a node dies between counting and crossing off.
    chores = f"{prefix}{{chores}}"
    for room in (box, ana.room):
        redis_server.call("ZADD", chores, 0, f"book {room} 1 {stats['recent'][0]['ended']}")

    second = start(reader, redis_server.url, "--node-seconds", "1")
    wait_until(lambda: not redis_server.call("EXISTS", chores), "the chores to be done")
    back = await connect(second, token=ana.token)
    later = (await back.do("stats"))["stats"]
    assert holds(later, stats) if reader is TODAY else holds(stats, later)
    assert (await back.do("daily_result"))["result"]["players"] == 1
