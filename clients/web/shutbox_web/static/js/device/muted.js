// The people whom this device does not hear, in any room. The server is not told.

import { Signal } from "../signal.js";
import { load, onChangeElsewhere, save } from "./storage.js";

const MOST_KEPT = 500;

/** @type {Signal} */
export const mutedChanged = new Signal();
onChangeElsewhere("muted", () => mutedChanged.emit());

/** @returns {(string | null)[]} player ids */
export function mutedPlayers() {
  return load("muted", []);
}

/** @param {string | null} player */
export function isMuted(player) {
  return mutedPlayers().includes(player);
}

/**
 * @param {string} player
 * @param {boolean} muted
 */
export function setMuted(player, muted) {
  const others = mutedPlayers().filter((other) => other !== player);
  save("muted", muted ? [player, ...others].slice(0, MOST_KEPT) : others);
  mutedChanged.emit();
}
