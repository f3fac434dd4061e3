/** @import { Seat } from "shutbox-client" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {Pick<Seat, "name" | "kind">} seat
 * @param {number} [number] of the seat, which gives the colour
 */
export function avatar({ name, kind }, number) {
  const face = kind === "human" ? initial(name) : icon("bot");
  const tint = number === undefined ? "seatless" : `tint-${number % 8}`;
  return h("span", { class: `avatar ${tint}`, "aria-hidden": "true" }, face);
}

/** @param {string} name */
function initial(name) {
  // An emoji can be several code points.
  const [first] = Intl.Segmenter ? new Intl.Segmenter().segment(name) : [{ segment: [...name][0] }];
  return first.segment.toLocaleUpperCase();
}
