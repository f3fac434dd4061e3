/** @import { Banned, Member, Members, Update } from "shutbox-client" */
import { Signal } from "../signal.js";
import { reasonOf } from "./refusal.js";

const REFRESH_MS = 2500;

/** Who belongs to a room. Its state names only the seated, so the rest are asked for when needed. */
export class Roster {
  /** @type {Member[] | null} Null until asked for. */
  members = null;
  /** @type {Banned[]} */
  banned = [];
  /** Why the last read failed, if it did. */
  problem = "";
  /** @type {Set<string>} Those seen to leave a locked room, who may still come back. */
  mayReturn = new Set();
  /** @type {Signal} */
  changed = new Signal();

  #read;
  #isServed = false; // a Daily Box has no list
  /** @type {Map<string | null | undefined, string>} */
  #names = new Map();
  #followers = 0;
  #timer = 0;

  /** @param {() => Promise<Members>} read */
  constructor(read) {
    this.#read = read;
  }

  /** @param {Update} update */
  note({ state, events, left = [], kicked = [] }) {
    this.#isServed = !state.daily;
    const speakers = events.filter((event) => event.type === "chat");
    const seated = state.seats.filter((seat) => !seat.local && !seat.left);
    this.#noteNames([...speakers, ...state.waiting, ...seated]);
    if (left.length) this.members &&= this.members.filter(({ player }) => !left.includes(player));
    for (const player of left) this.mayReturn.add(player);
    for (const player of kicked) this.mayReturn.delete(player);
    if (!state.locked) this.mayReturn.clear();
  }

  /**
   * The name that the room shows, also for one who has gone.
   * @param {string | null | undefined} player
   */
  nameOf(player) {
    return this.#names.get(player);
  }

  /** @param {string | null} player */
  member(player) {
    return this.members?.find((member) => member.player === player);
  }

  /**
   * Ask the server, unless these players' names are known.
   * @param {...(string | null | undefined)} players
   */
  async learn(...players) {
    if (players.some((player) => player && !this.#names.has(player))) await this.refresh();
  }

  /** @param {AbortSignal} until the list is kept fresh */
  follow(until) {
    if (!this.#followers++) {
      this.refresh();
      this.#timer = setInterval(() => document.hidden || this.refresh(), REFRESH_MS);
    }
    until.addEventListener("abort", () => --this.#followers || clearInterval(this.#timer));
  }

  async refresh() {
    if (!this.#isServed) return;
    try {
      const { members, banned } = await this.#read();
      Object.assign(this, { members, banned, problem: "" });
      this.#noteNames(members);
    } catch (error) {
      this.problem = reasonOf(error);
    }
    this.changed.emit();
  }

  /** @param {{player: string | null, name: string}[]} people */
  #noteNames(people) {
    for (const { player, name } of people) if (player) this.#names.set(player, name);
  }
}
