// Picking tiles for a roll. The server lists the combinations, so no game rule lives here.

/** @import { Rules } from "shutbox-client" */
import { list, sum } from "./words.js";

/** @type {Record<Rules["shuts"], string>} */
const LIMITS = {
  any: "",
  max_two: " At most two tiles may be shut.",
  faces: " Shut the total, or the two faces.",
};

export class Picks {
  /** @type {number[]} */
  tiles = [];

  /**
   * @param {number[]} dice
   * @param {number[][]} options
   * @param {Rules["shuts"]} [shuts]
   */
  constructor(dice, options, shuts = "any") {
    this.roll = sum(dice);
    this.options = options;
    this.shuts = shuts;
  }

  get total() {
    return sum(this.tiles);
  }

  get complete() {
    return this.total === this.roll;
  }

  /** The tiles that are in some combination with the picks, the picks included. */
  get usable() {
    return this.options.filter((option) => this.tiles.every((t) => option.includes(t))).flat();
  }

  /**
   * Pick a tile or put it back. Gives the reason if it cannot work.
   * @param {number} tile
   */
  toggle(tile) {
    if (this.tiles.includes(tile)) this.tiles = this.tiles.filter((other) => other !== tile);
    else if (this.usable.includes(tile)) this.tiles = [...this.tiles, tile].sort((a, b) => a - b);
    else return this.#whyNot(tile);
    return null;
  }

  describe() {
    if (!this.tiles.length) return `Pick tiles that add up to ${this.roll}.`;
    const picked = this.tiles.length > 1 ? `${this.tiles.join(" + ")} = ${this.total}` : this.total;
    if (this.complete) return `${picked}, just what the dice show.`;
    return `${picked} of ${this.roll}. Still ${this.roll - this.total} to go.`;
  }

  /** @param {number} tile */
  #whyNot(tile) {
    const { roll, total, tiles } = this;
    if (tile > roll) return `${tile} is bigger than the roll of ${roll}.`;
    if (!this.options.flat().includes(tile)) {
      return `${tile} is in no combination that makes ${roll}.${LIMITS[this.shuts]}`;
    }
    if (total + tile > roll) {
      return `With ${tile} your picks would make ${total + tile}, too much for ${roll}. Put one back.`;
    }
    return `No combination for ${roll} has ${list([...tiles, tile])} together.${LIMITS[this.shuts]}`;
  }
}
