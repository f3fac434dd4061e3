"""During an upgrade, a released node and today's serve the same rooms."""

import asyncio

import pytest

from shutbox_protocol.record import Record
from shutbox_protocol.verify import verify
from tests.server.journal.test_formats import holds
from tests.support.patience import PATIENCE
from tests.support.processes import Server, start_together
from tests.support.wire import in_step, play_out, seat
from tests.upgrades.conftest import QUICK

# Seat 1 makes the last move of every match, so its node is the one that counts it.
IN_ORDER = {"first": "fixed", "shut_wins": False, "ties": "share", "format": "total", "rounds": 2}


@pytest.fixture(scope="session")
def fleet(release, redis_server, tmp_path_factory):
    flags = (*QUICK, "--key-prefix", f"fleet-{release.commit[:7]}:")
    folder = tmp_path_factory.mktemp("fleet")
    old = Server(folder, *flags, redis=redis_server.url, program=release.shutbox)
    new = Server(folder, *flags, redis=redis_server.url)
    try:
        yield start_together(old, new)
    finally:
        old.kill()
        new.kill()
    assert "Traceback" not in old.log + new.log, old.log + new.log


@pytest.fixture(params=["host on the release", "host on today's"])
def nodes(request, fleet):
    """The host's node, and the other."""
    return fleet if request.param == "host on the release" else fleet[::-1]


@pytest.fixture
def agree(nodes, fleet):
    """agree(from the host's node, from the other). Today's may say more than the release's."""
    return lambda here, there: holds(there, here) if nodes[0] is fleet[0] else holds(here, there)


async def change_node(wire, node, connect, meanwhile):
    await wire.close()
    await meanwhile
    back = await connect(node, wire.name, token=wire.token)
    update = wire.updates[wire.room]
    reply = await back.do("join", room=wire.room, since=update["seq"], mark=update["mark"])
    assert not reply.get("reset")
    return back


async def test_moves_and_chat_race_and_both_nodes_tell_one_story(nodes, agree, connect):
    ana, bo = await connect(nodes[0]), await connect(nodes[1], "Bo", "msgpack")
    await seat(ana, bo, start=False, rounds=3, move_seconds=600)
    await ana.do("add_bot", level="steady")
    await bo.do("nonce", value="abc")
    await ana.do("start")
    talk = [wire.do("chat", text=f"{wire.name} {n}") for n in range(10) for wire in (ana, bo)]
    await asyncio.gather(play_out(ana, bo), *talk)
    await in_step(ana, bo)
    assert agree(ana.events(), bo.events())
    assert agree(ana.state, bo.state)
    for wire in (ana, bo):
        assert len(wire.events("chat")) == 20
        assert (await wire.do("chat_history"))["lines"] == wire.events("chat")
        record = (await wire.do("replay"))["record"]
        assert record["events"] == [event for event in wire.events() if event["type"] != "chat"]
        assert record["nonces"] == ["", "abc", ""]
        assert verify(Record.model_validate(record)).rolls > 0


async def test_a_player_changes_node_in_mid_turn_and_misses_nothing(nodes, agree, connect):
    async def meanwhile():
        await ana.move()
        await ana.do("chat", text="Still there?")

    ana, bo = await connect(nodes[0]), await connect(nodes[0], "Bo")
    await seat(ana, bo)
    back = await change_node(bo, nodes[1], connect, meanwhile())
    assert [event["type"] for event in back.events()] == ["rolled", "chat"]
    await ana.sees(lambda state: state["seats"][1]["online"])
    await play_out(ana, back)
    assert agree(ana.events()[len(bo.events()) :], back.events())


async def test_each_node_ends_a_match_and_each_match_counts_once(nodes, agree, connect):
    async def counted(wire):
        async with asyncio.timeout(PATIENCE):
            while len((stats := (await wire.do("stats"))["stats"])["recent"]) < 2:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        return stats

    ana, bo = await connect(nodes[0]), await connect(nodes[1], "Bo")
    await seat(ana, bo, **IN_ORDER)
    await play_out(ana, bo)
    bo = await change_node(bo, nodes[0], connect, ana.do("start"))
    await play_out(ana, bo)

    here, there = await counted(ana), await counted(await connect(nodes[1], token=ana.token))
    assert agree(here, there)
    assert sorted(each["match"] for each in here["recent"]) == [1, 2]
    totals = {row["against"]: (row["matches"], row["turns"]) for row in here["rows"]}
    assert totals == {"all": (2, 4), "people": (2, 4)}


async def test_a_host_invites_a_bot_that_is_listed_on_the_other_node(nodes, connect):
    ana, bot = await connect(nodes[0]), await connect(nodes[1], "Robo", bot=True)
    await bot.do("offer", games=1)
    await ana.do("create")
    assert bot.id in [each["id"] for each in (await ana.do("list_bots"))["bots"]]
    await ana.do("invite", bot=bot.id)
    await bot.until(lambda: bot.messages("invitation"))
    await bot.do("decline", room=ana.room, reason="Not yet")
    (declined,) = await ana.until(lambda: ana.events("bot_declined"))
    assert declined["reason"] == "Not yet"

    await ana.do("invite", bot=bot.id)
    await bot.until(lambda: len(bot.messages("invitation")) == 2)
    await bot.do("join", room=bot.messages("invitation")[1]["room"])
    await ana.do("start")
    await play_out(ana, bot)
    assert [each["kind"] for each in ana.state["seats"]] == ["human", "bot"]
    assert len(bot.messages("invitation")) == 2
