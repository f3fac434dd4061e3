"""The SDK and the bot runner in rooms where everyone plays at once."""

import asyncio
import threading

import pytest

from shutbox_client import Refused, Strategy
from shutbox_protocol.verify import RecordFault
from tests.client.playing import play_out, play_turn, sees
from tests.support.patience import PATIENCE, eventually


async def started(host, *guests, **rules):
    rooms = [await host.create(play="together", ties="share", **rules)]
    rooms += [await guest.join(rooms[0].code) for guest in guests]
    await sees(rooms[0], lambda state: len(state.seats) == len(rooms))
    await rooms[0].start(nonce_seconds=PATIENCE)
    for room in rooms:
        await sees(room, lambda state: state.turn)
    return rooms


async def test_my_turn_is_mine_whatever_the_others_do(player, relay):
    ana, bo = await started(await player(), await player("Bo", relay.url))
    assert ([turn.seat for turn in bo.turns], bo.my_turn.seat) == ([0, 1], 1)
    mine = ana.my_turn
    relay.faults = {"roll": "lose reply"}
    await play_turn(bo)
    await sees(ana, lambda state: len(state.turns) == 1)
    assert ana.my_turn == mine

    sent = len(relay.sent("roll"))
    with pytest.raises(Refused, match="no move left") as refusal:
        await bo.roll()
    assert (refusal.value.code, len(relay.sent("roll"))) == ("not_your_turn", sent)
    await play_out(ana)
    assert ana.turns == []
    assert [(await room.check_dice()).own_nonce for room in (ana, bo)] == [True, True]


async def test_a_move_with_none_left_still_sends_the_stand_in_away(player, impatient_server):
    ana, bo = await started(*[await player(name, impatient_server.url) for name in ("Ana", "Bo")])
    await eventually(lambda: 1 in ana.idle_seats)
    await ana.stand_in(1)
    await sees(bo, lambda state: state.seats[1].score is not None)
    with pytest.raises(Refused, match="no move left"):
        await bo.roll()
    assert not bo.has_stand_in


async def test_each_seat_turns_idle_by_its_own_clock(player, relay):
    def an_hour_ago(message):
        for turn in message.get("state", {}).get("turns") or []:
            turn["since"] -= 3_600_000 * (turn["seat"] == 2)
        return message

    relay.rewrite = an_hour_ago
    ana, *_ = await started(await player(url=relay.url), await player("Bo"), await player("Cy"))
    assert (ana.idle_seat, ana.idle_seats, ana.seconds_until_idle()) == (2, [2], 0)
    assert ana.seconds_until_idle(1) > 0
    await play_turn(ana)
    assert ana.seconds_until_idle(0) is None


@pytest.mark.parametrize("is_loaded", [False, True])
async def test_the_dice_check_minds_each_roll_but_not_the_order_of_seats(player, relay, is_loaded):
    def rewrite(message):
        for event in message.get("events", []):
            if is_loaded and event["type"] == "rolled" and event["seat"] == 1:
                event["dice"] = [face % 6 + 1 for face in event["dice"]]
        if events := message.get("record", {}).get("events"):
            places = [n for n, event in enumerate(events) if "seat" in event]
            by_seat = sorted((events[n] for n in places), key=lambda event: event["seat"])
            for place, event in zip(places, by_seat, strict=True):
                events[place] = event
        return message

    relay.rewrite = rewrite
    ana, bo = await started(await player(url=relay.url), await player("Bo"))
    await play_turn(bo)
    await play_out(ana)
    if is_loaded:
        with pytest.raises(RecordFault, match="rolls are not those that were shown"):
            await ana.check_dice()
    else:
        assert (await ana.check_dice()).own_nonce


async def test_bots_play_without_waiting_for_anyone(player, run_bot):
    room = await (await player()).create(play="together", format="total", rounds=2)
    bots = [run_bot(room, name=name, matches=1) for name in ("Robo", "Tobo")]
    await sees(room, lambda state: len(state.seats) == 3)
    await room.start()
    await sees(room, lambda state: len(state.turns) == 1)
    await play_out(room)
    await asyncio.gather(*bots)
    for bot in bots:
        assert [line.split()[1] for line in bot.said[-3:]] in (
            ["Seated.", result, "Left."] for result in ("Won", "Lost")
        )


async def test_a_slow_bot_reads_all_the_news_before_it_decides_again(player, run_bot):
    go_on, known = threading.Event(), []

    def tiles(position):
        known.append(any("stopped match 1" in line for line in bot.said))
        go_on.wait()
        return position.options[0]

    room = await (await player()).create(play="together")
    bot = run_bot(room, Strategy(lambda position: 2, tiles))
    await sees(room, lambda state: len(state.seats) == 2)
    try:
        await room.start()
        await eventually(lambda: known)
        await play_turn(room)
        await room.end_match()
        await room.start(nonce_seconds=PATIENCE)
    finally:
        go_on.set()
    await eventually(lambda: known[1:])
    assert known[:2] == [False, True]
