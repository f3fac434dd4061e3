// Short messages: toasts for the eye, and a log that screen readers read out.

import { h } from "./dom.js";

const TOAST_MS = 4500;
const MOST_TOASTS = 2;
const MOST_LINES = 60;

/** The page has one of these, and so has each dialog, since a dialog silences all behind it. */
export function noticeBoard() {
  return h(
    "div",
    { class: "notices" },
    h("div", { class: "toasts", "aria-hidden": "true" }),
    h("div", { class: "announcements spoken-only", role: "log", "aria-live": "polite" }),
  );
}

/**
 * @param {string} selector
 * @param {HTMLElement} line
 * @param {number} most
 */
function post(selector, line, most) {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const board = front.querySelector(`:scope > .notices > ${selector}`);
  board?.append(line);
  if (board && board.children.length > most) board.firstElementChild?.remove();
}

/** @param {string} text */
export function announce(text) {
  post(".announcements", h("p", {}, text), MOST_LINES);
}

/**
 * @param {string} text
 * @param {string} [kind] a class for its looks
 */
export function toast(text, kind = "") {
  const line = h("p", { class: `toast ${kind}` }, text);
  post(".toasts", line, MOST_TOASTS);
  const expire = () => setTimeout(() => line.remove(), TOAST_MS);
  // In a hidden tab it waits to be seen.
  if (document.hidden) document.addEventListener("visibilitychange", expire, { once: true });
  else expire();
  announce(text);
}
