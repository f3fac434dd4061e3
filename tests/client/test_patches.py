"""The SDK takes patches, and hands its callers whole states."""

import asyncio

import pytest

import shutbox_client
from shutbox_protocol.patches import Patcher
from tests.client.playing import play_out, sees


@pytest.mark.parametrize("encoding", ["json", "msgpack"])
async def test_it_asks_for_patches_and_ends_with_the_whole_state(encoding, server, connect):
    async with shutbox_client.connect(server.url, name="Ana", encoding=encoding) as client:
        room = await client.create(rounds=3)
        assert client._connection.link._websocket.subprotocol == f"shutbox.v1.{encoding}.patch"
        bare = await connect(server, "Bo")
        await bare.do("join", room=room.code)
        await room.start(nonce_seconds=0)
        await bare.sees(lambda state: state["turn"])
        await asyncio.gather(play_out(room), bare.play_on())
        await bare.do("leave")
        await sees(room, lambda state: state.seats[1].left)
        assert room.state.model_dump(exclude={"seats"}) == {
            name: value for name, value in bare.state.items() if name != "seats"
        }


async def test_a_patch_to_no_state_costs_a_link_and_nothing_else(player, relay):
    relay.subprotocols = ["shutbox.v1.json.patch"]
    room = await (await player(url=relay.url)).create()
    await room.start()
    await relay.inject('{"type": "update", "room": "OTHER2", "seq": 1, "events": [], "patch": {}}')
    await play_out(room)
    assert (relay.links, (await room.check_dice()).rolls > 0) == (2, True)


@pytest.mark.parametrize("last", [{"type": "room_closed"}, {"patch": {}, "left": ["me"]}])
def test_a_room_that_is_over_is_forgotten(last):
    patcher, update = Patcher(), {"type": "update", "room": "A"}
    patcher.complete({"type": "welcome", "player": {"id": "me"}})
    patcher.complete(update | {"state": {"a": 1, "b": 1}})
    assert patcher.complete(update | {"patch": {"b": None}})["state"] == {"a": 1, "b": None}
    patcher.complete(update | last)
    with pytest.raises(KeyError):
        patcher.complete(update | {"patch": {}})
