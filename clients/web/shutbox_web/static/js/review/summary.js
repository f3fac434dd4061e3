/** @import { ReviewedSeat } from "shutbox-client" */
import { count, isolated } from "../play/words.js";
import { h } from "../ui/dom.js";
import { figures } from "../ui/figures.js";
import { points, rounded, signed } from "./numbers.js";

/**
 * The server words its sentence for the seat's own player.
 * @param {ReviewedSeat} seat
 * @param {boolean} isOwn
 */
export function sentence({ summary, name }, isOwn) {
  if (isOwn) return summary;
  return summary.replace(/\byour?\b/gi, (word) => (word === "your" ? "their" : isolated(name)));
}

/**
 * A seat's result, split into what was to be expected, luck and skill.
 * @param {ReviewedSeat} seat
 * @param {boolean} isOwn
 */
export function summaryCard(seat, isOwn) {
  const lead = h("p", { class: "sentence" }, sentence(seat, isOwn));
  if (!seat.turns.length) return h("section", { class: "card summary" }, lead);
  const [luck, choices] = [seat.luck, seat.choices].map(rounded);
  // This takes up the rounding, so that the figures add up as shown and agree with the sentence.
  const expected = seat.score - luck - choices;
  return h(
    "section",
    { class: "card stack summary" },
    lead,
    figures([
      ["Expected", points(expected)],
      ["Dice", signed(luck)],
      ["Choices", signed(choices)],
      [seat.turns.length > 1 ? "Total" : "Score", seat.score],
    ]),
    accuracy(seat),
    h(
      "details",
      {},
      h("summary", {}, "What these mean"),
      h(
        "p",
        { class: "small" },
        "Expected is the average score of perfect play. Each roll and each choice moves that " +
          "figure, and the moves add up to the score. Low is good, so a minus means kind dice. " +
          "Accuracy is 100% with no mistake, and 0% for the worst choice every time.",
      ),
    ),
  );
}

/** @param {ReviewedSeat} seat */
function accuracy({ accuracy: percent, mistakes }) {
  if (percent === null)
    return h("p", { class: "muted" }, "No accuracy figure: there was nothing to choose.");
  const meter = h("span", { class: "meter" });
  meter.style.setProperty("--share", String(percent / 100));
  // Rounded down, so that 100% means no mistake.
  const figure = h("span", {}, "Accuracy ", h("b", {}, `${Math.floor(percent)}%`));
  const tally = mistakes.length ? count(mistakes.length, "mistake") : "No mistakes";
  return h("p", { class: "accuracy" }, figure, " ", h("span", { class: "muted" }, tally), meter);
}
