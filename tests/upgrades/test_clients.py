"""Released clients play on today's server."""

import json
from pathlib import Path
from uuid import uuid4

import pytest

from tests.js.node import NODE
from tests.support.wire import play_out, seat
from tests.upgrades.conftest import LAST_RELEASE_ONLY

TOUR = Path(__file__).with_name("programs") / "sdk_tour.py"


@pytest.mark.usefixtures("one_day")
@pytest.mark.parametrize("encoding", ["json", "msgpack"])
async def test_every_released_call_of_the_sdk(encoding, release, server, released, machine):
    tour = await machine.run(*release.python, TOUR, server.url, encoding)
    assert await tour.finish() == 0, tour.output
    calls = {
        f"{cls}.{name}"
        for cls in ("Client", "Room", "Bot")
        for name, member in released["names"][f"shutbox_client.{cls}"]["members"].items()
        if "parameters" in member or member["is_property"]
    }
    calls.remove("Bot.report")  # a field, whose default is a function
    assert calls - set(json.loads(tour.output)) == set()


@LAST_RELEASE_ONLY
@pytest.mark.usefixtures("one_day")
async def test_the_released_javascript_sdk(release, server, machine):
    tour = await machine.run(NODE, TOUR.with_suffix(".mjs"), release.js_sdk, server.url)
    assert await tour.finish() == 0, tour.output


async def test_the_terminal_a_bot_and_the_examples_at_one_table(release, server, machine, connect):
    ana = await machine.run(*release.shutbox, "play", "--url", server.url, "--best-of", "3")
    code = await ana.room_code()
    examples = release.tree / "clients/examples"
    bots = [
        await machine.run(*release.python, examples / "bot.py", server.url, code),
        await machine.run(NODE, examples / "bot.mjs", server.url, code),
        await machine.run(
            *release.shutbox, "bot", "--url", server.url, "--room", code, "--matches", "1"
        ),
    ]
    await ana.answer("bot gentle", "sits down")
    for _ in bots:
        await ana.expect("sits down")
    await ana.answer("start", "Your roll")
    await ana.answer("", r"Shut \d+")
    await ana.answer("hint", "expected score")
    await ana.answer("say 你好", "你好")
    watcher = await connect(server, "Bo")
    await watcher.do("join", room=code)
    ana.type("+".join(map(str, watcher.state["turn"]["options"][0])))
    await ana.play_out()
    await ana.expect("Dice checked: .* your own nonce")
    assert [await program.finish() for program in (ana, *bots)] == [0, 0, 0, 0]
    record = (await watcher.do("replay"))["record"]
    assert sorted(seat["kind"] for seat in record["seats"]) == [*["bot"] * 3, "house", "human"]
    assert record["events"][-1]["reason"] == "played"


async def test_a_listed_bot_takes_an_invitation(release, server, machine, connect):
    name = uuid4().hex
    bot = await machine.run(*release.shutbox, "bot", "--url", server.url, "--name", name)
    ana = await connect(server)
    await ana.do("create")
    await bot.expect("takes invitations")
    (listed,) = [each for each in (await ana.do("list_bots"))["bots"] if each["name"] == name]
    await ana.do("invite", bot=listed["id"])
    await bot.expect("Seated")
    await ana.do("start")
    await play_out(ana)
    await bot.expect(f"{'Won' if 1 in ana.state['winners'] else 'Lost'} match 1")
    bot.process.terminate()
    assert await bot.finish() == 0
    await ana.sees(lambda state: state["seats"][1]["left"])


async def test_the_released_bot_and_examples_play_together(release, server, machine, connect):
    ana = await connect(server)
    await seat(ana, start=False, play="together", format="total", rounds=3)
    url, code, examples = server.url, ana.room, release.tree / "clients/examples"
    bots = [
        await machine.run(*release.python, examples / "bot.py", url, code),
        await machine.run(NODE, examples / "bot.mjs", url, code),
        await machine.run(*release.shutbox, "bot", "--url", url, "--room", code, "--matches", "1"),
    ]
    await ana.sees(lambda state: len(state["seats"]) == 4)
    await ana.do("start")
    await play_out(ana)
    assert [await bot.finish() for bot in bots] == [0, 0, 0]
    assert "refused" not in bots[2].output
    assert ana.events("match_ended")[0]["reason"] == "played"
    assert not any(event.get("auto") for event in ana.events())


async def test_a_released_bot_plays_in_todays_league(release, server, machine):
    bot = await machine.run(*release.shutbox, "bot", "--url", server.url, "--name", "Old")
    await bot.expect("takes invitations")
    flags = ("--url", server.url, "--matches", 4, "--move-seconds", 3600, "--json")
    league = await machine.shutbox("league", "old", "steady", *flags)
    assert await league.finish() == 0, league.output
    result, _ = json.JSONDecoder().raw_decode(league.output[league.output.index("{") :])
    assert [(row["matches"], row["auto_moves"]) for row in result["standings"]] == [(4, 0)] * 2
