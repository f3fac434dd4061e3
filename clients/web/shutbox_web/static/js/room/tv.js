// The parts that only the view for a TV has.

/** @import { State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Scene } from "../play/playback.js" */
import { session } from "../net/session.js";
import { openPeople } from "../people/list.js";
import { runsTable } from "../play/powers.js";
import { fullBox } from "../play/seats.js";
import { list } from "../play/words.js";
import { button, guarded } from "../ui/buttons.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openHostControls } from "./host-controls.js";

/**
 * Each seat's box in this round: the one in play, those that are done, and those still to come.
 * @param {Room} room
 * @param {Scene} scene
 */
export function seatBoxes(room, { state, seat: active, open: inPlay }) {
  const { tiles } = state.rules;
  const done = boxesDone(room, state);
  return state.seats.map(({ score, left }, seat) => {
    const sitsOut = left || (Boolean(state.playoff?.length) && !state.playoff?.includes(seat));
    const fresh = score === null && !sitsOut ? fullBox(tiles) : undefined;
    const open = seat === active ? inPlay : score === null ? fresh : done.get(seat);
    if (!open) return h("span", { class: "seat-box" });
    const flaps = fullBox(tiles).map((tile) => h("i", {}, open.includes(tile) && tile));
    const label = open.length ? `Open: ${list(open)}` : "All shut";
    return h("span", { class: "seat-box", role: "img", "aria-label": label }, flaps);
  });
}

/**
 * The state holds only the last of them, so the rest are known only if this page saw them.
 * @param {Room} room
 * @param {State} state
 */
function boxesDone({ eventsSeen, state: latest }, { match, round, last_turn: last }) {
  const boxes = new Map(last ? [[last.seat, last.open]] : []);
  let rolledIn = null;
  for (const event of latest?.match === match ? eventsSeen : []) {
    if (event.type === "rolled") rolledIn = event.round;
    if (event.type === "turn_ended" && (rolledIn ?? round) === round) {
      boxes.set(event.seat, event.open);
    }
  }
  return boxes;
}

/**
 * @param {Room} room
 * @param {State} state
 */
export function hostButtons(room, state) {
  const people = guarded(() => openPeople(room));
  const controls = guarded(() => openHostControls(room));
  return [
    button([icon("friends"), "People"], people),
    runsTable(state, session.playerId) && button([icon("crown"), "Host controls"], controls),
  ];
}
