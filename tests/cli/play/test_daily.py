"""`shutbox daily` and `shutbox stats` on pipes, on a clock that the tests set."""

import json
import re

import pytest

from shutbox_protocol.records.files import read_record
from shutbox_protocol.verify import verify
from tests.cli.offline import shutbox
from tests.client.dated import DAY, dated_server
from tests.client.programs import machine_in


@pytest.fixture
async def server(tmp_path):
    async with dated_server(tmp_path) as server:
        yield server


@pytest.fixture
async def start(tmp_path, server):
    async with machine_in(tmp_path) as machine:
        yield lambda *arguments: machine.shutbox(*arguments, "--url", server.url)


@pytest.fixture
def run(start):
    async def run(*arguments, typing=(), status=0):
        program = await start(*arguments)
        program.type(*typing)
        assert await program.finish() == status, program.output
        return program.output

    return run


async def finish_try(program):
    """Gives the score."""
    prompt = r"Your roll|Shut \d+: ([\d+]+)|pat scores (\d+)|pat shuts the box"
    while not (found := await program.expect(prompt))[0].startswith("pat"):
        program.type(found[1] or "")
    return int(found[2] or 0)


async def test_a_try_is_resumed_shared_and_verified_the_next_day(start, run, server, tmp_path):
    begun = await run("daily", typing=["", "hint", "leave"])
    assert "Your try is kept" in begun
    resumed = await start("daily", "--save", "sealed.json")
    await resumed.answer("look", re.escape(re.search("Shut .*", begun)[0]))
    score = await finish_try(resumed)
    await resumed.expect("To share")
    assert await resumed.finish() == 0
    for told in ("streak is 1 day", "Place 1 of 1", "<- you", "honour", f"Box {DAY}\n🟫"):
        assert told in resumed.output
    sealed = shutbox("review", tmp_path / "sealed.json")
    assert "dice are not checked" in sealed.out
    assert any(line.startswith(f"Round 1 {score} 11.01 ") for line in sealed.lines)

    server.next_day()
    past = await run("daily", "--day", "yesterday", "--save", "open.json")
    record = read_record((tmp_path / "open.json").read_bytes())
    assert f"The record holds: {verify(record).rolls} rolls" in past
    assert record.seed in past
    assert "On the same rolls, Sharp" in past
    assert "starts your try" in await run("daily", "--day", "today")


async def test_a_try_that_ends_after_midnight_says_that_it_does_not_count(start, server):
    late = await start("daily")
    await late.expect("Your roll")
    server.next_day()
    late.type("look")
    await finish_try(late)
    await late.expect(f"Daily Box {DAY}: .* does not count")
    assert await late.finish() == 0
    assert "To share" not in late.output


async def test_stats_are_those_of_the_player_in_a_running_play(start, run, tmp_path):
    play = await start("play", "--bot", "sharp")
    await play.play_out()
    sentence = (await play.expect("^The dice .*"))[0]
    await play.answer("review sh", "^Sharp: ")
    await play.answer("stats", r"^Sharp +1 ")

    shown = await run("stats")
    assert "Statistics of pat\n" in shown
    assert re.search(r"^1 .* 9 sum +(won|lost) .* Sharp$", shown, re.MULTILINE)
    assert sentence in await run("stats", "--match", "1", "--save", "match.json")
    assert f"pat: {sentence}" in shutbox("review", tmp_path / "match.json").lines
    assert "your list has 1" in await run("stats", "--match", "2", status=1)

    (tmp_path / "taken").write_text("mine")
    assert "Cannot export" in await run("stats", "--export", "taken", "--delete", "--yes", status=1)
    assert "Nothing was deleted" in await run("stats", "--delete", status=1)
    await run("stats", "--export", "mine.json", "--delete", typing=["y"])
    (record,) = json.loads((tmp_path / "mine.json").read_text())["records"]
    assert verify(read_record(json.dumps(record).encode())).rolls
    await play.answer("stats", "No match of yours")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["daily", "--day", "2030-02-30"], "--day takes"),
        (["stats", "--save", "a.json"], "needs --match"),
        (["stats", "--match", "1", "--delete"], "does not go with"),
    ],
)
def test_a_wrong_command_line_gets_one_line(arguments, complaint):
    assert complaint in shutbox(*arguments).complaint(2)
