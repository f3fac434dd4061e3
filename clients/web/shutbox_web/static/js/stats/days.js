/** @import { Statistics } from "shutbox-client" */
import { dayAfter, dayInWords, today } from "../daily/days.js";
import { dailyRoute } from "../device/links.js";
import { h, spokenOnly } from "../ui/dom.js";
import { figures } from "../ui/figures.js";

// As many as fit a narrow phone at 44 px each.
const DAYS_SHOWN = 6;

/**
 * The player's run at the Daily Box, with a link to each of the last few days.
 * @param {Statistics} stats
 */
export function daysCard({ days, daily_streak: streak, best_daily_streak: longest }) {
  const scores = new Map(days.map(({ day, score }) => [day, score]));
  const items = Array.from({ length: DAYS_SHOWN }, (_, n) => {
    const day = dayAfter(today(), n + 1 - DAYS_SHOWN);
    const score = scores.get(day);
    const name = day === today() ? "Today" : dayInWords(day, { weekday: "short" });
    const result =
      score === undefined
        ? [h("b", { "aria-hidden": "true" }, "–"), spokenOnly(" no score")]
        : [spokenOnly(" score "), h("b", {}, score)];
    return h(
      "li",
      {},
      h("a", { href: dailyRoute(day), class: score !== undefined && "played" }, name, result),
    );
  });
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, "Daily Box"),
    figures([
      ["Days played", days.length],
      ["Streak", streak],
      ["Longest", longest],
    ]),
    h("small", {}, "Your latest scores. Open a past day to see how Sharp did."),
    h("ul", { class: "last-days" }, items),
  );
}
