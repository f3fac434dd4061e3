/** @import { Seat } from "shutbox-client" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Pick<Seat, "name" | "kind">} seat
 * @param {number} number
 */
export function avatar({ name, kind }, number) {
  const face = kind === "human" ? initial(name) : icon("bot");
  return h("span", { class: `avatar tint-${number % 8}`, "aria-hidden": "true" }, face);
}

/** @param {string} name */
function initial(name) {
  // An emoji can be several code points.
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : [{ segment: [...name][0] }];
  return first.segment.toLocaleUpperCase();
}
