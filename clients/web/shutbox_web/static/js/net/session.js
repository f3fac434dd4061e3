// Who this device plays as, and its one connection.

/** @import { Limits } from "shutbox-client" */
/** @import { Credentials } from "./connection.js" */
import { socketAddress } from "../device/links.js";
import { load, onChangeElsewhere, save } from "../device/storage.js";
import { Connection } from "./connection.js";
import { offline } from "./refusal.js";

const SIGN_IN_WAIT_MS = 12_000;
const SPARE_NAME = "Player";

/** @type {Credentials | null} Kept apart until the server accepts it, so a bad one loses nothing. */
let candidate = null;

/** @returns {Credentials | null} */
export function identity() {
  return load("identity", null);
}

export const connection = new Connection(socketAddress(), () => candidate ?? identity());

export const session = {
  playerId: "",
  token: "",
  /** @type {Required<Pick<Limits, "name_chars" | "chat_chars" | "chat_lines_kept">> & Limits} */
  limits: { name_chars: 32, chat_chars: 280, chat_lines_kept: 200 },
};

/**
 * Be online as this player. Rejects with the server's reason if it refuses the name or token.
 * @param {string} name
 * @param {string} [token]
 * @returns {Promise<void>}
 */
export async function signIn(name, token = identity()?.token) {
  const unchanged = name === identity()?.name && token === session.token;
  if (unchanged && connection.status === "online") return;
  const settled = new AbortController();
  try {
    await new Promise((resolve, reject) => {
      connection.welcomed.listen(resolve, settled.signal);
      connection.turnedAway.listen(reject, settled.signal);
      setTimeout(() => reject(offline()), SIGN_IN_WAIT_MS);
      candidate = { name, token };
      connection.open();
    });
  } catch (error) {
    candidate = null;
    connection.open();
    throw error;
  } finally {
    settled.abort();
  }
}

export function startSession() {
  connection.welcomed.listen(({ player, token, limits }) => {
    candidate = null;
    Object.assign(session, { playerId: player.id, token, limits });
    save("identity", { name: player.name, token });
  });
  connection.turnedAway.listen((refusal) => {
    if (candidate) return;
    // What is stored no longer works here: keep the half that does.
    const { name, token } = identity() ?? {};
    if (refusal.code === "bad_token") save("identity", { name });
    else save("identity", name === SPARE_NAME ? null : { name: SPARE_NAME, token });
    connection.open();
  });
  onChangeElsewhere("identity", () => {
    if (identity()?.token !== session.token) location.reload();
  });
  document.addEventListener("visibilitychange", () => document.hidden || connection.wake());
  for (const event of ["online", "offline", "pageshow"]) {
    addEventListener(event, () => connection.wake());
  }
  connection.open();
}
