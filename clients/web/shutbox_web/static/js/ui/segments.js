import { button } from "./buttons.js";
import { h } from "./dom.js";

/**
 * A few choices side by side, of which at most one is pressed.
 * @param {string} name
 * @param {{label: string, pressed: boolean, press: () => unknown}[]} choices
 */
export function segments(name, choices) {
  const buttons = choices.map(({ label, pressed, press }) =>
    button(label, press, { "aria-pressed": String(pressed), "data-key": `${name} ${label}` }),
  );
  return h("div", { class: "segments", role: "group", "aria-label": name }, buttons);
}
