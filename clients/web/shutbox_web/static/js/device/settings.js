/** @import { Level } from "shutbox-client" */
import { Signal } from "../signal.js";
import { load, onChangeElsewhere, save } from "./storage.js";

const DEFAULTS = {
  sound: false,
  vibration: true,
  shutAtOnce: false,
  keys: true,
  theme: /** @type {"auto" | "light" | "dark"} */ ("auto"),
  botLevel: /** @type {Level} */ ("steady"),
};

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Signal} */
export const settingsChanged = new Signal();

/** @returns {Settings} */
export function settings() {
  return { ...DEFAULTS, ...load("settings", {}) };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  save("settings", { ...settings(), ...changes });
  settingsChanged.emit();
}

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const DARK = matchMedia("(prefers-color-scheme: dark)");

export function wantsLessMotion() {
  return LESS_MOTION.matches;
}

export function followTheme() {
  const apply = () => {
    const { theme } = settings();
    const root = document.documentElement;
    root.dataset.theme = theme === "auto" ? (DARK.matches ? "dark" : "light") : theme;
    const paper = getComputedStyle(root).getPropertyValue("--paper");
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", paper);
  };
  DARK.addEventListener("change", apply);
  settingsChanged.listen(apply);
  onChangeElsewhere("settings", () => settingsChanged.emit());
  apply();
}
