"""Nodes that share a match, die, and stop."""

import asyncio
import signal
from contextlib import suppress

import pytest

from tests.support.clock import Clock
from tests.support.expiry import age_redis
from tests.support.patience import PATIENCE, eventually, wait_until
from tests.support.wire import in_step, play_out, seat


async def come_back(connect, server, wire):
    back = await connect(server, wire.name, token=wire.token)
    await back.do("join", room=wire.room, since=wire.seq)
    return back


async def test_a_killed_server_goes_on_from_the_same_box_and_roll(start_server, store_url, connect):
    server = start_server(redis=store_url)
    ana, bo = await connect(server), await connect(server, "Bo")
    await seat(ana, bo, rounds=3)
    await ana.move()
    await in_step(ana, bo)
    server.restart()
    ana_again, bo_again = [await come_back(connect, server, wire) for wire in (ana, bo)]
    assert ana_again.state["turn"] == bo_again.state["turn"] == ana.state["turn"]
    assert ana.state["turn"]["dice"]
    await play_out(ana_again, bo_again)
    record = (await bo_again.do("replay"))["record"]
    assert record["events"] == bo.events() + bo_again.events()


@pytest.mark.parametrize("cluster", [False, True])
async def test_two_nodes_host_one_match(start_servers, connect, request, cluster):
    redis = request.getfixturevalue("redis_cluster" if cluster else "redis_server")
    url = redis[1].url if cluster else redis.url
    nodes = start_servers([url] * 2, "--chat-burst", "40")
    ana, bo = await connect(nodes[0]), await connect(nodes[1], "Bo", "msgpack")
    await seat(ana, bo, rounds=5)
    talk = [wire.do("chat", text=f"{wire.name} {n}") for n in range(40) for wire in (ana, bo)]
    await asyncio.gather(play_out(ana, bo), *talk)
    await in_step(ana, bo)
    assert (ana.events(), ana.state) == (bo.events(), bo.state)
    assert len({event["text"] for event in ana.events("chat")}) == len(ana.events("chat")) == 80
    moves = [event for event in ana.events() if event["type"] != "chat"]
    assert (await bo.do("replay"))["record"]["events"] == moves


async def test_a_house_bot_plays_on_when_its_node_dies(start_server, redis_server, connect):
    first = start_server("--bot-delay", "60", redis=redis_server.url)
    second = start_server("--bot-delay", "0", redis=redis_server.url)
    ana = await connect(first)
    await ana.do("create", rules={"shut_wins": False})
    await ana.do("add_bot", level="sharp")
    await ana.do("start")
    while ana.is_to_move:
        await ana.move()
    first.kill()
    back = await come_back(connect, second, ana)
    await play_out(back)
    assert back.events("rolled")[0]["seat"] == 1


async def test_a_deadline_that_passed_while_nobody_was_there_restarts(start_node, connect):
    server = await start_node(clock := Clock())
    ana = await connect(server)
    await seat(ana, move_seconds=600)
    await ana.close()
    await eventually(lambda: not server.node._rooms, "the room to sleep")
    clock.ahead_ms = 601_000
    back = await come_back(connect, server, ana)
    assert back.events() == []
    assert back.state["turn"]["deadline"] > ana.state["turn"]["deadline"] + 600_000


async def test_a_dead_nodes_players_go_offline_and_its_keys_expire(
    start_servers, redis_server, connect, tmp_path
):
    flags = ("--key-prefix", tmp_path.name, "--node-seconds", "1", "--lobby-seconds", "600")
    flags += ("--room-seconds", "600", "--player-seconds", "600")
    first, second = start_servers([redis_server.url] * 2, *flags)
    ana, bo = await connect(first), await connect(second, "Bo")
    await seat(ana, bo, start=False)
    first.kill()
    await bo.sees(lambda state: not state["seats"][0]["online"])
    second.kill()
    assert redis_server.call("KEYS", f"{tmp_path.name}*")
    age_redis(redis_server, tmp_path.name, 600)
    wait_until(lambda: not redis_server.call("KEYS", f"{tmp_path.name}*"), "the keys to expire")


async def test_a_node_that_was_taken_for_dead_speaks_up(start_servers, redis_server, connect):
    first, second = start_servers([redis_server.url] * 2, "--node-seconds", "1")
    ana, bo = await connect(first), await connect(second, "Bo")
    await seat(ana, bo)
    first.process.send_signal(signal.SIGSTOP)
    await bo.sees(lambda state: not state["seats"][0]["online"])
    await bo.do("chat", text="hello?")
    first.process.send_signal(signal.SIGCONT)
    await bo.sees(lambda state: state["seats"][0]["online"])
    await play_out(ana, bo)
    assert ana.events() == bo.events()


async def test_sigterm_sends_players_elsewhere(start_servers, redis_server, connect):
    first, second = start_servers([redis_server.url] * 2)
    ana, bo = await connect(first), await connect(second, "Bo")
    await seat(ana, bo)
    first.process.terminate()
    with suppress(ConnectionError):
        await ana.until(lambda: False)
    assert ana.socket.close_code == 1012
    await bo.sees(lambda state: not state["seats"][0]["online"])
    assert first.process.wait(PATIENCE) == 0
    await play_out(await come_back(connect, second, ana), bo)
    assert "Traceback" not in first.log
