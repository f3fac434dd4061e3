"""A player's browser, driven only through what is on its screen."""

import asyncio
import copy
import json
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.async_api import expect

from shutbox_protocol.patches import Patcher
from tests.support.patience import PATIENCE

HOST = "box.test"
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 1000 * PATIENCE

LOOKS = [
    pytest.param({"viewport": PHONE, "color_scheme": "light"}, id="light phone"),
    pytest.param({"viewport": DESKTOP, "color_scheme": "dark"}, id="dark desktop"),
]

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

# Presses whatever would move the game on, until `until` is on the page or a button matches `stop`.
# Meanwhile the page is laid out but not painted, which would take a third of the CPU.
AUTOPLAY = """async ([until, stop]) => {
  document.documentElement.style.opacity = 0;
  while (!document.querySelector(until)) {
    const main = document.querySelector("#main-move");
    if (main && stop && new RegExp(stop).test(main.textContent)) break;
    if (main?.ariaDisabled === "false") main.click();
    else [...document.querySelectorAll(".tile[aria-disabled=false]:not(.dimmed, .picked)")]
      .at(-1)?.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  document.documentElement.style.opacity = "";
}"""

# Tests tap faster than any hand. To the page, each of their taps comes a second after the last.
UNHURRIED = """{
  let taps = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: 1000 * ++taps });
  addEventListener("mousedown", stamp, { capture: true });
}"""

SMALL_TARGETS = """() => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...scope.querySelectorAll("a, button, input, select, summary")]
    .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44)
    .map((e) => e.outerHTML);
}"""


class Device:
    def __init__(self, page, base):
        self.page, self.base = page, base
        self.faults, self.sent, self.received = [], [], []
        self.main = page.locator("#main-move")
        self.caption = page.locator(".table-caption")
        self.heading = page.locator("h1")
        self.status = page.locator(".link-status")
        self.verdict = page.locator(".dice-report")
        self.dialog = page.get_by_role("dialog").last
        self.news = page.locator(".news")
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._note_policy_violation)
        page.on("websocket", self._listen)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _listen(self, socket):
        socket.on("framesent", lambda frame: self.sent.append(json.loads(frame)))
        complete = Patcher().complete
        socket.on("framereceived", lambda frame: self.received.append(complete(json.loads(frame))))

    async def intercept(self, to_page):
        """From the next load on, pass what the server sends through `to_page`. None drops it."""

        def relay(socket):
            patcher = Patcher()

            def forward(text):
                if frame := to_page(copy.deepcopy(patcher.complete(json.loads(text)))):
                    socket.send(json.dumps(frame))

            socket.connect_to_server().on_message(forward)

        await self.page.route_web_socket("**/ws", relay)

    @property
    def updates(self):
        return [frame for frame in self.received if frame["type"] == "update"]

    @property
    def state(self):
        return self.updates[-1]["state"]

    @property
    def code(self):
        return self.page.url.rpartition("/")[2]

    async def sees(self, condition):
        while not (self.updates and condition(self.state)):
            await self.page.wait_for_timeout(20)

    def events(self, kind):
        return [e for update in self.updates for e in update["events"] if e["type"] == kind]

    def button(self, name):
        """By its name or, for one that explains itself, by its first line."""
        offer = self.page.locator("[open] .offer", has=self.page.get_by_text(name, exact=True))
        return self.page.get_by_role("button", name=name, exact=True).or_(offer)

    def tile(self, number):
        return self.page.get_by_role("button", name=re.compile(rf"^Tile {number}\b"))

    async def tap(self, *names):
        for name in names:
            await self.button(name).click()

    async def is_told(self, text):
        await expect(self.news.filter(has_text=text).last).to_have_text(text)

    async def options_for(self, name, within=None):
        """Open a person, and give what is offered."""
        scope = within or self.page.get_by_role("main")
        await scope.get_by_role("button", name=f"Options for {name}", exact=True).click()
        return self.page.get_by_role("dialog", name=name, exact=True).locator(".offer b")

    async def visit(self, wire, name):
        """Open the invite link of a bare client's room."""
        return await self.accept(f"{self.base}#/room/{wire.room}", name)

    async def begin(self, name, way):
        await self.page.goto(self.base)
        await self.page.get_by_label("Your name").fill(name)
        await self.tap(way)
        await expect(self.page.locator(".lobby, .table")).to_be_visible()
        return self

    async def accept(self, link, name):
        await self.page.goto(link)
        await self.page.get_by_label("Your name").fill(name)
        await self.tap("Join the game")
        await expect(self.page.locator(".lobby, .table, .result")).to_be_visible()
        return self

    async def take_over(self, wire):
        """Play the seat of a bare client, through a private link."""
        query = urlencode({"token": wire.token, "name": wire.name, "room": wire.room})
        await self.page.goto(f"{self.base}#/device?{query}")
        await expect(self.page.locator(".lobby, .table, .result")).to_be_visible()
        return self

    async def become(self, wire):
        """Be a bare client's player, on the first screen."""
        query = urlencode({"token": wire.token, "name": wire.name})
        await self.page.goto(f"{self.base}#/device?{query}")
        await expect(self.button("Play alone")).to_be_visible()
        return self

    async def follow(self, name):
        await self.page.get_by_role("link", name=name).click()

    async def download(self, name):
        async with self.page.expect_download() as started:
            await self.tap(name)
        return json.loads(Path(await (await started.value).path()).read_text())

    async def figures(self, within):
        """The big numbers of a card, by name."""
        names = await self.page.locator(f"{within} .figures dt").all_text_contents()
        values = await self.page.locator(f"{within} .figures .value").all_text_contents()
        return dict(zip(names, values, strict=True))

    async def spread(self):
        """The count of each band of scores, and the band marked as the player's."""
        rows = self.page.locator(".spread tbody")
        bands, cells = [await rows.locator(tag).all_text_contents() for tag in ("th", "td")]
        counts = {band: int(cell.split(",")[0]) for band, cell in zip(bands, cells, strict=True)}
        return counts, next((b for b, c in zip(bands, cells, strict=True) if "You" in c), None)

    async def invite_link(self):
        return await self.page.get_by_role("textbox", name="Invite link").input_value()

    async def set_rules(self, **words):
        await self.page.get_by_text("All the rules").click()
        for rule, label in words.items():
            field = self.page.locator(f"#rule-{rule}")
            await field.select_option(label=label)
            await expect(field.locator("option[selected]")).to_have_text(label)

    async def add_bot(self, name):
        await self.tap("Add a bot")
        await self.page.get_by_role("dialog").get_by_role("button", name=name).click()
        await expect(self.page.get_by_role("dialog")).to_have_count(0)

    async def roll(self):
        """A first roll, which always has a combination."""
        await self.tap("Roll")
        await expect(self.main).to_contain_text("picked")
        return self.state["turn"]

    async def play(self, until=".verdict", stop=None):
        await asyncio.wait_for(self.page.evaluate(AUTOPLAY, [until, stop]), 90)

    async def table(self):
        """The tiles and the dice, as a screen reader has them."""
        parts = [self.page.locator(".rack"), self.page.locator(".dice")]
        return [await part.get_attribute("aria-label") for part in parts]

    async def announcements(self):
        return await self.page.locator("body > .notices [role=log] p").all_text_contents()

    async def audit(self):
        """No axe-core violation, no small target, and nothing wider than the screen."""
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        # Preloading would fetch the style sheets in a way that the page's policy forbids.
        report = await self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        found = [
            node["failureSummary"] + node["html"]
            for v in report["violations"]
            for node in v["nodes"]
        ]
        assert not found, found
        small = await self.page.evaluate(SMALL_TARGETS)
        assert not small, small
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
