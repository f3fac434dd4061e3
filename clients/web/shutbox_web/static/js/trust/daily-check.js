// The dice check for a Daily Box, which mixes in no nonce and keeps its seed until the day is over.

/** @import { DailyStanding, MatchRecord, RoomEvent } from "shutbox-client" */
/** @import { Verdict } from "./check.js" */
/** @import { Seal } from "./seals.js" */
import { failed, faultIn, unrecorded } from "./check.js";

// Any other nonce would give a player rolls of their own.
const NONCES = [""];

/**
 * @param {DailyStanding} standing
 * @param {MatchRecord | null} record of the player's try
 * @param {Seal | undefined} seal what this device saw of that try
 * @returns {Verdict}
 */
export function checkDay({ commitment, seed, over, sharp }, record, seal) {
  if (seal && seal.commitment !== commitment) {
    return failed("The seal is not the one this device was shown.");
  }
  if (record && record.commitment !== commitment) {
    return failed("Your try was not played under the day’s seal.");
  }
  const own = rollsIn(record?.events);
  const missing = record && unrecorded(seal?.rolls ?? [], own);
  if (missing) return failed(missing);
  if (!over) {
    const text =
      "Everyone gets the same rolls, so their secret stays sealed for now. " +
      "The dice can be checked once the day is over.";
    return { result: "sealed", title: "Dice sealed for today", text };
  }
  if (!seed || !commitment)
    return failed("The day is over, but the server has not opened the seal.");

  const day = { commitment, nonces: NONCES };
  const fault = faultIn(day, seed, own) ?? faultIn(day, seed, rollsIn(sharp?.events));
  if (fault) return failed(fault);
  const whose = record ? `your rolls (${own.length} in all) and Sharp’s` : "Sharp’s rolls";
  const checked = `This device recomputed ${whose} from the day’s secret, and they match.`;
  if (seal && record) {
    const text = `The secret fits the seal that this device saw when you played. ${checked}`;
    return { result: "passed", title: "Dice sealed and checked", text };
  }
  const gap = seal ? "Your own record is not at hand." : "It did not see the seal on the day.";
  return { result: "partial", title: "Dice match their seal", text: `${checked} ${gap}` };
}

/** @param {RoomEvent[]} [events] */
function rollsIn(events = []) {
  return events.filter((event) => event.type === "rolled");
}
