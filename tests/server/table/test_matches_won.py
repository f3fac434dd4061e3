"""The evening's score."""

from collections import Counter

import pytest

from tests.server.table.looks import drop, watch
from tests.support.wire import in_step, play_out, seat


def won(wire):
    return {each["name"]: each["matches_won"] for each in wire.state["seats"] if not each["left"]}


@pytest.mark.parametrize("play", ["in_turn", "together"])
async def test_it_adds_up_over_rematches_shared_wins_too(site, play):
    await site.start(command_burst=9999)  # it plays until there is a tie
    ana, bo = await site.people("Ana", "Bo")
    await seat(ana, bo, start=False, play=play, scoring="count", ties="share")
    wins, was_shared = Counter(Ana=0, Bo=0), False
    while not was_shared:
        assert won(ana) == wins
        await ana.do("start")
        await play_out(ana, bo)
        wins.update(ana.state["seats"][number]["name"] for number in ana.state["winners"])
        was_shared = len(ana.state["winners"]) == 2
    assert won(ana) == wins


async def test_it_counts_a_forfeit_but_no_stopped_match_and_follows_the_seat(site):
    ana, bo, cy = await site.people("Ana", "Bo", "Cy")
    await seat(ana, bo)
    await ana.do("leave")
    await ana.do("join")
    await bo.do("start")
    assert list(won(bo).items()) == [("Bo", 1), ("Ana", 0)]
    await bo.do("end_match")
    await bo.do("make_host", player=ana.id)
    await in_step(ana, bo)
    await watch(ana, cy)
    await drop(bo, ana)
    await ana.do("give_seat", seat=0, player=cy.id)
    assert won(ana) == {"Cy": 1, "Ana": 0}
