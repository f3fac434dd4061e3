"""`shutbox bot`."""

import signal
from functools import partial

import pytest

from tests.client.playing import names, play_out, sees


@pytest.fixture
async def ana(player):
    return await player()


@pytest.fixture
def bot(start):
    return partial(start, "bot")


async def test_a_level_returns_to_its_seat_after_a_crash(bot, ana):
    room = await ana.create(rounds=3)
    flags = ("--room", room.code.lower(), "--level", "sharp", "--matches", "1")
    first = await bot(*flags)
    await sees(room, lambda state: names(state) == ["Ana", "Sharp bot"])
    await room.start()
    await first.kill()
    second = await bot(*flags)
    await play_out(room)
    assert await second.finish() == 0
    assert (await room.replay()).events[-1].reason == "played"


async def test_a_broken_strategy_is_reported_with_its_line(bot, ana, machine):
    (machine.folder / "mine.py").write_text("def pick(position):\n    return position.best\n")
    room = await ana.create(shut_wins=False)
    run = await bot("--room", room.code, "--strategy", "mine:pick")
    await sees(room, lambda state: "mine bot" in names(state))
    await room.start()
    await play_out(room)
    await run.expect(r"raised AttributeError: .*'best' \(mine.py, line 2\)")


async def test_online_it_takes_invitations_and_leaves_when_stopped(bot, ana):
    run = await bot("--name", "Robo", "--games", "2")
    await run.expect("takes invitations")
    (online,) = await ana.list_bots()
    assert online.games == 2
    room = await ana.create()
    await room.invite(online.id)
    await run.expect("Seated")
    run.process.send_signal(signal.SIGTERM)
    assert await run.finish() == 0
    await sees(room, lambda state: names(state) == ["Ana"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["--room", "AAAAAA"], "no room"),
        (["--level", "sharp", "--strategy", "mine:pick"], "not both"),
        (["--strategy", "nowhere:pick"], "no module"),
        (["--linger", "nan"], "above 0"),
        (["--games-per-host", "0"], "--games-per-host"),
    ],
)
def test_a_wrong_command_line_gets_one_line(run_here, arguments, complaint):
    status = 1 if complaint == "no room" else 2
    assert complaint in run_here("bot", *arguments).complaint(status)
