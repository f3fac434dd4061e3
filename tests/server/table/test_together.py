"""Rooms where every seat plays at once, as a bare client sees them."""

import asyncio

import pytest

from shutbox_protocol.record import Record
from shutbox_protocol.verify import verify
from tests.server.table.looks import counted, drop, watch
from tests.support.wire import in_step, play_out, seat


def due(wire):
    return {turn["seat"]: turn["step"] for turn in wire.state["turns"]}


async def finish_turn(wire):
    while not any(event["type"] == "turn_ended" for event in (await wire.move())["events"]):
        pass


async def test_each_sees_their_own_decision_as_the_turn(site):
    ana, bo = await site.people("Ana", "Bo")
    cy, di = [await site.person(name, encoding="msgpack") for name in ("Cy", "Di")]
    await seat(ana, bo, cy, start=False)
    assert ana.state["turns"] is None
    await ana.do("set_rules", rules={"play": "together"})
    assert (ana.state["turns"], ana.state["turn"]) == ([], None)
    await ana.do("start")
    await watch(ana, di)
    for wire in (cy, bo, cy):
        await wire.move()
        await in_step(ana, bo, cy, di)
    assert due(ana) == {0: 1, 1: 5, 2: 6}
    tab = await site.again(cy)
    await tab.do("join")
    await bo.do("join")
    for wire, number in [(ana, 0), (bo, 1), (cy, 2), (tab, 2), (di, 0)]:
        assert wire.state == ana.state | {"turn": ana.state["turns"][number]}
    await finish_turn(ana)
    assert ana.state["turn"] == ana.state["turns"][0]
    await play_out(ana, bo, cy)
    assert (ana.state["turns"], ana.state["turn"]) == ([], None)


async def test_a_move_is_for_the_senders_own_decision(site):
    ana, bo, cy = await site.people("Ana", "Bo", "Cy")
    await seat(ana, bo, play="together")
    await watch(ana, cy)
    assert await bo.refusal("roll", step=1) == "not_your_turn"
    assert await bo.refusal("roll", step=3) == "stale"
    assert await cy.refusal("roll") == "not_your_turn"
    await ana.do("roll")
    await bo.do("roll", step=2)
    assert await bo.refusal("roll", step=2) == "stale"
    hint = await bo.do("hint")
    assert hint["step"] == bo.state["turn"]["step"] == 4
    assert sorted(each["tiles"] for each in hint["choices"]) == sorted(bo.state["turn"]["options"])
    await bo.move()
    assert await ana.refusal("undo") == "wrong_phase"
    assert (await bo.do("undo"))["events"][0]["seat"] == 1
    await finish_turn(bo)
    for kind in ("roll", "undo", "hint"):
        assert await bo.refusal(kind) == "not_your_turn"
    assert await bo.refusal("roll", step=3) == "not_your_turn"


async def test_one_players_seats_follow_each_other_and_house_bots_do_not_wait(site):
    await site.start(bot_delay=60)
    (ana,) = await site.people("Ana")
    await seat(ana, start=False, play="together", move_seconds=3600)
    await ana.do("add_local", name="Ed")
    for level in ("gentle", "sharp"):
        await ana.do("add_bot", level=level)
    await ana.do("start")
    assert due(ana) == {0: 1, 2: 2, 3: 3}
    first = ana.state["turn"]
    assert [turn["deadline"] for turn in ana.state["turns"]][1:] == [None, None]
    site.ahead_ms = 30_000
    await finish_turn(ana)
    second = ana.state["turn"]
    assert (list(due(ana)), second["seat"]) == ([1, 2, 3], 1)
    assert second["deadline"] - 3_600_000 == second["since"] >= first["since"] + 30_000
    site.ahead_ms = 60_000
    await ana.until(lambda: {e["seat"] for e in ana.events("rolled")} == {0, 2, 3})
    assert ana.state["turn"] == second


async def test_each_seat_has_its_own_clock(site):
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana, bo, play="together", move_seconds=100)
    waiting = bo.state["turn"]
    site.ahead_ms = 50_000
    await ana.move()
    await in_step(ana, bo)
    assert bo.state["turn"] == waiting
    site.ahead_ms = 100_000
    await ana.until(lambda: ana.events("rolled")[1:])
    moves = [(event["seat"], event.get("auto")) for event in ana.events("rolled", "shut")]
    assert moves == [(0, None), (1, True)]


async def test_any_seat_that_keeps_the_table_waiting_can_get_a_stand_in(site):
    ana, bo, cy = await site.people("Ana", "Bo", "Cy")
    await seat(ana, bo, cy, play="together", ties="share")
    site.ahead_ms = 30_000
    await bo.move()
    await finish_turn(ana)
    site.ahead_ms = 60_000
    assert await ana.refusal("stand_in", seat=1) == "illegal_move"
    assert await bo.refusal("stand_in", seat=0) == "illegal_move"
    await ana.do("stand_in", seat=2)
    await ana.sees(lambda state: state["seats"][2]["stood_in"])
    await play_out(ana, bo)
    assert [await counted(wire, 1) for wire in (ana, bo, cy)] == [1, 1, 0]


async def test_a_seat_that_is_given_away_need_not_wait_for_its_old_player(site):
    ana, bo, cy = await site.people("Ana", "Bo", "Cy")
    await seat(ana, bo, start=False, play="together")
    await bo.do("add_local", name="Ed")
    await ana.do("start")
    await watch(ana, cy)
    await drop(bo, ana)
    await ana.do("give_seat", seat=2, player=cy.id)
    assert due(ana) == {0: 1, 1: 2, 2: 3}
    await ana.do("kick", player=bo.id)
    assert due(ana) == {0: 1, 2: 3}
    await play_out(ana, cy)
    assert verify(Record.model_validate((await ana.do("replay"))["record"])).rolls


@pytest.mark.parametrize("format", ["best_of", "total"])
async def test_a_full_table_is_recorded_reviewed_and_counted(site, format):
    people = await site.people("Ana", "Ana", "Ana", "Bo", "Cy", "Di")
    ana, late = people[0], await site.person("Late")
    await seat(*people, start=False, play="together", format=format, rounds=3)
    for level in ("gentle", "sharp"):
        await ana.do("add_bot", level=level)
    since = ana.seq
    await ana.do("start")
    await asyncio.gather(*(wire.sees(lambda state: state["turn"]) for wire in people))
    await asyncio.gather(*(wire.move() for wire in people))
    await late.do("join", room=ana.room, since=since)
    await play_out(*people, late)
    reviewed = await ana.do("review")
    record = reviewed["record"]
    assert (record["format"], record["rules"]["play"]) == (2, "together")
    assert verify(Record.model_validate(record)).rolls
    assert all(wire.events() == record["events"] for wire in (*people, late))
    for number, wire in enumerate(people):
        scores = [e["score"] for e in wire.events("turn_ended") if e["seat"] == number]
        assert [turn["score"] for turn in reviewed["review"]["seats"][number]["turns"]] == scores
        assert await counted(wire, 1) == 1
        assert (await wire.do("stats"))["stats"]["recent"][0]["scores"] == scores
