/** @import { State } from "../../protocol.js" */

/** Keeps the last state of each room on one link. */
export class Patcher {
  /** @type {Map<string, State>} */
  #states = new Map();
  /** @type {string | undefined} */
  #player;

  /**
   * Takes every message, and gives an update its whole `state`, if there is one to patch.
   * @param {any} message
   */
  complete(message) {
    if (message.type === "welcome") this.#player = message.player.id;
    if (message.type === "room_closed") this.#states.delete(message.room);
    if (message.type !== "update") return message;
    const { patch, ...update } = message;
    const before = this.#states.get(update.room);
    update.state ??= before && patch && { ...before, ...patch };
    if (update.left?.includes(this.#player)) this.#states.delete(update.room);
    else this.#states.set(update.room, update.state);
    return update;
  }
}
