"""The SDK when links, replies and servers are lost."""

import asyncio
import json
import shutil
import signal

import pytest

from shutbox_client import Disconnected, OutcomeUnknown, Reconnected, Refused, RoomGone, Unreachable
from tests.client.playing import events_until, move, names, play_out, sees
from tests.client.relay import LOSSES
from tests.support.patience import eventually


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_move_lands_exactly_once(player, relay, loss):
    room = await (await player(url=relay.url)).create()
    updates = room.updates()
    await room.start()
    relay.faults = {"roll": loss, "shut": loss}
    await move(room)
    await move(room)
    events = await events_until(updates, "shut")
    assert [event.type for event in events] == ["match_started", "rolled", "shut"]
    assert len(relay.sent("roll")) == 2


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_match_starts_exactly_once(player, relay, loss):
    room = await (await player(url=relay.url)).create()
    relay.faults = {"start": loss}
    await room.start()
    assert (room.state.phase, room.state.match) == ("playing", 1)


@pytest.mark.parametrize("loss", LOSSES)
async def test_a_bot_is_never_added_twice(player, relay, loss):
    room = await (await player(url=relay.url)).create()
    relay.faults = {"add_bot": loss}
    with pytest.raises(OutcomeUnknown):
        await room.add_bot("sharp")
    assert names(room.state) == (["Ana"] if loss == "lose command" else ["Ana", "Sharp"])
    assert len(relay.sent("add_bot")) == 1


async def test_leaving_survives_a_lost_reply(player, relay):
    host = await (await player("Ana")).create()
    guest = await (await player("Bo", relay.url)).join(host.code)
    relay.faults = {"leave": "lose reply"}
    await guest.leave()
    assert isinstance(guest.gone, RoomGone)
    await sees(host, lambda state: names(state) == ["Ana"] and not state.watchers)


async def test_a_rate_limit_is_waited_out_unless_it_outlasts_patience(player, relay):
    room = await (await player(url=relay.url)).create()
    relay.faults = {"chat": {"code": "rate_limited", "retry_after": 0.01}}
    await room.chat("one")
    relay.faults = {"chat": {"code": "rate_limited", "retry_after": 3600}}
    with pytest.raises(Refused) as refused:
        await room.chat("two")
    assert refused.value.retry_after == 3600
    assert [said.text for said in await room.chat_history()] == ["one"]


async def test_what_was_missed_arrives_once_and_a_lost_seat_is_not_retaken(player, relay):
    host = await (await player("Ana")).create()
    bo = await player("Bo", relay.url)
    guest = await bo.join(host.code)
    updates, notices = guest.updates(), bo.notices()
    relay.cut()
    await sees(host, lambda state: len(state.seats) == 2 and not state.seats[1].online)
    await host.remove_seat(1)
    await host.chat("bye")
    relay.mend()
    assert [event.type for event in await events_until(updates, "chat")] == ["seat_left", "chat"]
    assert guest.my_seats == []
    assert [type(await anext(notices)) for _ in range(2)] == [Disconnected, Reconnected]


async def test_a_command_that_was_never_sent_says_so(player, relay):
    client = await player(url=relay.url)
    room = await client.create()
    hasty = await player(url=relay.url, patience=0.01)
    room._membership.patience = 0.01  # only now, so that `create` was in no hurry
    relay.cut()
    await eventually(lambda: not client.connected and not hasty.connected)
    for command in (hasty.stats(), room.chat("anyone?")):
        with pytest.raises(Unreachable):
            await command


async def test_the_heartbeat_notices_a_link_that_died_in_silence(player, relay):
    ana = await player()
    started = await ana.create()
    await started.start()
    # A slow answer may cost this one a link too, so it sends only what can be sent again.
    client = await player(url=relay.url, token=ana.token, heartbeat=0.25)
    notices = client.notices()
    room = await client.join(started.code)
    relay.mute()
    await room.roll()
    assert room.state.turn.dice
    assert await anext(notices) == Disconnected("The server stopped answering.")


@pytest.mark.parametrize("frame", ["{", "[]", json.dumps({"type": "update"})])
async def test_a_broken_frame_costs_only_the_link(player, relay, frame):
    room = await (await player(url=relay.url)).create()
    await relay.inject(frame)
    await eventually(lambda: relay.links == 2)
    await room.start()
    assert room.my_turn


async def test_rooms_go_on_through_restarts_until_the_data_is_gone(player, start_server):
    server = start_server("--bot-delay", "0")
    client = await player(url=server.url)
    rooms = [await client.create(rounds=3) for _ in range(5)]
    feeds = [room.updates() for room in rooms]
    for room in rooms:
        await room.add_bot("steady")
        await room.start()
        await room.roll()

    playing = asyncio.gather(*map(play_out, rooms))
    await asyncio.sleep(0)
    server.restart()
    await playing
    for room, feed in zip(rooms, feeds, strict=True):
        assert await events_until(feed, "match_ended") == (await room.replay()).events

    notices = client.notices()
    await asyncio.to_thread(server.kill, signal.SIGTERM)
    assert await anext(notices) == Disconnected("The server is restarting.")
    shutil.rmtree(server.folder / "data")
    server.start()
    with pytest.raises(RoomGone):
        await sees(rooms[0], lambda state: False)


async def test_a_server_that_comes_back_with_older_data_resets_the_room(player, start_server):
    server = start_server()
    data, backup = server.folder / "data", server.folder / "backup"
    room = await (await player(url=server.url)).create()
    await room.start()
    shutil.copytree(data, backup)
    await room.roll()
    dice, updates = room.state.turn.dice, room.updates()
    server.kill()
    shutil.rmtree(data)
    backup.rename(data)
    server.start()

    assert (await anext(update async for update in updates if update.reset)).state.turn.dice is None
    await room.roll()
    assert room.state.turn.dice == dice
    await play_out(room)
    assert (await room.check_dice()).own_nonce
