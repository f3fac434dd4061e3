// Handing a seat to a stand-in, and taking it back.

/** @import { Room } from "../net/room.js" */
import { connection, session } from "../net/session.js";
import { mayCallStandIn } from "../play/powers.js";
import { isAway } from "../play/seats.js";

// The page's reading of the server's clock is a little off, and too early would be refused.
const MARGIN_MS = 300;

/**
 * The seat whose player is online but has let the decision wait, if this player may hand it over.
 * @param {Room} room
 * @returns {number | null}
 */
export function idleSeat({ state }) {
  const seconds = session.limits.idle_seconds;
  if (!state?.turn?.since || seconds === undefined) return null;
  if (!mayCallStandIn(state, session.playerId)) return null;
  const seat = state.seats[state.turn.seat];
  if (!seat.player || seat.player === session.playerId || seat.stand_in || isAway(seat))
    return null;
  const waited = connection.serverTime() - state.turn.since - MARGIN_MS;
  return waited >= seconds * 1000 ? state.turn.seat : null;
}

/**
 * Whether a stand-in is playing a seat of this device.
 * @param {Room} room
 */
export function isStoodInFor({ state, mySeats }) {
  return mySeats.some((seat) => state?.seats[seat].stand_in);
}

/** @param {Room} room */
export function takeSeatBack(room) {
  return room.send("join", { watch: true });
}
