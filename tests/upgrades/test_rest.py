"""A room of the release comes to rest too, and a released node then leaves it alone."""

import asyncio

import pytest

from tests.server.journal.test_formats import holds
from tests.support.patience import wait_until
from tests.support.wire import play_out, seat
from tests.upgrades.conftest import FIRST_RELEASE_ONLY


@pytest.mark.long
@FIRST_RELEASE_ONLY
async def test_a_released_room_rests_and_a_released_node_never_damages_it(
    release, nodes, connect, redis_server, tmp_path
):
    old, new = nodes
    ana, bo = await connect(old), await connect(old, "Bo")
    await seat(ana, bo, rounds=3)
    await play_out(ana, bo)
    await bo.do("chat", text="Again?")
    parts = {"replay": "record", "review": "review", "chat_history": "lines"}
    then = {kind: (await ana.do(kind))[part] for kind, part in parts.items()}
    last = await connect(new, token=ana.token)
    await last.do("join", room=ana.room)
    await asyncio.gather(ana.close(), bo.close())
    await last.sees(lambda state: not state["seats"][1]["online"])
    key = f"{tmp_path.name}{{room:{ana.room}}}"
    await asyncio.sleep(0.2)
    await last.close()
    await asyncio.to_thread(wait_until, lambda: redis_server.call("HEXISTS", key, "rest"), "rest")
    stored = redis_server.call("HGETALL", key)

    there = await connect(old, token=ana.token)
    for kind in ("join", "start", "replay", "review", "chat_history", "leave"):
        assert await there.refusal(kind, room=ana.room) == "unavailable"
    assert redis_server.call("HGETALL", key) == stored

    back = [await connect(new, wire.name, token=wire.token) for wire in (ana, bo)]
    for wire in back:
        await wire.do("join", room=ana.room)
    for kind, part in parts.items():
        assert holds((await back[0].do(kind))[part], then[kind])
    await back[0].do("start")
    await play_out(*back)
    assert (await back[1].do("replay"))["record"]["match"] == 2
