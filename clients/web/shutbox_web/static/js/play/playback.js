// The server is ready for the next move at once. People are not: this shows a room's events one
// at a time, and keeps the end of each turn on screen.

/** @import { LastRound, RoomEvent, State, Update } from "shutbox-client" */
import { wantsLessMotion } from "../device/settings.js";
import { Signal } from "../signal.js";
import { fullBox, seatsOf } from "./seats.js";

const TUMBLE_MS = 600;
const FLIP_MS = 400;
const READ_ROLL_MS = 500;
const TURN_END_MS = 3200;
const ROUND_END_MS = 4500;
// A double tap on Roll must not dismiss the roll that ended the turn.
const SHORTEST_HOLD_MS = 700;
const HURRIED_HOLD_MS = 1500;
// Someone who comes back to more than this wants to see how things stand.
const MOST_REPLAYED = 3;
const LONGEST_QUEUE = 200;

const MOVES = ["rolled", "shut", "undone"];

/**
 * What is on the table.
 * @typedef {object} Scene
 * @property {State} state
 * @property {number} seat whose box it is
 * @property {number[]} open
 * @property {number[] | null} dice the last roll of this turn
 * @property {boolean} spent whether that roll has been used
 * @property {{score: number, round?: LastRound}} [ending]
 * @property {boolean} [skippable]
 * @property {boolean} [settled] whether this is how `state` stands, not a step on the way there
 */

export class Playback {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Signal<{scene: Scene, event?: RoomEvent}>} */
  shown = new Signal();

  /** @type {Update[]} */
  #queue = [];
  /** @type {State | null} */
  #latest = null;
  #running = false;
  #skipping = false;
  #interrupt = () => {};
  #player;
  #until;

  /**
   * @param {() => string} player
   * @param {AbortSignal} until
   */
  constructor(player, until) {
    this.#player = player;
    this.#until = until;
  }

  /**
   * @param {Update} update
   * @param {boolean} missed whether its events happened while the page was away
   */
  add(update, missed) {
    const moves = update.events.filter((event) => MOVES.includes(event.type)).length;
    this.#latest = update.state;
    if (update.reset || (missed && moves > MOST_REPLAYED) || this.#queue.length > LONGEST_QUEUE) {
      this.#queue = [{ ...update, events: [] }];
    } else this.#queue.push(update);
    this.#interrupt();
    if (!this.#running) this.#run();
  }

  /** Go on from the end of a turn, or forward to the next one. */
  skip() {
    if (!this.#running) return;
    this.#skipping = true;
    this.#interrupt();
  }

  async #run() {
    this.#running = true;
    try {
      for (let update; (update = this.#queue.shift());) {
        const { events, state } = update;
        for (const [n, event] of events.entries()) {
          await this.#play(event, update);
          if (MOVES.includes(events[n + 1]?.type)) await this.#letBeSeen(event, state);
        }
        this.#settle(state);
        await this.#letBeSeen(events.at(-1), state);
      }
    } finally {
      this.#running = this.#skipping = false;
    }
  }

  /**
   * @param {RoomEvent} event
   * @param {Update} update
   */
  async #play(event, update) {
    if (!this.scene) return;
    const scene = { ...this.scene, settled: false, skippable: false };
    if (event.type === "match_started") {
      this.#show(freshBox(update.state, update.state.turn?.seat ?? 0), event);
    } else if (event.type === "rolled") {
      const goesOn = !scene.ending && scene.seat === event.seat;
      const box = goesOn ? scene : freshBox(inRound(scene.state, event.round), event.seat);
      this.#show({ ...box, dice: event.dice, spent: false }, event);
      await this.#pause(() => (wantsLessMotion() ? 0 : TUMBLE_MS));
    } else if (event.type === "shut") {
      const open = scene.open.filter((tile) => !event.tiles.includes(tile));
      this.#show({ ...scene, open, spent: true }, event);
    } else if (event.type === "undone") {
      this.#show({ ...scene, open: [...scene.open, ...event.tiles], spent: false }, event);
    } else if (event.type === "turn_ended") {
      const round = update.events[update.events.indexOf(event) + 1];
      await this.#endTurn(scene, event, round?.type === "round_ended" ? round : undefined, update);
    } else if (event.type === "round_ended" && !scene.ending) this.#show(scene, event);
  }

  /**
   * @param {Scene} scene
   * @param {Extract<RoomEvent, {type: "turn_ended"}>} event
   * @param {LastRound | undefined} round
   * @param {Update} update
   */
  async #endTurn(scene, event, round, update) {
    const { seat, open, score } = event;
    const seats = scene.state.seats.map((before, n) => ({
      ...((round && update.state.seats[n]) || before),
      // An idle seat's stand-in ends with the match, but it played this turn.
      stand_in: before.stand_in,
      score: n === seat ? score : before.score,
    }));
    const ended = {
      ...scene,
      state: { ...scene.state, seats },
      seat,
      open,
      ending: { score, round },
    };
    this.#skipping = false;
    this.#show(ended, event);
    await this.#pause(() => SHORTEST_HOLD_MS);
    this.#show({ ...ended, skippable: true });
    await this.#pause(() => this.#holdTime(seat, update.state, Boolean(round)) - SHORTEST_HOLD_MS);
    this.#skipping = false;
  }

  /**
   * @param {number} seat the seat whose turn ended
   * @param {State} next
   * @param {boolean} endsRound
   */
  #holdTime(seat, next, endsRound) {
    if (this.#myClockRuns()) return HURRIED_HOLD_MS;
    const mine = seatsOf(next, this.#player());
    const { turn } = next;
    const handsOver =
      turn && turn.seat !== seat && [seat, turn.seat].every((n) => mine.includes(n));
    if (handsOver && this.#latest?.turn?.step === turn.step) return Infinity;
    return endsRound ? ROUND_END_MS : TURN_END_MS;
  }

  /**
   * Pause after someone else's move.
   * @param {RoomEvent | undefined} last
   * @param {State} state
   */
  async #letBeSeen(last, state) {
    if (last?.type !== "rolled" && last?.type !== "shut") return;
    if (seatsOf(state, this.#player()).includes(last.seat)) return;
    const ms = last.type === "rolled" ? READ_ROLL_MS : FLIP_MS;
    await this.#pause(() => (this.#myClockRuns() ? 0 : this.#queue.length > 2 ? ms / 2 : ms));
  }

  #myClockRuns() {
    const state = this.#latest;
    return Boolean(
      state?.turn?.deadline && seatsOf(state, this.#player()).includes(state.turn.seat),
    );
  }

  /** @param {State} state */
  #settle(state) {
    const { turn } = state;
    if (!turn) return this.#show({ ...freshBox(state, 0), settled: true });
    const before = this.scene;
    const goesOn = before?.seat === turn.seat && turn.open.length < state.rules.tiles;
    const dice = turn.dice ?? (goesOn ? before.dice : null);
    const skippable = this.#queue.some((update) => update.state.turn?.seat !== turn.seat);
    const { seat, open } = turn;
    this.#show({ state, seat, open, dice, spent: !turn.dice, settled: true, skippable });
  }

  /**
   * @param {Scene} scene
   * @param {RoomEvent} [event]
   */
  #show(scene, event) {
    this.scene = scene;
    if (!this.#until.aborted) this.shown.emit({ scene, event });
  }

  /** @param {() => number} length in ms; asked again whenever an update arrives */
  async #pause(length) {
    const start = performance.now();
    // Nobody is looking at a hidden page, and its your-turn cue must not be late.
    while (!this.#skipping && !document.hidden && !this.#until.aborted) {
      const left = start + length() - performance.now();
      if (left <= 0) return;
      await new Promise((resolve) => {
        this.#interrupt = () => resolve(null);
        setTimeout(resolve, Math.min(left, 1000));
      });
    }
  }
}

/**
 * One update can run on into the next round, for which no state has been shown yet.
 * @param {State} state
 * @param {number} round
 */
function inRound(state, round) {
  if (round === state.round) return state;
  return { ...state, round, seats: state.seats.map((seat) => ({ ...seat, score: null })) };
}

/**
 * @param {State} state
 * @param {number} seat
 * @returns {Scene}
 */
function freshBox(state, seat) {
  return { state, seat, open: fullBox(state.rules.tiles), dice: null, spent: true };
}
