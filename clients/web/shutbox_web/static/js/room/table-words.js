// The lines above and below the box.

/** @import { State } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
/** @import { Scene } from "../play/scene.js" */
/** @import { Mover } from "./mover.js" */
import { session } from "../net/session.js";
import { matchLength } from "../play/rule-words.js";
import { isAway, playsTogether, ranksByTotal, scoreToBeat, winsNeeded } from "../play/seats.js";
import { Narrator } from "../play/words.js";
import { h } from "../ui/dom.js";
import { nameTag } from "../ui/name-tag.js";
import { awaitedSeat, isStoodInFor } from "./stand-ins.js";

/** @param {Scene} scene */
export function heading(scene) {
  const text = headline(scene).replace(/\.$/, "");
  // It keeps to one line, so that nothing moves. A long name is cut, and not what is said of it.
  const [name] = scene.state.seats
    .map((seat) => seat.name)
    .filter((each) => [" ", "’"].some((next) => text.startsWith(each + next)))
    .sort((a, b) => b.length - a.length);
  return [name && nameTag(name), h("span", {}, text.slice(name?.length))];
}

/** @param {Scene} scene */
function headline({ state, seat, ending }) {
  const narrator = new Narrator(state, session.playerId);
  if (ending?.round && !state.daily) return narrator.roundEndInBrief(ending.round);
  if (seat === null) return narrator.stillPlaying();
  return `${narrator.turn(seat)}${ending ? " is over" : ""}`;
}

/** @param {Scene} scene */
export function roundName({ state, number }) {
  return state.playoff.length ? "Play-off" : `Round ${number}`;
}

/**
 * @param {Scene} scene
 * @param {number} watchers
 */
export function subheading(scene, watchers) {
  const { rules, playoff, waiting, daily } = scene.state;
  if (daily) return "One try, with no undo or hints";
  // Among three or more, a best of 3 can take a fourth round.
  const goal =
    scene.number > rules.rounds && rules.format === "best_of"
      ? `First to ${winsNeeded(rules)} wins`
      : matchLength(rules);
  const length =
    ranksByTotal(scene.state) && !playoff.length ? ` of ${rules.rounds}` : ` · ${goal}`;
  const crowd = waiting.length ? `${waiting.length} queued` : watchers && `${watchers} watching`;
  return `${roundName(scene)}${length}${crowd ? ` · ${crowd}` : ""}`;
}

/**
 * @param {Room} room
 * @param {Scene} scene
 * @param {Mover} mover
 * @param {string} lastMove
 */
export function caption(room, scene, mover, lastMove) {
  const call = callForAttention(room, scene) || mover.remark;
  return { text: call || commentary(scene, mover, lastMove), strong: Boolean(call) };
}

/**
 * @param {Room} room
 * @param {Scene} scene
 */
function callForAttention(room, { state, seat, open, dice, ending }) {
  const narrator = new Narrator(state, session.playerId);
  const score = ending?.score;
  if (seat !== null && score !== undefined) return narrator.turnEnd({ seat, open, dice, score });
  if (ending) return scoresSoFar(state);
  if (isStoodInFor(room)) return "The table was waiting, so a stand-in is playing for you.";
  const awaited = awaitedSeat(room);
  if (awaited === undefined || (seat ?? awaited) !== awaited) return "";
  const away = isAway(state.seats[awaited]);
  return `${away ? `${narrator.name(awaited)} is offline` : "No move for a while"}. A bot can stand in.`;
}

/**
 * @param {Scene} scene
 * @param {Mover} mover
 * @param {string} lastMove
 */
function commentary({ state, seat, open, dice, settled }, { picks, turn }, lastMove) {
  const narrator = new Narrator(state, session.playerId);
  if (picks) return picks.describe();
  if (!settled) return "";
  if (seat === null) return scoresSoFar(state);
  if (turn?.may_roll.includes(1)) return `${lastMove} Roll two dice, or just one.`.trim();
  if (dice || open.length < state.rules.tiles) return lastMove;
  if (playsTogether(state)) {
    if (state.last_round) return `${narrator.roundEndInBrief(state.last_round)} Roll when ready.`;
  } else if (state.last_turn) return narrator.lastTurn(state.last_turn);
  return turn ? "Roll the dice, then shut tiles that add up to the roll." : "";
}

/** @param {State} state */
function scoresSoFar(state) {
  const narrator = new Narrator(state, session.playerId);
  const { you } = narrator;
  const score = you === null ? null : state.seats[you].score;
  const lead = narrator.lead();
  if (you === null || score === null || score < (scoreToBeat(state, you) ?? Infinity)) return lead;
  return `${narrator.score({ seat: you, score })} ${lead}`;
}
