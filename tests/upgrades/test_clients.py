"""Released clients play on today's server, and today's clients on a released one."""

import json
import shutil
from pathlib import Path
from uuid import uuid4

import pytest

from tests.support.wire import play_out
from tests.upgrades.releases import TODAY

TOUR = Path(__file__).with_name("programs") / "sdk_tour.py"


@pytest.fixture(params=["released client", "released server"])
def pair(request, release, server, released_server):
    """The version of the clients, and a server of the other version."""
    return (release, server) if request.param == "released client" else (TODAY, released_server)


@pytest.mark.usefixtures("one_day")
@pytest.mark.parametrize("encoding", ["json", "msgpack"])
async def test_every_released_call_of_the_sdk(encoding, pair, released, machine):
    client, server = pair
    tour = await machine.run(*client.python, TOUR, server.url, encoding)
    assert await tour.finish() == 0, tour.output
    calls = {
        f"{cls}.{name}"
        for cls in ("Client", "Room", "Bot")
        for name, member in released["names"][f"shutbox_client.{cls}"]["members"].items()
        if "parameters" in member or member["is_property"]
    }
    calls.remove("Bot.report")  # a field, whose default is a function
    assert calls - set(json.loads(tour.output)) == set()


async def test_the_terminal_a_bot_and_the_examples_at_one_table(pair, machine, connect):
    client, server = pair
    ana = await machine.run(*client.shutbox, "play", "--url", server.url, "--best-of", "3")
    code = await ana.room_code()
    examples = client.tree / "clients/examples"
    bots = [
        await machine.run(*client.python, examples / "bot.py", server.url, code),
        await machine.run(shutil.which("node") or "node", examples / "bot.mjs", server.url, code),
        await machine.run(
            *client.shutbox, "bot", "--url", server.url, "--room", code, "--matches", "1"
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


async def test_a_listed_bot_takes_an_invitation(pair, machine, connect):
    client, server = pair
    name = uuid4().hex
    bot = await machine.run(*client.shutbox, "bot", "--url", server.url, "--name", name)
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
