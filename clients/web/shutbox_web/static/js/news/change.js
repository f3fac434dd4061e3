/** @import { State, Update } from "shutbox-client" */
/** @import { Room } from "../net/room.js" */
import { session } from "../net/session.js";
import { isolated } from "../play/words.js";

/** One update beside the state before it. Most changes at the table have no event. */
export class Change {
  me = session.playerId;
  #roster;

  /**
   * @param {Room} room
   * @param {State} before
   * @param {Update} update
   */
  constructor(room, before, { state, events, left = [], kicked = [], reset = false }) {
    this.#roster = room.roster;
    this.before = before;
    this.after = state;
    this.events = events;
    this.left = left;
    this.kicked = kicked;
    /** Whether the page was away, and so cannot tell who left or who did what. */
    this.missed = reset || room.catchingUp;
  }

  /**
   * @param {string | null | undefined} player
   * @param {string} unknown
   */
  name(player, unknown) {
    return isolated(this.#roster.nameOf(player) ?? unknown);
  }

  /** Whether this player is the host who made the change. */
  get isMine() {
    return this.before.host === this.me && this.after.host === this.me;
  }

  /** The host who made the change, to begin a sentence. */
  get doer() {
    if (this.isMine) return "You";
    const sure = this.before.host === this.after.host && !this.missed;
    return sure ? this.name(this.after.host, "The host") : "The host";
  }
}
