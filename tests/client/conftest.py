import asyncio

import pytest

from shutbox_client import Bot
from shutbox_game.strategies import STEADY
from tests.client.impatient import impatient_server  # noqa: F401 (a fixture)
from tests.client.playing import players
from tests.client.relay import relaying
from tests.support.patience import PATIENCE


@pytest.fixture
async def relay(server):
    async with relaying(server.url) as relay:
        yield relay


@pytest.fixture
async def player(server, relay):
    async with players(server.url) as player:
        yield player


@pytest.fixture
async def run_bot(server, relay):
    """run_bot(room=None, ...): a running Bot's task, with the lines that it has `said`."""
    tasks = []

    def run(
        room=None,
        strategy=STEADY,
        name="Robo",
        url=server.url,
        games=4,
        games_per_host=None,
        **options,
    ):
        said = []
        options.setdefault("think_seconds", PATIENCE)
        bot = Bot(strategy, name, report=said.append, encoding="json", **options)
        work = bot.play(url, room.code) if room else bot.serve(url, games, games_per_host)
        task = asyncio.create_task(work)
        task.said = said
        tasks.append(task)
        return task

    yield run
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
