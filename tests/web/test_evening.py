"""One whole evening of friends, whose phones reach two nodes on Redis."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.proxy import Proxy
from tests.web.device import HOST

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def finish_match(*players):
    """Each must have been sent every roll of the match once, and check them all."""
    await asyncio.gather(*(player.play() for player in players))
    record = await players[0].download("Download the record")
    rolls = [event for event in record["events"] if event["type"] == "rolled"]
    for player in players:
        await expect(player.verdict).to_contain_text("Dice sealed and checked")
        assert player.events("rolled") == rolls
        assert not any(update.get("reset") for update in player.updates)
        await player.sees_nonces_in()  # for the next match
        player.received.clear()
    return record


@pytest.mark.long
async def test_a_kick_a_dropped_link_a_dead_node_and_a_rematch(start_server, redis_server, device):
    east, west = [start_server(redis=redis_server.url) for _ in range(2)]
    async with Proxy(east.port) as anas_way, Proxy(west.port) as bos_way:
        ana, bo, cy = [
            await device(f"http://{HOST}:{to.port}/") for to in (anas_way, bos_way, west)
        ]
        await ana.begin("Ana", "Play with friends")
        await ana.tap("Best of 1")
        for guest, name in ((bo, "Bo"), (cy, "Cy")):
            await guest.accept(f"{guest.base}#/room/{ana.code}", name)
        await expect(ana.page.locator(".seat-list bdi")).to_have_text(["Ana", "Bo", "Cy"])

        await ana.options_for("Cy")
        await ana.tap("Kick", "Kick")
        await expect(cy.heading).to_have_text("You were kicked")
        await ana.tap("Lock the room")
        await expect(bo.page.locator(".seat-list bdi")).to_have_text(["Ana", "Bo"])
        await ana.tap("Start the match")
        await expect(bo.heading).to_have_text("Ana’s turn")

        # Bo is in a tunnel while Ana rolls.
        bos_way.refusing = True
        bos_way.cut()
        await expect(bo.status).to_have_text("Reconnecting…")
        await ana.sees(lambda state: not state["seats"][1]["online"])
        await ana.roll()
        bos_way.refusing = False
        await expect(bo.caption).to_contain_text("Ana rolled")
        assert await bo.table() == await ana.table()

        # Ana's node dies between her picking tiles and shutting them.
        await ana.play(stop="^Shut")
        picked = await ana.main.text_content()
        anas_way.refusing = True
        east.kill()
        await expect(ana.status).to_have_text("Reconnecting…")
        anas_way.send_to(west.port)
        anas_way.refusing = False
        await expect(ana.status).to_have_text("Online")
        await expect(ana.main).to_have_text(picked)
        first = await finish_match(ana, bo)

        await bo.tap("Ask for a rematch")
        await expect(ana.page.get_by_role("log")).to_contain_text("Bo: Rematch?")
        await ana.tap("Rematch")
        for player in (ana, bo):
            await expect(player.page.locator(".table")).to_be_visible()
        second = await finish_match(ana, bo)

        assert (first["match"], second["match"]) == (1, 2)
        winners = first["winners"] + second["winners"]
        tallies = [f"{name} {winners.count(seat)}" for seat, name in enumerate(["Ana", "Bo"])]
        for player in (ana, bo):
            shown = await player.page.locator(".evening li").all_text_contents()
            assert sorted(shown) == tallies
        assert cy.state["phase"] == "lobby"
    assert "Traceback" not in east.log + west.log
