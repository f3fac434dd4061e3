"""Statistics, recent matches, export and deletion, over real sockets."""

import asyncio

import msgspec
import pytest

from shutbox_game.events import Rolled, TurnEnded
from shutbox_game.rules import Rules
from shutbox_server.journal.records import Record, Seat
from shutbox_server.results.tally import Tally
from tests.support.proxy import Proxy
from tests.support.wire import play_out, seat


async def rows(wire):
    found = (await wire.do("stats"))["stats"]["rows"]
    return {(row["tiles"], row["scoring"], row["against"]): row for row in found}


def scores(wire, seat):
    return [event["score"] for event in wire.events("turn_ended") if event["seat"] == seat]


async def test_rows_keep_boxes_scorings_and_opponents_apart(start_node, store_url, connect):
    node = await start_node(redis=store_url)
    ana, robo = await connect(node), await connect(node, "Robo", bot=True)
    await seat(ana, robo, start=False, format="total", rounds=3)
    await ana.do("add_bot", level="sharp")
    await ana.do("add_local", name="Cy")
    await ana.do("start")
    await play_out(ana, robo)
    own, won = scores(ana, 0), 0 in ana.state["winners"]
    await seat(ana, scoring="digits")
    await play_out(ana)
    found = await rows(ana)
    assert list(found) == [
        *[(9, "sum", against) for against in ("all", "people", "bots", "sharp")],
        *[(9, "digits", against) for against in ("all", "alone")],
    ]
    row = found[9, "sum", "sharp"]
    assert [row[key] for key in ("matches", "wins", "losses", "streak")] == [1, won, not won, won]
    assert (row["turns"], row["best"], row["shut"]) == (len(own), min(own), own.count(0))
    assert row["mean"] == pytest.approx(sum(own) / len(own))
    alone = found[9, "digits", "all"]
    assert (alone["wins"], alone["spread"]) == (0, [{"score": scores(ana, 0)[0], "count": 1}])


def record(*events, winners=(0,)):
    seats = [Seat(name, name, "human", None, False) for name in ("Ana", "Bo")]
    return Record(1, "K7QXM2", 1, 1, Rules(), seats, "", "", ("", ""), winners, None, events)


def turn(score, *autos):
    return [*(Rolled(1, 0, (1,), auto) for auto in autos), TurnEnded(0, score, ())]


def test_moves_made_by_the_server_are_not_the_players_own():
    tally = Tally()
    tally.add(record(*turn(5, False), *turn(0, False, True)), 0)
    tally.add(record(*turn(1, True, True)), 0)
    row = tally.view(0).model_dump()["rows"][0]
    assert (row["matches"], row["turns"], row["best"], row["shut"]) == (1, 1, 5, 0)


def test_streaks_and_the_last_twenty_matches():
    tally = Tally()
    for winner in [0] * 12 + [1] + [0] * 9:
        tally.add(record(*turn(5, False), winners=[winner]), 0)
    view = tally.view(0).model_dump()
    assert [view["rows"][0][key] for key in ("wins", "streak", "best_streak")] == [21, 9, 12]
    assert len(view["recent"]) == 20


async def test_a_player_reopens_exports_and_deletes(start_node, store_url, connect):
    node = await start_node(redis=store_url)
    ana, bo, cy = [await connect(node, name) for name in ("Ana", "Bo", "Cy")]
    await seat(ana, bo, shut_wins=False)
    await play_out(ana, bo)
    await ana.do("leave")
    (recent,) = (await ana.do("stats"))["stats"]["recent"]
    reopened = await ana.do("review", room=recent["room"], match=recent["match"])
    assert reopened["review"]["seats"][0]["score"] == sum(recent["scores"]) == sum(scores(ana, 0))
    assert await cy.refusal("review", room=recent["room"]) == "forbidden"
    exported = await ana.do("export_data")
    assert (exported["records"], exported["stats"]["recent"]) == ([reopened["record"]], [recent])

    await ana.do("delete_data")
    await node.node.scorekeeper.count(msgspec.convert(reopened["record"], Record))
    assert (await ana.do("stats"))["stats"] == (await cy.do("stats"))["stats"]
    assert (await rows(bo))[9, "sum", "all"]["matches"] == 1


@pytest.mark.parametrize("replies_before_death", [1, 2, 3])
async def test_a_node_that_dies_while_counting_loses_and_doubles_nothing(
    start_server, redis_server, connect, tmp_path, replies_before_death
):
    """It dies once Redis has the last move, the first player's tally, or both tallies."""
    flags = ("--key-prefix", tmp_path.name, "--node-seconds", "1")
    survivor = start_server(*flags, redis=redis_server.url)
    async with Proxy(redis_server.port) as proxy:
        doomed = await asyncio.to_thread(start_server, *flags, redis=proxy.url)
        ana, bo = await connect(doomed), await connect(doomed, "Bo")
        await seat(ana, bo)
        commits, died = [], asyncio.Event()

        def kills(reply):
            commits.extend([reply] * (b"\n" + reply).count(b"\n:1\r"))
            if len(commits) >= replies_before_death:
                doomed.kill()
                died.set()
            return died.is_set()

        proxy.loses = kills
        await bo.send({"type": "leave", "room": bo.room})
        await died.wait()

    chores = f"{tmp_path.name}{{chores}}"
    async with asyncio.timeout(20):
        while redis_server.call("ZCARD", chores):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    for wire, wins in ((ana, 1), (bo, 0)):
        row = (await rows(await connect(survivor, token=wire.token)))[9, "sum", "all"]
        assert (row["matches"], row["wins"]) == (1, wins)
