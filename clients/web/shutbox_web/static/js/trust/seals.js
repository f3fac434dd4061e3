// What this device saw and sent before each match, kept so that the dice check can rely on it.

/** @import { Rolled, State } from "shutbox-client" */
import { hmac } from "../../vendor/noble-hashes/hmac.js";
import { sha256 } from "../../vendor/noble-hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "../../vendor/noble-hashes/utils.js";
import { load, save } from "../device/storage.js";
import { connection, session } from "../net/session.js";
import { seatsOf } from "../play/seats.js";

const MOST_KEPT = 60;

/**
 * @typedef {object} Seal
 * @property {string} room
 * @property {number} match
 * @property {string} commitment
 * @property {boolean} beforePlay whether it was seen before the match began
 * @property {string} [nonce] what this device sent after seeing it
 * @property {Rolled[]} [rolls] those shown in a Daily Box, which is checked on a later day
 */

/**
 * @param {string} room
 * @param {number} match
 */
export function sealsOf(room, match) {
  return allSeals().filter((seal) => seal.room === room && seal.match === match);
}

/**
 * Remember the commitment that this state shows, and give what is known of it.
 * @param {string} room
 * @param {State} state
 * @returns {Seal}
 */
export function noteSeal(room, { phase, match, commitment }) {
  const beforePlay = phase !== "playing";
  const seal = { room, match: beforePlay ? match + 1 : match, commitment, beforePlay };
  const seen = sealsOf(room, seal.match);
  const same = seen.find((other) => other.commitment === commitment);
  // A commitment that changes once play has begun must not replace the one that was promised.
  if (!same && (beforePlay || !seen.length)) keep(seal);
  return same ?? seal;
}

/**
 * After a reset, later seals are of a history that the store has lost: those matches get others.
 * @param {Seal} current
 */
export function forgetLaterSeals({ room, match }) {
  const kept = allSeals().filter((seal) => seal.room !== room || seal.match <= match);
  save("seals", kept);
}

/**
 * @param {string} room
 * @param {State} state
 * @param {Rolled[]} rolls as this page was shown them
 */
export function noteDailyTry(room, state, rolls) {
  if (state.phase === "playing") noteSeal(room, state);
  const [seal] = sealsOf(room, state.match);
  if (seal && rolls.length) keep({ ...seal, rolls });
}

/**
 * Send this device's share of the next match's dice, unless it is already in.
 * @param {string} room
 * @param {State} state
 */
export async function sendNonce(room, state) {
  const seal = noteSeal(room, state);
  const allIn = seatsOf(state, session.playerId).every((seat) => state.seats[seat].has_nonce);
  if (seal.nonce && allIn) return;
  const nonce = seal.nonce ?? nonceFor(seal);
  keep({ ...seal, nonce });
  await connection.request("nonce", { room, value: nonce, commitment: seal.commitment });
}

/**
 * Derived from a secret that never leaves the device, so the server cannot foresee it, and two
 * tabs that answer the same commitment at the same instant send the same value.
 * @param {Seal} seal
 */
function nonceFor({ room, match, commitment }) {
  const secret = load("dice-secret", "") || bytesToHex(crypto.getRandomValues(new Uint8Array(32)));
  save("dice-secret", secret);
  const digest = hmac(sha256, hexToBytes(secret), utf8ToBytes(`${room}|${match}|${commitment}`));
  return bytesToHex(digest.subarray(0, 16));
}

/** @returns {Seal[]} */
function allSeals() {
  return load("seals", []);
}

/** @param {Seal} seal */
function keep(seal) {
  const others = allSeals().filter(
    ({ room, match, commitment }) =>
      room !== seal.room || match !== seal.match || commitment !== seal.commitment,
  );
  save("seals", [seal, ...others].slice(0, MOST_KEPT));
}
