"""The SDK against a server that says what this version does not know, or cannot read."""

import asyncio
import json

import pytest

from shutbox_client import Closed, OutcomeUnknown, Refused, RoomGone, link
from tests.client.playing import play_out, sees
from tests.support.patience import eventually


def renaming(**values):
    """A rewrite that gives each of these fields a new value, however deep it lies."""

    def rewrite(value):
        if isinstance(value, dict):
            return {name: values.get(name) or rewrite(inner) for name, inner in value.items()}
        return list(map(rewrite, value)) if isinstance(value, list) else value

    return rewrite


def replacing(kind, change):
    return lambda message: change(message) if message["type"] == kind else message


async def test_an_unknown_error_code_is_a_refusal(player, relay):
    room = await (await player(url=relay.url)).create()
    relay.faults = {"chat": {"code": "muted"}}
    with pytest.raises(Refused) as refused:
        await room.chat("hello")
    assert (refused.value.code, relay.links) == ("muted", 1)


async def test_an_unknown_answer_to_hello_turns_the_player_away(player, relay):
    room = await (await player(url=relay.url)).create()
    relay.faults = {"hello": {"code": "banned"}}
    relay.cut()
    relay.mend()
    with pytest.raises(Closed, match="no longer accepts this player"):
        await sees(room, lambda state: False)


async def test_unknown_values_are_carried_through_a_match(player, relay):
    fields = ("kind", "level", "reason", "aim", "against", "ties", "scoring")
    relay.rewrite = renaming(**dict.fromkeys(fields, "new"))
    client = await player(url=relay.url)
    room = await client.create()
    await room.start()
    hint = await room.hint()
    await play_out(room)
    record, seat = await room.replay(), room.state.seats[0]
    assert {seat.kind, seat.level, room.state.rules.ties, hint.aim} == {"new"}
    assert (record.events[-1].reason, record.rules.scoring) == ("new", "new")
    assert {row.against for row in (await client.stats()).rows} == {"new"}
    relay.rewrite = renaming(phase="paused")
    await room.chat("back soon")
    assert (room.state.phase, relay.links) == ("paused", 1)


async def test_a_bot_plays_on_under_a_rule_that_it_does_not_know(player, relay, run_bot):
    relay.rewrite = renaming(shuts="primes")
    room = await (await player()).create(format="total", rounds=2)
    bot = run_bot(room, url=relay.url, matches=1)
    await sees(room, lambda state: len(state.seats) == 2)
    await room.start()
    await asyncio.gather(play_out(room), bot)
    assert any("shuts must be one of" in line and "Steady chose" in line for line in bot.said)
    assert bot.said[-1].endswith("That was the last match.")


async def test_a_bot_waits_quietly_for_a_seat_in_an_unknown_phase(player, relay, run_bot):
    relay.rewrite = renaming(phase="paused")
    room = await (await player()).create()
    await room.start()
    bot = run_bot(room, url=relay.url)
    await eventually(lambda: bot.said)
    await play_out(room)
    assert len(relay.sent("join")) == 1


@pytest.mark.parametrize("change", [{"stats": 7}, {"type": "fireworks"}])
async def test_an_unreadable_reply_fails_only_its_call(player, relay, change):
    client = await player(url=relay.url, patience=None)
    relay.rewrite = replacing("stats", lambda message: message | change)
    with pytest.raises(OutcomeUnknown, match="cannot read"):
        await client.stats()
    assert (await client.create()).is_host
    assert relay.links == 1


async def test_a_room_whose_updates_stay_unreadable_ends_alone(player, relay):
    host = await (await player("Ana")).create()
    client = await player("Bo", relay.url, patience=None)
    lost, kept = await client.join(host.code), await client.create()
    relay.rewrite = lambda message: message | {"seq": "?"} if host.code in str(message) else message
    await host.chat("hello")
    with pytest.raises(RoomGone, match="cannot read"):
        await sees(lost, lambda state: False)
    await kept.start()
    assert kept.my_turn


@pytest.mark.parametrize("frame", [[], {"type": "stats"}, "x" * 9000], ids=["list", "bare", "huge"])
async def test_a_server_that_stays_unreadable_closes_the_client(player, relay, monkeypatch, frame):
    monkeypatch.setattr(link, "_MOST_INCOMING_BYTES", 8000)
    client = await player(url=relay.url, patience=None)
    relay.garble = lambda text: json.dumps(frame) if '"stats"' in text else text
    with pytest.raises(Closed, match="cannot read"):
        await client.stats()
    assert relay.links == 3


async def test_a_welcome_that_stays_unreadable_closes_the_client(player, relay):
    client = await player(url=relay.url, patience=None)
    relay.rewrite = replacing("welcome", lambda message: message | {"limits": 7})
    relay.cut()
    relay.mend()
    with pytest.raises(Closed, match="cannot read"):
        await client.stats()
