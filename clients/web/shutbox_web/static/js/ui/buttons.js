/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { reasonOf } from "../net/refusal.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { toast } from "./notices.js";

const DOUBLE_TAP_MS = 450;
let deafness = 0;

/** For a moment no tap counts, so that the second of two cannot land on what the first brought. */
export function ignoreSecondTap() {
  const { classList } = document.documentElement;
  classList.add("deaf");
  clearTimeout(deafness);
  deafness = setTimeout(() => classList.remove("deaf"), DOUBLE_TAP_MS);
}

/**
 * For an action that puts another control under the finger.
 * @param {() => unknown} action
 */
export function guarded(action) {
  return () => {
    ignoreSecondTap();
    return action();
  };
}

/**
 * Makes an action safe for a tap: a second tap is ignored while the first runs, and a refusal
 * is shown to the player.
 * @param {() => unknown} action
 */
export function attempt(action) {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    try {
      await action();
    } catch (error) {
      toast(reasonOf(error));
    } finally {
      running = false;
    }
  };
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 * @param {Record<string, unknown>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const onclick = attempt(action);
  const element = h("button", { type: "button", class: "button", onclick, ...attributes }, label);
  element.dataset.key ??= element.getAttribute("aria-label") ?? element.textContent ?? "";
  return element;
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} action
 */
export function mainButton(label, action) {
  return button(label, action, { class: "button main" });
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  return button(icon(name), action, { class: "icon-button", "aria-label": label, title: label });
}

/**
 * A wide button that says what it will do.
 * @param {IconName} symbol
 * @param {string} label
 * @param {string} about
 * @param {() => unknown} action
 * @param {string} [key]
 */
export function offerButton(symbol, label, about, action, key = label) {
  const words = h("span", {}, h("b", {}, h("bdi", {}, label)), " ", about && h("small", {}, about));
  return button([icon(symbol), words], action, {
    class: "button offer",
    "data-key": key,
  });
}
