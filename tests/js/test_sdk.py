"""Runs the node:test files beside it. Each must also end by itself, with nothing left open."""

import asyncio
from pathlib import Path

import pytest

from tests.js.node import NODE
from tests.support.processes import Redis
from tests.upgrades.releases import RELEASES, install_for_a_test

HERE = Path(__file__).parent


async def start(machine, name, url):
    return await machine.run(NODE, HERE / f"{name}.test.mjs", url)


async def passes(program):
    assert await program.finish() == 0, program.output
    assert "# pass 0" not in program.output


@pytest.mark.parametrize(
    "name", ["commands", "lost-links", "newer-server", "snapshots", "dice", "patches"]
)
async def test_on_todays_server(name, machine, server):
    await passes(await start(machine, name, server.url))


@pytest.mark.parametrize("name", ["table", "bot"])
async def test_where_seats_soon_turn_idle(name, machine, impatient_server):
    await passes(await start(machine, name, impatient_server.url))


async def test_on_the_released_server(machine, start_server):
    release = await asyncio.to_thread(install_for_a_test, RELEASES[0])
    server = start_server("--bot-delay", "0", "--no-rate-limits", program=release.shutbox)
    await passes(await start(machine, "older-server", server.url))


async def test_when_the_store_comes_back_with_older_data(machine, launch, start_server, tmp_path):
    redis = launch(Redis(tmp_path / "redis"))
    server = start_server("--no-rate-limits", redis=redis.url)
    program = await start(machine, "older-data", server.url)
    await program.expect("please save")
    redis.call("SAVE")
    await program.answer("saved", "please go back")
    await asyncio.to_thread(redis.restart)
    await passes(program)
