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
from tests.support.patience import PATIENCE, eventually

HOST = "box.test"
PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE_MS = 1000 * PATIENCE

LOOKS = [
    pytest.param({"viewport": PHONE, "color_scheme": "light"}, id="light phone"),
    pytest.param({"viewport": DESKTOP, "color_scheme": "dark"}, id="dark desktop"),
]

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
FIX_NONCES = Path(__file__).with_name("nonces.js").read_text().rstrip(";\n")

# Painting would take a quarter of the CPU. Layout and taps work without it.
UNPAINTED = """{
  window.unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [unpainted];
}"""

# Presses whatever would move the game on, until `until` is on the page or a button matches `stop`.
# A page that takes itself for hidden makes no pauses for the eye.
AUTOPLAY = """async ([until, stop, pauses]) => {
  if (!pauses) Object.defineProperty(document, "hidden", { value: true, configurable: true });
  while (!document.querySelector(until)) {
    const main = document.querySelector("#main-move");
    if (main && stop && new RegExp(stop).test(main.textContent)) break;
    if (main?.ariaDisabled === "false") main.click();
    else [...document.querySelectorAll(".tile[aria-disabled=false]:not(.dimmed, .picked)")]
      .at(-1)?.click();
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  if (!pauses) delete document.hidden;
}"""

# Tests tap faster than any hand. To the page, each of their taps comes a second after the last.
UNHURRIED = """{
  let taps = 0;
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: 1000 * ++taps });
  addEventListener("mousedown", stamp, { capture: true });
}"""

AUDIT = """async () => {
  unpainted.disabled = true; // or axe would skip the contrast
  // Preloading would fetch the style sheets in a way that the page's policy forbids.
  const report = await axe.run({ preload: false, resultTypes: ["violations"], selectors: false });
  unpainted.disabled = false;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const small = [...scope.querySelectorAll("a, button, input, select, summary")]
    .filter((e) => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44);
  return [
    ...report.violations.flatMap(({ nodes }) => nodes.map((n) => n.failureSummary + n.html)),
    ...small.map((e) => `too small: ${e.outerHTML}`),
    ...(document.documentElement.scrollWidth > innerWidth ? ["wider than the screen"] : []),
  ];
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
        await eventually(lambda: self.updates and condition(self.state), "a state of the room")

    async def sees_nonces_in(self):
        """Of every seat. The host's page waits only a second for them."""
        await self.sees(lambda state: all(seat["has_nonce"] for seat in state["seats"]))

    async def _arrives(self, views=".lobby, .table, .result"):
        """Waits for its own nonce too, so that no start can overtake it."""
        await expect(self.page.locator(views)).to_be_visible()

        def is_ready(state):
            me = [frame for frame in self.received if frame["type"] == "welcome"][-1]["player"]
            mine = [s for s in state["seats"] if s["player"] == me["id"] and not s["left"]]
            is_late = state["phase"] == "playing" or state["daily"]
            is_here = self.updates[-1]["room"] in self.page.url
            return is_here and (is_late or all(seat["has_nonce"] for seat in mine))

        await self.sees(is_ready)
        return self

    async def stop_time(self):
        """No timer of the page fires from now on, but by its `clock`, which must be installed."""
        clock, now = self.page.clock, await self.page.evaluate("Date.now() / 1000")
        await clock.set_fixed_time(now)  # or `now` would be past, which a pause refuses
        await clock.pause_at(now)
        await clock.set_system_time(now)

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
        return await self._arrives(".lobby, .table")

    async def accept(self, link, name):
        await self.page.goto(link)
        await self.page.get_by_label("Your name").fill(name)
        await self.tap("Join the game")
        return await self._arrives()

    async def take_over(self, wire):
        """Play the seat of a bare client, through a private link."""
        query = urlencode({"token": wire.token, "name": wire.name, "room": wire.room})
        await self.page.goto(f"{self.base}#/device?{query}")
        return await self._arrives()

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
        await self.sees(lambda state: state["turn"] and state["turn"]["dice"])
        return self.state["turn"]

    async def play(self, until=None, stop=None, pauses=False):
        """To the verdict without the page's pauses, or with them to a place on the way."""
        goal = [until or ".verdict", stop, bool(pauses or until or stop)]
        await asyncio.wait_for(self.page.evaluate(AUTOPLAY, goal), 3 * PATIENCE)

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
        faults = await self.page.evaluate(AUDIT)
        assert not faults, faults
