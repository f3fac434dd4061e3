// What was unusual about a finished match, in sentences.

/** @import { MatchRecord, RoomEvent, State } from "shutbox-client" */
import { count, isolated } from "./words.js";

/**
 * Why it was not played out, if it was not.
 * @param {MatchRecord | null} record
 */
export function earlyEnd(record) {
  const end = record?.events.find((event) => event.type === "match_ended");
  if (end?.stopped)
    return "The host ended the match. It has no winner, and counts in no statistics.";
  if (end?.reason !== "forfeit") return "";
  const kicked = record?.events.some((event) => event.type === "seat_left" && event.removed);
  return `The match ended early because ${kicked ? "a player was kicked" : "players left"}.`;
}

/**
 * The seats that this page saw change hands. A record does not tell.
 * @param {{state: State | null, eventsSeen: RoomEvent[]}} room
 * @param {number} match
 */
export function handOvers({ state, eventsSeen }, match) {
  const end = eventsSeen.findIndex((event) => event.type === "match_ended");
  return eventsSeen
    .slice(0, state?.match === match ? Math.max(end, 0) : 0)
    .filter((event) => event.type === "seat_given")
    .map(
      (gift) => `${isolated(gift.name)} took over ${isolated(gift.from_name)}’s seat in mid-match.`,
    );
}

/**
 * How much of a seat's play was not its player's, if any.
 * @param {MatchRecord} record
 * @param {number} seat
 */
export function movesMadeFor({ events, rules, seats, daily }, seat) {
  const moves = events
    .filter((event) => event.type === "rolled" || event.type === "shut")
    .filter((move) => move.seat === seat);
  const made = moves.filter((move) => move.auto).length;
  if (!made || daily || seats[seat].kind === "house") return "";
  const helper = rules.move_seconds ? "The clock or a stand-in" : "A stand-in";
  return `${helper} made ${made} of this seat’s ${count(moves.length, "move")}.`;
}
