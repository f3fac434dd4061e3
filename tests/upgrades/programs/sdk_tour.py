"""A user's program that makes every call of the SDK: `sdk_tour.py URL ENCODING`.

It runs on any version's Python, and prints the calls that it made. A later release's calls are
added behind `hasattr`; what is here stays as it is, like the programs that it stands for.
"""

import asyncio
import inspect
import json
import sys
from contextlib import suppress
from functools import partial
from uuid import uuid4

from shutbox_client import Bot, Client, Refused, Room, RoomGone, SeedNotOut, connect
from shutbox_game.strategies import STEADY
from shutbox_protocol.verify import verify

URL, ENCODING = sys.argv[1:]
arrive = partial(connect, URL, encoding=ENCODING)
make_bot = partial(Bot, STEADY, encoding=ENCODING, report=lambda line: None)
used = set()


def note_calls(cls):
    def noting(name, function):
        def noted(*arguments, **options):
            if sys._getframe(1).f_globals is globals():  # not the SDK's own calls
                used.add(f"{cls.__name__}.{name}")
            return function(*arguments, **options)

        return noted

    for name, member in inspect.getmembers(cls):
        if isinstance(member, property):
            setattr(cls, name, property(noting(name, member.fget)))
        elif inspect.isfunction(member) and not name.startswith("_"):
            setattr(cls, name, noting(name, member))


async def failure(call, kind=Refused):
    try:
        await call
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


async def play_out(room, match=1):
    def is_over(state):
        return state.match == match and state.phase == "finished"

    while not is_over(await room.until(lambda state: room.my_turn or is_over(state))):
        turn = room.my_turn
        await (room.shut(turn.options[0]) if turn.dice else room.roll(turn.may_roll[-1]))


def names(room):
    return [seat.name for seat in room.state.seats if not seat.left]


async def event(updates, kind):
    async for update in updates:
        for each in update.events:
            if each.type == kind:
                return each
    raise AssertionError(f"no {kind}")


async def lobby(ana, bo):
    room = await ana.create(rounds=3)
    await room.set_rules(format="total", rounds=2, move_seconds=600, shut_wins=False)
    assert (room.is_host, room.state.rules.rounds, ana.rooms) == (True, 2, {room.code: room})
    theirs = await bo.join(room.code, watch=True)
    assert theirs.my_seats == []
    await theirs.sit()
    await room.add_local("Cy")
    await room.add_bot("gentle")
    await room.add_bot("sharp")
    await room.remove_seat(3)
    assert (names(room), room.my_seats) == (["Ana", "Bo", "Cy", "Sharp"], [0, 2])
    updates, seq = theirs.updates(), room.seq
    await room.chat("你好")
    assert room.seq > seq
    assert (await event(updates, "chat")).text == "你好"
    assert [line.text for line in await theirs.chat_history()] == ["你好"]
    assert (await failure(theirs.start())).code == "forbidden"
    assert (await failure(bo.join("nowhere"))).code == "room_not_found"
    return room, theirs


async def match(ana, room, theirs):
    await room.start(nonce_seconds=30)
    assert 0 < ana.seconds_until(room.my_turn.deadline) <= 660
    await room.roll()
    rolled = room.my_turn
    hint = await room.hint()
    assert sorted(choice.tiles for choice in hint.choices) == sorted(rolled.options)
    assert (await failure(room.shut([1, 8, 9]))).code == "illegal_move"
    await room.shut(hint.choices[0].tiles, step=rolled.step)
    await room.undo()
    assert (room.my_turn.open, room.my_turn.dice) == (rolled.open, rolled.dice)
    assert (await failure(room.roll(step=rolled.step))).code == "stale"
    await asyncio.gather(play_out(room), play_out(theirs))
    record, check = await room.replay(), await theirs.check_dice()
    assert (check.record, check.own_nonce, check.rolls) == (record, True, verify(record).rolls)
    reviewed = await room.review(1)
    assert [seat.name for seat in reviewed.review.seats] == names(room)
    assert (await ana.review(room.code)).review == reviewed.review


async def stand_in(room, bo_token):
    await room.until(lambda state: not state.seats[1].online)
    await room.start()
    await room.stand_in(1)
    await play_out(room, 2)
    assert any(each.type == "rolled" and each.auto for each in (await room.replay(2)).events)
    async with arrive(name="Bo", token=bo_token) as bo:
        theirs = await bo.join(room.code)
        assert theirs.my_seats == [1]
        await theirs.leave()
        assert isinstance(theirs.gone, RoomGone)


async def own_data(ana):
    box = await ana.daily()
    await play_out(box)
    await failure(box.check_dice(), SeedNotOut)
    result = await ana.daily_result(box.state.daily)
    assert (result.room, result.counted) == (box.code, True)
    exported = await ana.export_data()
    assert (exported.player, exported.stats) == (ana.player, await ana.stats())
    assert len(exported.records) == len(exported.stats.recent) == 3
    await ana.delete_data()
    assert (await ana.stats()).recent == []


async def declined_invitation(ana):
    room = await ana.create()
    async with arrive(name="Shy", bot=True) as shy:
        notices, updates = shy.notices(), room.updates()
        await shy.offer(2)
        assert {bot.id: bot.games for bot in await ana.list_bots()}[shy.player.id] == 2
        await room.invite(shy.player.id)
        invitation = await anext(notices)
        assert (invitation.room, invitation.host) == (room.code, ana.player)
        await shy.decline(invitation.room, "Not today")
        assert (await event(updates, "bot_declined")).reason == "Not today"


async def bots(ana):
    room, name, is_listed = await ana.create(), uuid4().hex, asyncio.Event()
    listed = make_bot(name, report=lambda line: is_listed.set())
    serving = asyncio.create_task(listed.serve(URL, games=1))
    await is_listed.wait()
    await room.invite(next(bot.id for bot in await ana.list_bots() if bot.name == name))
    visits = asyncio.gather(
        make_bot("Playing", matches=1).play(URL, room.code),
        asyncio.to_thread(lambda: make_bot("Running", matches=1).run(URL, room=room.code)),
    )
    await room.until(lambda state: len(state.seats) == 4)
    await room.start(nonce_seconds=30)
    await play_out(room)
    await visits
    assert (await room.replay()).events[-1].reason == "played"
    serving.cancel()
    with suppress(asyncio.CancelledError):
        await serving
    await room.until(lambda state: names(room) == ["Ana"])


async def hosts_table(ana):
    room = await ana.create(watch=True, play="together", max_seats=2, format="total", rounds=20)
    async with arrive(name="Bo") as bo, arrive(name="Cy") as cy, arrive(name="Di") as di:
        bos = await bo.join(room.code)
        async with arrive(name="Ed") as ed:
            await ed.join(room.code)
        cys, _ = [await guest.join(room.code, watch=True) for guest in (cy, di)]
        await cys.sit_next()
        assert (cys.place_in_queue, room.is_owner) == (1, True)
        await room.kick(di.player.id)
        assert [each.name for each in (await room.members()).banned] == ["Di"]
        await room.unban(di.player.id)
        await room.set_room(locked=True, chat="seated")
        await room.start(nonce_seconds=30)
        assert (len(room.turns), room.idle_seats, room.idle_seat) == (2, [], None)
        assert room.seconds_until_idle() > 0
        await bos.take_seat_back()
        assert not bos.has_stand_in
        await room.until(lambda state: not state.seats[1].online)
        await room.give_seat(1, cy.player.id)
        await room.end_match()
        await room.make_host(bo.player.id)
        (listed,) = [each for each in await bo.my_rooms() if each.room == room.code]
        assert (listed.phase, ana.seconds_since(listed.changed) < 600) == ("finished", True)
    assert "together" in ana.server.features
    assert not ana.closed


async def tour():
    async with arrive(name="Ana", patience=30, heartbeat=10) as ana:
        assert (ana.connected, ana.url, ana.limits.name_chars > 0) == (True, URL, True)
        async with arrive(name="Bo") as bo:
            room, theirs = await lobby(ana, bo)
            await match(ana, room, theirs)
            bo_token = bo.token
        await stand_in(room, bo_token)
        await own_data(ana)
        await declined_invitation(ana)
        await bots(ana)
        if hasattr(Room, "kick"):
            await hosts_table(ana)


for each in (Client, Room, Bot):
    note_calls(each)
asyncio.run(tour())
print(json.dumps(sorted(used)))
