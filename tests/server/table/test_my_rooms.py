"""The list of a player's rooms, asked on a connection that is in none of them."""

import asyncio

import pytest

from shutbox_server.process.admin import admin
from shutbox_server.results import player_rooms
from shutbox_server.settings import Settings
from tests.server.table.looks import drop, watch
from tests.support.expiry import age_redis, age_sqlite
from tests.support.patience import PATIENCE
from tests.support.wire import in_step, play_out, seat


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A seat waits for its entry in the list, however slow the store."""
    monkeypatch.setattr(player_rooms, "_PATIENCE_SECONDS", PATIENCE)


async def listed(site, wire):
    elsewhere = await site.again(wire, name="Other device")
    return {room["room"]: room for room in (await elsewhere.do("my_rooms"))["rooms"]}


async def test_it_follows_a_match_and_each_move(site):
    ana, bo = await site.people("Ana", "Bo")
    assert await listed(site, ana) == {}
    await seat(ana, bo, start=False)
    seen = [(await listed(site, ana))[ana.room]]
    assert seen[0] | {"changed": 0} == {
        "room": ana.room,
        "phase": "lobby",
        "names": ["Ana", "Bo"],
        "my_turn": False,
        "to_move": [],
        "changed": 0,
    }
    for act in (lambda: ana.do("start"), ana.move, ana.move, lambda: ana.do("undo")):
        site.ahead_ms += 10_000
        await act()
        seen.append((await listed(site, ana))[ana.room])
        assert seen[-1]["changed"] >= seen[-2]["changed"] + 10_000
    assert {(room["phase"], room["my_turn"], *room["to_move"]) for room in seen[1:]} == {
        ("playing", True, "Ana")
    }
    assert await listed(site, bo) == {ana.room: seen[-1] | {"my_turn": False}}
    await play_out(ana, bo)
    await ana.do("delete_data")
    assert (await listed(site, ana))[ana.room]["phase"] == "finished"


async def test_playing_together_it_is_everyones_turn(site):
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana, bo, play="together")
    room = (await listed(site, bo))[ana.room]
    assert (room["my_turn"], room["to_move"]) == (True, ["Ana", "Bo"])


async def test_only_a_seat_or_owning_it_counts(site):
    ana, bo, cy, di = await site.people("Ana", "Bo", "Cy", "Di")
    await di.do("daily")
    await di.do("join")
    await ana.do("create", watch=True)
    await bo.do("join", room=ana.room)
    await watch(ana, cy)
    await watch(ana, di)

    async def who():
        return [wire.name for wire in (ana, bo, cy, di) if await listed(site, wire)]

    assert await who() == ["Ana", "Bo"]
    await drop(bo, ana)
    assert await who() == ["Ana", "Bo"]
    await ana.do("give_seat", seat=0, player=cy.id)
    await ana.do("make_host", player=di.id)
    assert await who() == ["Cy", "Di"]
    await di.do("kick", player=cy.id)
    await di.do("leave")
    assert await who() == []


async def test_a_seat_that_left_a_match_is_not_named(site):
    ana, bo, cy = await site.people("Ana", "Bo", "Cy")
    await seat(ana, bo, cy)
    await bo.do("leave")
    assert await listed(site, bo) == {}
    assert (await listed(site, cy))[ana.room]["names"] == ["Ana", "Cy"]


async def test_a_room_that_is_closed_or_has_expired_drops_out(
    site, store_url, redis_server, tmp_path
):
    await site.start(lobby_seconds=600)
    (ana,) = await site.people("Ana")
    codes = []
    for start in (True, True, False):
        await seat(ana, start=start)
        codes.append(ana.room)
    async with admin(Settings(redis=store_url, data=tmp_path, key_prefix=tmp_path.name)) as tool:
        assert await tool.close(codes[0])
    assert set(await listed(site, ana)) == set(codes[1:])
    if store_url:
        age_redis(redis_server, f"{tmp_path.name}{{room:", 601)
    else:
        age_sqlite(tmp_path, 601)
    assert list(await listed(site, ana)) == [codes[1]]


async def test_the_fifty_latest_of_the_last_two_hundred(site):
    await site.start(rooms_per_connection=200, rooms_per_minute=999)
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana, start=False)
    oldest = ana.room
    for _ in range(20):
        assert await ana.refusal("join", room="ZZZZZZ") == "room_not_found"
    tab = await site.again(ana, name="On another node")
    made = await asyncio.gather(*((ana, tab)[n % 2].do("create") for n in range(199)))
    site.ahead_ms = 10_000
    await ana.do("start", room=oldest)
    rooms = await listed(site, ana)
    assert (len(rooms), next(iter(rooms))) == (50, oldest)
    times = [room["changed"] for room in rooms.values()]
    assert times == sorted(times, reverse=True)
    assert rooms.keys() - {oldest} <= {update["room"] for update in made}
    assert await listed(site, bo) == {}


async def test_a_move_writes_nothing_but_its_room(site, monkeypatch):
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana, bo)
    store, keys = type(site.nodes[0].node._store), []
    commit = store.commit
    monkeypatch.setattr(
        store,
        "commit",
        lambda s, c, done: (keys.extend(each.key for each in c), commit(s, c, done)),
    )
    await ana.move()
    await ana.move()
    await in_step(ana, bo)
    assert keys == [f"room:{ana.room}"] * 2
