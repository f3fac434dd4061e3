/** @import { DailyStanding, MatchRecord } from "shutbox-client" */
import { recordButton } from "../room/dice-report.js";
import { checkDay } from "../trust/daily-check.js";
import { sealsOf } from "../trust/seals.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * The dice check of a day, with its seal and, once that is public, its seed.
 * @param {DailyStanding} standing
 * @param {MatchRecord | null} record
 */
export function diceCard(standing, record) {
  const { room, commitment, seed, over } = standing;
  const [seal] = room ? sealsOf(room, 1) : [];
  const { result, title, text } = checkDay(standing, record, seal);
  const evidence = [
    ["Seal: the SHA-256 hash of the secret", commitment],
    ["Secret: the seed of the day’s rolls", seed ?? "Comes out at 00:00 UTC"],
  ].map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, h("code", {}, value))));
  return h(
    "section",
    { class: "card stack dice-report" },
    h("h2", { class: `verdict ${result}` }, icon(result), title),
    h("p", {}, text),
    h(
      "details",
      { open: over },
      h("summary", {}, "The seal and the secret"),
      h("dl", { class: "evidence" }, evidence),
    ),
    record && recordButton(record),
    record && !over && h("small", {}, "It shows the rolls, so keep it to yourself for today."),
  );
}
