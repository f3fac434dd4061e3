"""A whole match by real clicks in the two engines that tests/web does not cover."""

from itertools import combinations

import pytest
from selenium.common import ElementClickInterceptedException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.engines.browsers import firefox, webkit
from tests.support.patience import PATIENCE, wait_until
from tests.web.device import FIX_NONCES

# WebKit's driver cannot read the console.
NOTE_FAULTS = """window.faults = [];
addEventListener("error", (e) => faults.push(e.message ?? e.target.outerHTML), true);
addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
addEventListener("securitypolicyviolation", (e) => faults.push(e.violatedDirective));"""

BUTTON = """const scope = document.querySelector("dialog[open]") ?? document;
return [...scope.querySelectorAll("button")]
  .find((each) => (each.getAttribute("aria-label") ?? each.textContent).startsWith(arguments[0]))"""

NEXT_TAP = """return document.querySelector("#main-move[aria-disabled=false]")
  ?? [...document.querySelectorAll(".tile[aria-disabled=false]:not(.dimmed, .picked)")].at(-1)"""

EDGES = """return [...document.querySelectorAll(arguments[0])]
  .map((each) => each.getBoundingClientRect().toJSON())"""


class Phone:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script
        passing = [ElementClickInterceptedException, StaleElementReferenceException]
        self._wait = WebDriverWait(driver, 3 * PATIENCE, 0.2, passing)

    def find(self, css):
        return self.driver.find_elements(By.CSS_SELECTOR, css)

    def sees(self, css):
        return self._wait.until(lambda _: self.find(css), f"no {css}")[0]

    def tap_until(self, css, script, *arguments):
        """Again and again, since the page may take a tap for the second of a double tap."""

        def is_there(_):
            if not (found := self.find(css)) and (target := self.run(script, *arguments)):
                target.click()
            return found

        return self._wait.until(is_there, f"no {css}")[0]

    def tap(self, name, until):
        return self.tap_until(until, BUTTON, name)

    def shows_whole(self, css):
        """Gives their edges, which are within the viewport."""
        width, height = self.run("return [innerWidth, innerHeight]")
        found = self.run(EDGES, css)
        assert found, css
        for edges in found:
            assert -1 < edges["left"] < edges["right"] < width + 1, (css, edges)
            assert -1 < edges["top"] < edges["bottom"] < height + 1, (css, edges)
        return found

    def fits_sideways(self):
        widths = self.run("return [document.documentElement.scrollWidth, innerWidth]")
        assert widths[0] <= widths[1] < 500

    def comes_to_rest(self):
        moving = "return document.getAnimations().map((each) => each.effect.getComputedTiming())"
        moving += ".some(({ localTime, endTime }) => localTime < endTime && endTime < Infinity)"
        self._wait.until_not(lambda _: self.run(moving))


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


@pytest.mark.long
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium warns of its own call
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_match_against_a_bot(engine, server, tmp_path):
    with engine(tmp_path) as driver:
        phone = Phone(driver)
        driver.get(server.http)
        phone.run(NOTE_FAULTS)
        phone.run(f"({FIX_NONCES})(0)")
        phone.sees("input").send_keys("Zoë")
        phone.fits_sideways()
        phone.tap("Play with friends", until=".lobby")
        phone.tap("Best of 1", until="[data-key$='Best of 1'][aria-pressed=true]")
        phone.fits_sideways()

        phone.tap("Add a bot", until="dialog[open]")
        phone.comes_to_rest()
        phone.shows_whole("dialog[open]")
        assert phone.run("return document.activeElement.closest('dialog:modal')")
        ActionChains(driver).send_keys(Keys.ESCAPE).perform()
        phone.sees("body:not(:has(dialog))")
        phone.tap("Add a bot", until="dialog[open]")
        phone.tap("Sharp", until="body:not(:has(dialog))")
        phone.sees(".seat-list li + li")

        phone.tap("Start", until=".table")
        phone.tap("Roll", until=".tile[aria-disabled=false]")
        phone.comes_to_rest()
        phone.fits_sideways()
        phone.shows_whole(".table .box, .table .dice, #main-move")
        tiles = phone.shows_whole("button.tile")
        assert len(tiles) == 9
        assert min(min(tile["width"], tile["height"]) for tile in tiles) >= 44
        assert not any(overlap(a, b) for a, b in combinations(tiles, 2))

        verdict = phone.tap_until(".verdict", NEXT_TAP)
        assert verdict.get_property("textContent") == "Dice sealed and checked"
        assert "Zoë" in phone.sees(".result").get_property("textContent")
        phone.fits_sideways()
        phone.tap("Review", until=".turn-chart")
        phone.fits_sideways()
        assert phone.run("return faults") == []

        phone.run("document.body.setAttribute('style', 'color: red')")
        wait_until(lambda: phone.run("return faults"), "a fault to be seen")
