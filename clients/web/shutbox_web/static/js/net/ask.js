/** @import { ReplyTo } from "shutbox-client" */
import { sleep } from "../signal.js";
import { retryDelay } from "./refusal.js";
import { connection } from "./session.js";

/**
 * Send a command that is safe to repeat until it is answered, through any loss of the link.
 * Once `until` aborts it never settles, so a screen that is gone draws nothing.
 * @template {string} Type
 * @param {Type} type
 * @param {object} fields
 * @param {AbortSignal} until
 * @returns {Promise<ReplyTo<Type>>}
 */
export async function ask(type, fields, until) {
  while (!until.aborted) {
    if (connection.status !== "online") await nextWelcome(until);
    try {
      const reply = await connection.request(type, fields);
      if (!until.aborted) return reply;
    } catch (error) {
      const delay = retryDelay(error);
      if (delay === null && !until.aborted) throw error;
      await sleep(delay ?? 0);
    }
  }
  return new Promise(() => {});
}

/** @param {AbortSignal} until */
async function nextWelcome(until) {
  const heard = new AbortController();
  until.addEventListener("abort", () => heard.abort(), { signal: heard.signal });
  await new Promise((resolve) => connection.welcomed.listen(resolve, heard.signal));
  heard.abort();
}
