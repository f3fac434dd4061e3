"""A prompt comes after the news that leads to it."""

import sys

# The last match's review arrives when the rematch has begun, and before that is told.
WITH_A_LATE_REVIEW = """
import asyncio
from shutbox_cli.main import main
from shutbox_cli.play.people import People
from shutbox_client import Room

review, follow, is_reviewed = Room.review, People.follow, asyncio.Event()

async def late_review(room, match):
    reviewed = await review(room, match)
    await room.until(lambda state: state.match == 2)
    is_reviewed.set()
    return reviewed

async def later_news(people, before, update):
    if update.state.match == 2:
        await is_reviewed.wait()
    await follow(people, before, update)

Room.review, People.follow = late_review, later_news
main()
"""


async def test_a_rematch_is_announced_before_its_first_prompt(machine, server):
    ana = await machine.run(sys.executable, "-c", WITH_A_LATE_REVIEW, "play", "--url", server.url)
    await ana.room_code()
    await ana.answer("start", "Match 1 begins")
    await ana.play_out()
    await ana.expect("Dice checked")
    assert (await ana.answer("start", "Match 2 begins|Your roll"))[0] == "Match 2 begins"
    await ana.play_out()
    assert await ana.finish() == 0
