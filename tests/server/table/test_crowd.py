"""Watchers neither grow the snapshot nor stand in the way of a move."""

import asyncio
import json

import pytest

from tests.server.table.looks import members, watch
from tests.support.proxy import Proxy
from tests.support.wire import in_step, seat


async def test_watchers_names_are_not_in_the_snapshot(start_node, redis_server, connect, tmp_path):
    node = await start_node(redis=redis_server.url)
    ana, *crowd = [await connect(node, f"{n} {'x' * 28}") for n in range(101)]
    await seat(ana)
    key = f"{tmp_path.name}{{room:{ana.room}}}"
    alone = redis_server.call("HSTRLEN", key, "snapshot")
    await asyncio.gather(*(wire.do("join", room=ana.room) for wire in crowd))
    assert redis_server.call("HSTRLEN", key, "snapshot") <= alone + 2
    assert len(await members(ana)) == 101


async def test_a_move_overtakes_a_crowd_that_comes_and_goes_in_batches(site):
    ana, *crowd = await site.people("Ana", *["Ana", "Guest"] * 20)
    await seat(ana)
    before = ana.seq
    for wire in crowd:
        for n, kind in enumerate(["join", "leave"] * 5 + ["join", "chat_history"]):
            await wire.send({"type": kind, "room": ana.room, "id": f"n{n}"})
    moved = (await ana.move())["seq"]
    for wire in crowd:
        await wire.until(lambda wire=wire: wire.messages("chat_history"))
        replies = [frame for frame in wire.frames if isinstance(frame.get("re"), str)]
        assert [frame["re"] for frame in replies] == [f"n{n}" for n in range(12)]
        assert [wire.id in frame.get("left", ()) for frame in replies[:10]] == [False, True] * 5
    await ana.sees(lambda state: state["watchers"] == 40)
    assert moved < ana.seq < before + 440 // 5


async def test_a_batch_keeps_to_the_limit_on_watchers(site):
    await site.start(watchers_per_room=5)
    ana, *crowd = await site.people("Ana", *["Ana", "Guest"] * 6)
    await seat(ana)
    codes = await asyncio.gather(*(wire.refusal("join", room=ana.room) for wire in crowd))
    assert (codes.count(None), codes.count("room_full")) == (5, 7)
    assert len(await members(ana)) == 6


async def test_the_longest_absent_are_forgotten_but_still_pass_the_lock(site):
    await site.start(watchers_per_room=60)
    ana, queued, *crowd = await site.people("Ana", *map(str, range(59)))
    await seat(ana, start=False, max_seats=1)
    await watch(ana, queued, *crowd)
    await queued.do("sit_next")
    for count, wire in enumerate([queued, *reversed(crowd)]):
        await wire.close()
        await ana.sees(lambda state, count=count: state["watchers"] == 58 - count)
    late = await site.people(*"abcd")
    await watch(ana, *late)
    await ana.do("set_room", locked=True)
    for wire in late:
        await wire.close()
    await ana.sees(lambda state: not state["watchers"])
    assert set(await members(ana)) == {"Ana", *map(str, range(57)), *"abcd"}
    await watch(ana, await site.again(crowd[-1]))


@pytest.mark.parametrize("lost_changes", [False, True])
async def test_a_node_that_missed_a_kick_still_puts_the_player_out(
    lost_changes, start_node, redis_server, connect, tmp_path
):
    async with Proxy(redis_server.port) as link:
        near, far = await start_node(redis=redis_server.url), await start_node(redis=link.url)
        ana, bo, cy = await connect(near), await connect(far, "Bo"), await connect(far, "Cy")
        await seat(ana, bo, cy, start=False)
        link.refusing = True
        link.cut()
        await ana.do("kick", player=bo.id)
        if lost_changes:
            redis_server.call("HDEL", f"{tmp_path.name}{{room:{ana.room}}}", f"c{ana.seq}")
        link.refusing = False
        last = await bo.until(lambda: [u for u in bo.messages("update") if u.get("kicked")])
        assert (last[0]["left"], last[0].get("reset", False)) == ([bo.id], lost_changes)
        await ana.do("chat", text="A secret")
        await in_step(ana, cy)
        await bo.do("ping")
        assert "A secret" not in json.dumps(bo.frames)
