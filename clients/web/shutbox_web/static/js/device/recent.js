// The rooms that this device has been in, newest first.

import { load, save } from "./storage.js";

const MOST_KEPT = 30;

/**
 * @typedef {object} Visit
 * @property {string} code
 * @property {string} phase
 * @property {string[]} names
 * @property {boolean} seated
 * @property {boolean} [owned]
 * @property {boolean} [queued]
 */

/** @returns {Visit[]} */
function visits() {
  return load("rooms", []);
}

/** @param {string} code */
export function knownRoom(code) {
  return visits().find((visit) => visit.code === code);
}

/** Matches in progress first, then lobbies. */
export function unfinishedRooms() {
  const own = visits().filter((visit) => visit.seated || visit.owned);
  return ["playing", "lobby"].flatMap((phase) => own.filter((visit) => visit.phase === phase));
}

/** @param {Visit} visit */
export function rememberRoom(visit) {
  const all = visits();
  if (JSON.stringify(all[0]) === JSON.stringify(visit)) return;
  save("rooms", [visit, ...all.filter(({ code }) => code !== visit.code)].slice(0, MOST_KEPT));
}

/** @param {string} code */
export function forgetRoom(code) {
  const others = visits().filter((visit) => visit.code !== code);
  save("rooms", others);
}

export function forgetAllRooms() {
  save("rooms", []);
}
