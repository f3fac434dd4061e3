"""One decision at a time: picks, reasons, undo, hints, one die and the clock."""

import re

import pytest
from playwright.async_api import expect

from tests.web.moves import move, play_turn

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture
def server(known_dice):
    return known_dice


async def solo_at(rival, wanted, nonce="n", **rules):
    """The nonce is one whose dice bring a `wanted` turn. None is the match's end."""
    wire = await rival("Ana")
    await wire.do("create", rules=rules)
    await wire.do("nonce", value=nonce)
    await wire.do("start")
    while not wanted(wire.state["turn"]):
        await move(wire)
    return wire


def roll_of(total):
    return lambda turn: sum(turn["dice"] or []) == total


async def test_picks_reasons_undo_and_hint(server, device, rival):
    ana = await (await device(server)).take_over(await solo_at(rival, roll_of(8), "0"))
    dimmed, picked = ana.page.locator(".dimmed .front"), ana.page.locator(".picked .front")
    await expect(dimmed).to_have_text(["9"])
    await ana.tile(9).click()
    await expect(ana.caption).to_have_text("9 is bigger than the roll of 8.")
    await ana.tile(3).click()
    await expect(ana.caption).to_have_text("3 of 8. Still 5 to go.")
    await expect(dimmed).to_have_text(["2", "6", "7", "8", "9"])
    await expect(ana.main).to_be_disabled()
    await ana.tile(7).click()
    await expect(ana.caption).to_contain_text("would make 10, too much for 8")
    await ana.tile(2).click()
    await expect(ana.caption).to_have_text("No combination for 8 has 3 and 2 together.")
    await ana.tile(3).click()
    await expect(picked).to_have_count(0)

    await ana.tap("Hint")
    await expect(ana.caption).to_have_text("Best: shut 8. 11.9% chance to shut the box.")
    await expect(picked).to_have_text(["8"])
    await ana.tap("Undo")
    await expect(picked).to_have_count(0)
    assert not ana.events("shut")

    await ana.tile(5).click()
    await ana.tile(3).click()
    await expect(ana.main).to_have_text("Shut 3 and 5")
    await ana.page.keyboard.press("Space")
    await expect(ana.tile(5)).to_have_accessible_name("Tile 5, shut")
    await ana.page.keyboard.press("u")
    await expect(ana.main).to_have_text("0 of 8 picked")

    await ana.tap("Menu")
    await ana.page.get_by_role("switch", name="Shut at once").check()
    await ana.tap("Close", "Hint")
    await expect(ana.main).to_have_text("Shut 8")
    await ana.tap("Undo")
    await ana.tile(8).click()
    await expect(ana.main).to_have_text("Roll")
    assert [event["tiles"] for event in ana.events("shut")] == [[3, 5], [8]]


async def test_keys_for_the_high_tiles_and_a_tile_in_no_combination(server, device, rival):
    wire = await solo_at(rival, roll_of(6), "13", tiles=12, shuts="max_two", undo=False)
    ana = await (await device(server)).take_over(wire)
    await ana.page.keyboard.press("3")
    await expect(ana.caption).to_have_text(
        "3 is in no combination that makes 6. At most two tiles may be shut."
    )
    for key, tile in [("0", 10), ("-", 11), ("=", 12)]:
        await ana.page.keyboard.press(key)
        await expect(ana.caption).to_have_text(f"{tile} is bigger than the roll of 6.")
    await expect(ana.button("Undo")).to_be_hidden()
    # As AZERTY types the 6, and a Russian layout the U.
    await ana.main.dispatch_event("keydown", {"key": "-", "code": "Digit6"})
    await expect(ana.main).to_have_text("Shut 6")
    await ana.main.dispatch_event("keydown", {"key": "г", "code": "KeyU"})
    await expect(ana.main).to_have_text("0 of 6 picked")


async def test_the_next_matchs_rules_leave_the_headline_alone(server, device, rival):
    wire = await solo_at(rival, lambda turn: turn is None, "15")
    await wire.do("set_rules", rules={"rounds": 3})
    ana = await (await device(server)).take_over(wire)
    await expect(ana.heading).to_have_text("You shut the box!")


async def test_the_button_splits_when_one_die_is_allowed(server, device, rival):
    wire = await solo_at(rival, lambda turn: 1 in turn["may_roll"], "1", move_seconds=600)
    ana = await (await device(server)).take_over(wire)
    await expect(ana.main).to_have_text("Two dice")
    await expect(ana.button("One die")).to_be_enabled()
    await expect(ana.page.get_by_role("timer")).to_have_text(re.compile(r"^9:\d\d$"))
    await ana.audit()
    await ana.page.keyboard.press("h")
    await expect(ana.caption).to_contain_text("Best: roll")
    await ana.page.keyboard.press("o")
    await expect(ana.button("One die")).to_be_hidden()
    await ana.sees(lambda state: ana.events("rolled"))
    assert [len(event["dice"]) for event in ana.events("rolled")] == [1]


async def test_the_turn_comes_with_a_title_a_buzz_and_a_chime(server, device, rival):
    bo = await rival("Bo")
    await bo.do("create", rules={"shut_wins": False})
    ana = await device(server)
    await ana.page.add_init_script("""
      window.cues = new Set();
      navigator.vibrate = () => cues.add("buzz");
      OscillatorNode.prototype.start = function () { cues.add(this.frequency.value); };
      OscillatorNode.prototype.stop = () => {};
    """)
    await ana.accept(f"{ana.base}#/room/{bo.room}", "Ana")
    await ana.tap("Sound")
    await bo.do("start")
    await expect(ana.heading).to_have_text("Bo’s turn")
    assert "Your turn" not in await ana.page.title()
    assert await ana.page.evaluate("cues.size") == 0
    await play_turn(bo)
    await ana.play(stop="^Roll$")
    await expect(ana.page).to_have_title(re.compile("Your turn"))
    assert {"buzz", 659, 880} <= set(await ana.page.evaluate("[...cues]"))


async def test_a_failing_roll_stays_when_the_server_has_moved_on(server, device, rival):
    wire = await solo_at(rival, lambda turn: True, format="total", rounds=2)
    ana = await device(server, reduced_motion="no-preference")
    await ana.page.clock.install()
    await ana.take_over(wire)
    await ana.stop_time()
    while wire.state["round"] == 1:
        await move(wire)
    await ana.sees(lambda state: state["round"] == 2)
    while not await ana.page.locator(".stamp").text_content():
        await ana.page.clock.run_for(300)

    await ana.page.keyboard.press("Space")
    await ana.page.clock.run_for(2500)
    last = wire.state["last_turn"]
    stamp = f"Score {last['score']}" if last["open"] else "Box shut!"
    await expect(ana.page.locator(".stamp")).to_have_text(stamp)
    await expect(ana.page.locator(".tile:not(.shut) .front")).to_have_text(
        [str(tile) for tile in last["open"]]
    )
    await ana.page.clock.run_for(2500)
    await expect(ana.main).to_have_text("Roll")
