"""`shutbox stats` on pipes."""

import json
import re

import pytest

from shutbox_protocol.records.files import read_record
from shutbox_protocol.verify import verify
from tests.cli.in_process import shutbox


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
        (["--save", "a.json"], "needs --match"),
        (["--match", "1", "--delete"], "does not go with"),
    ],
)
def test_a_wrong_command_line_gets_one_line(arguments, complaint):
    assert complaint in shutbox("stats", *arguments).complaint(2)
