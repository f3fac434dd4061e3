"""Nonces, and holding a record against what the client saw."""

import asyncio

import pytest

from shutbox_protocol.verify import RecordFault
from tests.client.playing import play_out, sees
from tests.support.patience import PATIENCE


async def played(client):
    room = await client.create(format="total", rounds=3)
    await room.start()
    await play_out(room)
    return room


async def test_each_match_gets_a_fresh_nonce(player):
    room = await played(await player())
    await room.start()
    await play_out(room, match=2)
    checks = [await room.check_dice(match) for match in (1, 2)]
    assert [check.own_nonce for check in checks] == [True, True]
    assert checks[0].record.nonces != checks[1].record.nonces


async def test_start_waits_for_a_slow_nonce_but_not_for_ever(player, relay):
    host = await (await player("Ana")).create()
    relay.faults = {"nonce": {"code": "rate_limited", "retry_after": 0.3}}
    slow = await (await player("Bo", relay.url)).join(host.code)
    await sees(host, lambda state: len(state.seats) == 2)
    await host.start(nonce_seconds=PATIENCE)
    await asyncio.gather(play_out(host), play_out(slow))
    assert (await slow.check_dice()).own_nonce

    await slow.leave()
    relay.faults = {"nonce": {"code": "stale"}}
    await (await player("Mute", relay.url)).join(host.code)
    await sees(host, lambda state: state.seats[-1].name == "Mute")
    await host.start(nonce_seconds=0.05)
    assert host.state.match == 2


async def test_a_nonce_is_sent_again_for_a_seat_taken_again(player):
    room = await (await player()).create()
    await sees(room, lambda state: state.seats[0].has_nonce)
    await room.remove_seat(0)
    await room.sit()
    await sees(room, lambda state: state.seats[0].has_nonce)


async def test_a_nonce_that_was_not_used_is_noticed(player, relay):
    relay.faults = {"nonce": {"code": "stale"}}
    room = await (await player(url=relay.url)).create()
    await room.start(nonce_seconds=0)
    await play_out(room)
    assert not (await room.check_dice()).own_nonce


async def test_a_sound_record_of_another_match_is_caught(player, relay):
    other = (await (await played(await player())).replay()).model_dump()
    relay.rewrite = lambda message: {**message, "record": other}
    room = await played(await player(url=relay.url))
    with pytest.raises(RecordFault, match="commitment is not the one that was shown"):
        await room.check_dice()


async def test_rolls_shown_that_the_record_lacks_are_caught(player, relay):
    def loaded_dice(message):
        for event in message.get("events", []):
            if event["type"] == "rolled":
                event["dice"] = [face % 6 + 1 for face in event["dice"]]
        return message

    relay.rewrite = loaded_dice
    room = await played(await player(url=relay.url))
    with pytest.raises(RecordFault, match="rolls are not those that were shown"):
        await room.check_dice()
