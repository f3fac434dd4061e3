"""Nodes of the last release are replaced one at a time, while matches go on."""

import asyncio
import signal
from contextlib import AsyncExitStack
from random import Random

import pytest

from tests.faults.table import Table
from tests.support.patience import PATIENCE, eventually
from tests.support.proxy import Proxy
from tests.support.wire import play_out, seat
from tests.upgrades.conftest import LAST_RELEASE_ONLY
from tests.upgrades.releases import TODAY

pytestmark = LAST_RELEASE_ONLY


@pytest.mark.long
async def test_no_move_is_lost_and_nobody_gets_a_reset(release, start, redis_server):
    """The tables check each player's events against the record, and the statistics."""
    url, calm = redis_server.url, asyncio.Event()
    nodes = [start(release, url, "--node-seconds", "2") for _ in range(2)]

    def moves():
        return sum(player.moves for table in tables for player in table.players)

    async def play_goes_on():
        before = moves()
        await eventually(lambda: moves() > before + 5, "some moves")

    async with AsyncExitStack() as stack:
        balancer = await stack.enter_async_context(Proxy(*(node.port for node in nodes)))
        door = f"ws://127.0.0.1:{balancer.port}/ws"
        plays = ["in_turn", "in_turn", "together", "together"]
        tables = [await Table(Random(n), calm).open(stack, door, p) for n, p in enumerate(plays)]
        async with asyncio.timeout(4 * PATIENCE), asyncio.TaskGroup() as group:
            for table in tables:
                group.create_task(table.run())
            for number, old in enumerate(nodes):
                await play_goes_on()
                nodes[number] = await asyncio.to_thread(start, TODAY, url, "--node-seconds", "2")
                balancer.send_to(*(node.port for node in nodes))
                await asyncio.to_thread(old.kill, signal.SIGTERM)
                assert old.process.returncode == 0
            await play_goes_on()
            calm.set()
        async with asyncio.timeout(PATIENCE):
            for table in tables:
                await table.check()
    assert not [node.log for node in nodes if '"error"' in node.log or "cannot be read" in node.log]


@pytest.mark.usefixtures("one_day")
async def test_the_old_node_refuses_what_it_cannot_read_and_leaves_it_alone(
    release, start, redis_server, connect, tmp_path
):
    def stored():
        keys = redis_server.call("KEYS", f"{tmp_path.name}:{{*:*}}")
        return {key: redis_server.call("HGETALL", key) for key in keys}

    old, new = (start(version, redis_server.url) for version in (release, TODAY))
    ana, bo = await connect(old), await connect(old, "Bo")
    await seat(ana, bo, first="fixed")
    await ana.move()
    moved = await connect(new, "Bo", token=bo.token)
    await moved.do("daily")
    await play_out(moved)
    await moved.do("stats")
    await moved.do("join", room=ana.room, since=bo.seq)
    new.kill()  # or it would write that the old node has gone
    before, seen = stored(), ana.updates[ana.room]

    assert (await ana.move())["code"] == "unavailable"
    for kind, fields in {"chat": {"text": "Hi"}, "leave": {}, "daily": {}}.items():
        assert await bo.refusal(kind, **fields) == "unavailable"
    assert await bo.refusal("delete_data") == "unavailable"
    old.kill(signal.SIGTERM)
    assert stored() == before
    assert len(before) > 4

    back, moved = await connect(new.start(), token=ana.token), await connect(new, token=bo.token)
    update = await back.do("join", room=ana.room, since=seen["seq"], mark=seen["mark"])
    assert (update.get("reset"), back.state["turn"]) == (None, seen["state"]["turn"])
    await moved.do("join", room=ana.room)
    await play_out(back, moved)
